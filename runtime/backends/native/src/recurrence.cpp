#include "recurrence.hpp"

#include <cmath>

#include "simd.hpp"

namespace pagecast {
namespace {

constexpr int kMaxTaps = 8, kChannelsAtOnce = 512;
// A head's state is in strips of so many vectors of values by all its keys. A strip stays in the first-level cache.
constexpr int kStripVectors = 4, kStrip = kStripVectors * kLanes;
constexpr float kL2Epsilon = 1e-6f;

// One sequence's tokens in the step, and its slots.
class SequenceState {
public:
    SequenceState(const Recurrence& op, int index)
        : first(op.states->subsequence_begins[index]), end(op.states->subsequence_begins[index + 1]), op_(op),
          slots_(op.states->indices + op.states->indices_begins[index]),
          saves_each_(op.states->indices_begins[index + 1] - op.states->indices_begins[index] > 2) {}

    const float* start() const { return at(slots_[0]); }
    float* after(int token) const { return at(slots_[saves_each_ ? 1 + token - first : 1]); }
    bool saves_state(int token) const { return saves_each_ || token == end - 1; }

    const int first, end;

private:
    float* at(int64_t slot) const { return reinterpret_cast<float*>(op_.states->slots + slot * op_.states->slot_bytes + op_.offset); }

    const Recurrence& op_;
    const int64_t* const slots_;
    const bool saves_each_;
};

// Some channels, from `channel` on. The state is the inputs of the last tokens, oldest first.
void convolve(const Recurrence& op, const SequenceState& sequence, int channel, const float* input, float* output) {
    const size_t width = op.channels;
    const int count = std::min(kChannelsAtOnce, op.channels - channel), history = op.taps - 1;
    float earlier[kMaxTaps][kChannelsAtOnce];  // a copy, because the slot may be written too
    for (int j = 0; j < history; ++j) std::copy_n(sequence.start() + j * width + channel, count, earlier[j]);
    const float* const weights = op.constants + channel;
    for (int token = sequence.first; token < sequence.end; ++token) {
        const float* rows[kMaxTaps];
        for (int j = 0, t = token - history; j < op.taps; ++j, ++t)
            rows[j] = t < sequence.first ? earlier[t - sequence.first + history] : input + t * width + channel;
        for (int c = 0; c < count; c += kLanes) {
            Floats sum = load(weights + op.taps * width + c, count - c);
            for (int j = 0; j < op.taps; ++j) sum += load(rows[j] + c, count - c) * load(weights + j * width + c, count - c);
            store(output + token * width + channel + c, sum, count - c);
        }
        for (int j = 0; sequence.saves_state(token) && j < history; ++j) std::copy_n(rows[j + 1], count, sequence.after(token) + j * width + channel);
    }
}

float inverse_norm(const float* x, int size) {
    Floats squares = {};
    for (int c = 0; c < size; c += kLanes) squares += load(x + c, size - c) * load(x + c, size - c);
    return 1 / std::sqrt(sum_of(squares) + kL2Epsilon);
}

size_t head_floats(const Recurrence& op) { return size_t(op.key_size) * round_up(op.value_size, kStrip); }

// One strip of a head, from the value `column` on. Each token decays the state, adds its key times an update,
// and reads the result by its query. In Mamba 2 the update is the value; in the delta rule it is the part of the
// value that the state does not recall yet, and one pass finds that for the next token too.
template <bool IsDelta>
void scan(const Recurrence& op, const SequenceState& sequence, int head, int column, const float* const* inputs, float* output) {
    const int size = op.key_size, columns = op.value_size - column, key_head = head / (op.heads / op.key_heads);
    const size_t offset = head * head_floats(op) + size_t(column) * size;
    const auto key_row = [&](int token) { return (size_t(token) * op.key_heads + key_head) * size; };
    const float* from = sequence.start() + offset;
    Floats recalled[kStripVectors] = {};
    for (int k = 0; IsDelta && k < size; ++k) {
        PAGECAST_UNROLL
        for (int v = 0; v < kStripVectors; ++v) recalled[v] += load(from + k * kStrip + v * kLanes) * inputs[1][key_row(sequence.first) + k];
    }
    for (int token = sequence.first; token < sequence.end; ++token) {
        const size_t token_head = size_t(token) * op.heads + head, values = token_head * op.value_size + column;
        const float *const query = inputs[0] + key_row(token), *const key = inputs[1] + key_row(token);
        const float* const next_key = inputs[1] + key_row(std::min(token + 1, sequence.end - 1));
        const float log_decay = IsDelta ? inputs[3][token_head] : inputs[3][token_head] * op.constants[head];
        const float decay = log_decay < -40 ? 0 : exp(splat(log_decay))[0];  // denormals are slow
        const float key_scale = IsDelta ? inverse_norm(key, size) : 1;
        Floats updates[kStripVectors], results[kStripVectors];
        PAGECAST_UNROLL
        for (int v = 0; v < kStripVectors; ++v) {
            const Floats value = load(inputs[2] + values + v * kLanes, columns - v * kLanes);
            updates[v] = IsDelta ? (value - recalled[v] * (decay * key_scale)) * (inputs[4][token_head] * key_scale) : value * inputs[3][token_head];
            results[v] = recalled[v] = Floats{};
        }
        float* const to = sequence.after(token) + offset;
        for (int k = 0; k < size; ++k) {
            const Floats adds = splat(key[k]), reads = splat(query[k]), recalls = splat(next_key[k]);
            PAGECAST_UNROLL
            for (int v = 0; v < kStripVectors; ++v) {
                const Floats state = load(from + k * kStrip + v * kLanes) * decay + updates[v] * adds;
                store(to + k * kStrip + v * kLanes, state);
                results[v] += state * reads;
                if (IsDelta) recalled[v] += state * recalls;
            }
        }
        from = to;
        const float query_scale = IsDelta ? inverse_norm(query, size) / std::sqrt(float(size)) : 1;
        PAGECAST_UNROLL
        for (int v = 0; v < kStripVectors; ++v)
            if (v * kLanes < columns) store(output + values + v * kLanes, results[v] * query_scale, columns - v * kLanes);
    }
}

}  // namespace

size_t state_bytes(const Recurrence* op) {
    return round_up(sizeof(float) * (op->taps ? size_t(op->taps - 1) * op->channels : op->heads * head_floats(*op)), kCacheLine);
}

void run_recurrence(const Step& step, const float* const* inputs, float* output, Worker& worker) {
    const Recurrence& op = *step.recurrence;
    const int strips = divide_up(op.value_size, kStrip), sequences = op.states->sequences;
    const int parts = step.kind == Kind::convolution ? divide_up(op.channels, kChannelsAtOnce) : op.heads * strips;
    // Sequences are interleaved, so that a long one's work is spread over every worker's run.
    worker.parallel_for(sequences * parts, [&](int item) {
        const SequenceState sequence(op, item % sequences);
        const int part = item / sequences;
        if (step.kind == Kind::convolution) convolve(op, sequence, part * kChannelsAtOnce, inputs[0], output);
        else (step.kind == Kind::delta_net ? scan<true> : scan<false>)(op, sequence, part / strips, part % strips * kStrip, inputs, output);
    });
}

}  // namespace pagecast
