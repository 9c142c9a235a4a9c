#include "recurrence.hpp"

#include <cmath>

#include "vectors/simd.hpp"

namespace pagecast {
namespace {

constexpr int kMaxTaps = 16, kChannelsAtOnce = 512;
// A head's state is in strips of so many vectors of values by all its keys. A strip stays in the first-level cache.
constexpr int kStripVectors = 4, kStrip = kStripVectors * kLanes;
constexpr int kMaxKimiKeys = 256;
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

// Zero where it would be a denormal, which is slow.
Floats decay_of(Floats log_decay) { return log_decay < -40 ? Floats{} : exp(log_decay); }

size_t head_floats(const Recurrence& op) { return size_t(op.key_size) * round_up(op.value_size, kStrip); }

// One strip of a head, from the value `column` on. Each token decays the state, adds its key times an update,
// and reads the result by its query. In Mamba 2 the update is the value; in the delta rule it is the part of the
// value that the state does not recall yet, and one pass finds that for the next token too. Kimi's has a decay for each key.
template <Kind Rule>
void scan(const Recurrence& op, const SequenceState& sequence, int head, int column, const float* const* inputs, float* output) {
    constexpr bool IsDelta = Rule != Kind::selective_scan, IsKimi = Rule == Kind::kimi_delta;
    const int size = op.key_size, columns = op.value_size - column, key_head = head / (op.heads / op.key_heads);
    const size_t offset = head * head_floats(op) + size_t(column) * size;
    const auto key_row = [&](int token) { return (size_t(token) * op.key_heads + key_head) * size; };
    const float* from = sequence.start() + offset;
    float key_decays[2][kMaxKimiKeys];  // of even and odd tokens
    const auto find_key_decays = [&](int token) {
        const float* const logs = inputs[3] + (size_t(std::min(token, sequence.end - 1)) * op.heads + head) * size;
        for (int k = 0; IsKimi && k < size; k += kLanes) store(key_decays[token % 2] + k, decay_of(load(logs + k, size - k)));
    };
    find_key_decays(sequence.first);
    Floats recalled[kStripVectors] = {};
    for (int k = 0; IsDelta && k < size; ++k) {
        const float recalls = inputs[1][key_row(sequence.first) + k] * (IsKimi ? key_decays[sequence.first % 2][k] : 1);
        PAGECAST_UNROLL
        for (int v = 0; v < kStripVectors; ++v) recalled[v] += load(from + k * kStrip + v * kLanes) * recalls;
    }
    for (int token = sequence.first; token < sequence.end; ++token) {
        const size_t token_head = size_t(token) * op.heads + head, values = token_head * op.value_size + column;
        const float *const query = inputs[0] + key_row(token), *const key = inputs[1] + key_row(token);
        const float* const next_key = inputs[1] + key_row(std::min(token + 1, sequence.end - 1));
        const float decay = IsKimi ? 1 : decay_of(splat(inputs[3][token_head] * (IsDelta ? 1 : op.constants[head])))[0];
        find_key_decays(token + 1);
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
            const Floats adds = splat(key[k]), reads = splat(query[k]), decays = splat(IsKimi ? key_decays[token % 2][k] : decay);
            const Floats recalls = splat(next_key[k] * (IsKimi ? key_decays[(token + 1) % 2][k] : 1));
            PAGECAST_UNROLL
            for (int v = 0; v < kStripVectors; ++v) {
                const Floats state = load(from + k * kStrip + v * kLanes) * decays + updates[v] * adds;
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

// Mamba's first form, for a strip of channels from `channel` on. Each is a head of one value, and its state lies key by key.
void scan_channels(const Recurrence& op, const SequenceState& sequence, int channel, const float* const* inputs, float* output) {
    const size_t width = op.heads;
    const float* from = sequence.start();
    for (int token = sequence.first; token < sequence.end; from = sequence.after(token++)) {
        const float *const query = inputs[0] + size_t(token) * op.key_size, *const key = inputs[1] + size_t(token) * op.key_size;
        for (int c = channel; c < std::min(channel + kStrip, op.heads); c += kLanes) {
            const int count = op.heads - c;
            const Floats step = load(inputs[3] + token * width + c, count), update = step * load(inputs[2] + token * width + c, count);
            Floats result = {};
            for (int k = 0; k < op.key_size; ++k) {
                const Floats state = load(from + k * width + c, count) * decay_of(step * load(op.constants + k * width + c, count)) + update * key[k];
                store(sequence.after(token) + k * width + c, state, count);
                result += state * query[k];
            }
            store(output + token * width + c, result, count);
        }
    }
}

size_t state_floats(Kind kind, const Recurrence& op) {
    if (kind == Kind::convolution) return size_t(op.taps - 1) * op.channels;
    return op.heads * (kind == Kind::mamba ? op.key_size : head_floats(op));
}

}  // namespace

size_t state_bytes(Kind kind, const Recurrence* op) { return round_up(sizeof(float) * state_floats(kind, *op), kCacheLine); }

void run_recurrence(const Step& step, const float* const* inputs, float* output, Worker& worker) {
    const Recurrence& op = *step.recurrence;
    const int strips = divide_up(op.value_size, kStrip), sequences = op.states->sequences;
    const int parts = step.kind == Kind::convolution ? divide_up(op.channels, kChannelsAtOnce) : step.kind == Kind::mamba ? divide_up(op.heads, kStrip) : op.heads * strips;
    const auto scan_strip = step.kind == Kind::delta_net ? scan<Kind::delta_net> : step.kind == Kind::kimi_delta ? scan<Kind::kimi_delta> : scan<Kind::selective_scan>;
    // Sequences are interleaved, so that a long one's work is spread over every worker's run.
    worker.parallel_for(sequences * parts, [&](int item) {
        const SequenceState sequence(op, item % sequences);
        const int part = item / sequences;
        if (step.kind == Kind::convolution) convolve(op, sequence, part * kChannelsAtOnce, inputs[0], output);
        else if (step.kind == Kind::mamba) scan_channels(op, sequence, part * kStrip, inputs, output);
        else scan_strip(op, sequence, part / strips, part % strips * kStrip, inputs, output);
    });
}

}  // namespace pagecast
