#include "sampler.hpp"

#include <cmath>
#include <functional>
#include <utility>

#include "routing.hpp"

namespace pagecast {
namespace {

constexpr int kSegment = 256;  // tokens. A draw chooses a segment, and then a token in it

uint64_t mix(uint64_t state) {
    state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9;
    state = (state ^ state >> 27) * 0x94D049BB133111EB;
    return state ^ state >> 31;
}

// The largest of some values, or NaN if any is NaN.
float peak_of(const float* values, int count) {
    Floats peaks = splat(-INFINITY);
    Ints nans = {};
    for (int k = 0; k < count; k += kLanes) {
        const Floats part = load_or(values, k, count, -INFINITY);
        peaks = max(peaks, part), nans |= part != part;
    }
    return sum_of(to_floats(nans)) ? NAN : max_of(peaks);
}

// The first index at which the running sum of the weights that reach `least` passes that share of their total.
int invert_cdf(const float* weights, int count, float least, double share) {
    const auto kept = [&](int i) { return weights[i] >= least ? double(weights[i]) : 0; };
    double total = 0, sum = 0;
    for (int i = 0; i < count; ++i) total += kept(i);
    for (int i = 0; i < count - 1; ++i)
        if ((sum += kept(i)) > share * total) return i;
    return count - 1;
}

class RowSampler {
public:
    RowSampler(SamplingRow& row, const float* logits, int width, int count, const SamplerScratch& scratch)
        : row_(row), logits_(logits), width_(width), count_(count), segment_count_(divide_up(count, kSegment)),
          scores_(scratch.scores.data()), segments_(scratch.segments.data()), ids_(scratch.ids.data()) {}

    void run() {
        const float* const scores = row_.edits && row_.given == kNone ? edited(*row_.edits) : logits_;
        const float peak = find_peaks(scores);
        if (!std::isfinite(peak)) row_.token = kNone;
        else row_.token = row_.given != kNone ? row_.given : row_.temperature ? draw(scores, peak) : first_with(scores, peak);
        if (row_.token != kNone && row_.top_count != kNone) find_logprobs();
    }

private:
    int size_of(int segment) const { return std::min(kSegment, count_ - segment * kSegment); }

    const float* edited(const LogitEdits& edits) {
        std::copy_n(logits_, count_, scores_);
        for (int i = 0; i < edits.seen_count && edits.seen[i] < count_; ++i) {
            float& score = scores_[edits.seen[i]];
            score = score > 0 ? score / edits.repetition_penalty : score * edits.repetition_penalty;
            score -= edits.presence_penalty * (edits.generated[i] > 0) + edits.frequency_penalty * edits.generated[i];
        }
        for (int i = 0; i < edits.bias_count; ++i) scores_[edits.biased[i]] += edits.biases[i];
        for (int k = 0; edits.mask && k < count_; k += kLanes) {
            const int32_t bits = edits.mask[k / 8] >> k % 8 | (kLanes > 8 && k + 8 < count_ ? edits.mask[k / 8 + 1] << 8 : 0);
            store(scores_ + k, load(scores_ + k) + (((Ints{} + bits) >> lane_numbers() & 1) != 0 ? Floats{} : splat(-INFINITY)));
        }
        if (edits.stop_count) forbid(edits.early_stops, edits.stop_count);
        return scores_;
    }

    // Unless no other token is allowed. The tokens are distinct.
    void forbid(const int32_t* tokens, int count) {
        for (int i = 0; i < count; ++i) store(ids_ + i, std::exchange(scores_[tokens[i]], -INFINITY));
        if (peak_of(scores_, count_) != -INFINITY) return;
        for (int i = 0; i < count; ++i) scores_[tokens[i]] = load<float>(ids_ + i);
    }

    // Notes each segment's peak, and returns the highest.
    float find_peaks(const float* values) {
        for (int s = 0; s < segment_count_; ++s) segments_[s] = peak_of(values + s * kSegment, size_of(s));
        return peak_of(segments_, segment_count_);
    }

    int first_with(const float* scores, float peak) const {
        const int segment = std::find(segments_, segments_ + segment_count_, peak) - segments_;
        return std::find(scores + segment * kSegment, scores + count_, peak) - scores;
    }

    // Puts the ids of the `wanted` largest values first in `ids_`, best first. The segments' peaks spare it most others.
    void rank(const float* values, int wanted) {
        float least = -INFINITY;
        if (wanted <= segment_count_) {
            find_peaks(values);
            std::nth_element(segments_, segments_ + wanted - 1, segments_ + segment_count_, std::greater());
            least = segments_[wanted - 1];
        }
        int found = 0;
        for (int id = 0; id < count_; ++id)
            if (values[id] >= least) ids_[found++] = id;
        std::partial_sort(ids_, ids_ + wanted, ids_ + found, [&](int a, int b) { return values[a] > values[b] || (values[a] == values[b] && a < b); });
    }

    // The order is top-k, top-p, min-p. A token outside the nucleus is drawn again from those more likely than it.
    int draw(const float* scores, float peak) {
        const float inverse = 1 / row_.temperature;
        for (int k = 0; k < count_; k += kLanes) store(scores_ + k, exp((load(scores + k, count_ - k) - peak) * inverse));
        float least = 0;
        if (0 < row_.top_k && row_.top_k < count_) rank(scores_, row_.top_k), least = scores_[ids_[row_.top_k - 1]];
        const double nucleus = row_.top_p * sum_segments(least);
        if (row_.min_p > least) sum_segments(least = std::min(row_.min_p, 1.f));
        for (uint64_t attempt = 0;; ++attempt) {
            const int segment = invert_cdf(segments_, segment_count_, 0, uniform(attempt, 1));
            const int token = segment * kSegment + invert_cdf(scores_ + segment * kSegment, size_of(segment), least, uniform(attempt, 2));
            if (row_.top_p >= 1) return token;
            const double likelier = sum_segments(least = std::nextafter(scores_[token], INFINITY));
            if (likelier < nucleus || !likelier) return token;
        }
    }

    // Notes each segment's sum of the weights that reach `least`, and returns the total.
    double sum_segments(float least) {
        double total = 0;
        for (int s = 0; s < segment_count_; ++s) {
            Floats sums = {};
            for (int k = 0, size = size_of(s); k < size; k += kLanes) {
                const Floats weights = load(scores_ + s * kSegment + k, size - k);
                sums += weights >= least ? weights : Floats{};
            }
            total += segments_[s] = sum_of(sums);
        }
        return total;
    }

    // A number in [0, 1) from a SplitMix64 stream that starts at the mixed seed.
    double uniform(uint64_t attempt, int number) const {
        return (mix(mix(row_.seed) + ((attempt << 40) + 2 * uint64_t(row_.position) + number) * 0x9E3779B97F4A7C15) >> 12) * 0x1p-52;
    }

    // These are the model's own, over all its logits.
    void find_logprobs() {
        const float peak = peak_of(logits_, width_), chosen = logits_[row_.token];
        double total = 0;
        Ints likelier = {};
        for (int start = 0; start < width_; start += kSegment) {
            Floats sums = {};
            for (int k = start; k < std::min(start + kSegment, width_); k += kLanes) {
                const Floats logits = load_or(logits_, k, width_, -INFINITY);
                sums += exp(logits - peak), likelier -= (logits > chosen) & (lane_numbers() < count_ - k);
            }
            total += sum_of(sums);
        }
        const float log_total = std::log(float(total));
        row_.logprob = chosen - peak - log_total, row_.rank = 1 + int(sum_of(to_floats(likelier)));
        if (row_.top_count) rank(logits_, row_.top_count);
        for (int i = 0; i < row_.top_count; ++i) row_.top_logprobs[i] = logits_[row_.top_ids[i] = ids_[i]] - peak - log_total;
    }

    SamplingRow& row_;
    const float* const logits_;
    const int width_, count_, segment_count_;
    float *const scores_, *const segments_;
    int32_t* const ids_;
};

}  // namespace

void Sampler::reserve(const Sampling& sampling) {
    scratch_.resize(team_size());
    const size_t count = round_up(sampling.token_count, kSegment);
    for (SamplerScratch& scratch : scratch_) scratch.scores.reserve(count), scratch.ids.reserve(count), scratch.segments.reserve(count / kSegment);
}

void Sampler::run(const Sampling& sampling, const float* logits, int width, float* tokens, Worker& worker) const {
    worker.parallel_for(sampling.row_count, [&](int i) {
        RowSampler(sampling.rows[i], logits + size_t(i) * width, width, sampling.token_count, scratch_[worker.index()]).run();
        tokens[i] = sampling.rows[i].token;
    });
}

}  // namespace pagecast
