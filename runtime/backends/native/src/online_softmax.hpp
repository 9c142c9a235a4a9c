// Attention for a tile of queries that share a KV head. Each span of the cache is read once for them all.
#pragma once

#include <cmath>
#include <iterator>

#include "chain.hpp"
#include "kv_block.hpp"

namespace pagecast {

constexpr float kMasked = -1e30f;

// The weight of a score `x` above the maximum. The floor keeps products clear of denormals, which are slow.
template <int Degree = 6>
PAGECAST_INLINE Floats weight_of(Floats x) { return exp2<Degree>(max(splat(-60), x)); }

// Raises `max_score` to `other` if that is higher, and returns the factors that rescale the sums under each.
PAGECAST_INLINE Rescale merge_max(float& max_score, float other) {
    const float lower = weight_of(-abs(splat(max_score - other)))[0];
    const bool rises = other > max_score;
    max_score = std::max(max_score, other);
    return {rises ? lower : 1, rises ? 1 : lower};
}

template <class Format>
class OnlineSoftmax {
public:
    explicit OnlineSoftmax(const Attention& layer)
        : format_(layer.key_size, layer.value_size), layer_(layer), cap_(layer.soft_cap * kLog2E) {}

    void start(Query& query, const float* values, int head, int position, int first_visible, int last_visible) const {
        for (int c = 0; c < round_up(layer_.key_size, 32); c += kLanes)
            store(query.values + c, load(values + c, layer_.key_size - c) * (layer_.scale * kLog2E));
        std::fill_n(query.output, round_up(layer_.value_size, kColumns), 0);
        query.offsets = Floats{}, query.weight_sum = 0;
        query.max_score = kMasked, query.position = position;
        query.first_visible = first_visible, query.last_visible = last_visible;
        query.biases = layer_.relative_bias ? layer_.relative_bias + (2 * head + 1) * layer_.bias_reach + head - position : nullptr;
        query.slope = layer_.alibi_slopes ? layer_.alibi_slopes[head] * kLog2E : 0;
    }

    // Takes in the keys from `begin` to `end`, which `span` holds. The queries are in order of position.
    void attend(Span span, int begin, int end, Query* queries, int count) {
        format_.open(span, end - begin);
        for (int done = 0, batch; done < count; done += batch) {
            batch = balanced_batch(count - done, kQueriesAtOnce);
            const int tokens = std::min(end, queries[done + batch - 1].last_visible + 1) - begin;
            if (tokens <= 0 || queries[done].first_visible >= end) continue;
            with_constant<kQueriesAtOnce>(batch, [&](auto rows) { attend<rows.value>(span, begin, tokens, queries + done); });
            std::fill_n(span.prefetch_offset, kSpanBlocks, 0);
        }
    }

    // Takes in a span of `tokens` whose blocks need not follow one another. Each query sees what it has `selected`.
    void attend_selected(const Span& span, int tokens, Query* queries, int count) {
        const auto sees_any = [](const Query& query) { return std::any_of(query.selected, std::end(query.selected), [](uint32_t bits) { return bits; }); };
        format_.open(span, tokens);
        for (int done = 0, batch; done < count; done += batch) {
            batch = balanced_batch(count - done, kQueriesAtOnce);
            if (std::any_of(queries + done, queries + done + batch, sees_any))
                with_constant<kQueriesAtOnce>(batch, [&](auto rows) { attend<rows.value>(span, kNone, tokens, queries + done); });
        }
    }

private:
    // `begin` is the span's first position, or kNone if its blocks were selected.
    template <int Rows>
    [[gnu::noinline]] void attend(const Span& span, int begin, int tokens, Query* queries) {
        Rescale rescales[Rows];
        format_.template score<Rows>(span, tokens, queries, scores_);
        softmax_weights(begin, tokens, queries, Rows, rescales);
        format_.template accumulate<Rows>(span, tokens, scores_, rescales, queries);
    }

    // Turns scores into weights, the largest of which is 1 for each query.
    [[gnu::noinline]] void softmax_weights(int begin, int tokens, Query* queries, int count, Rescale* rescales) {
        const int length = round_up(tokens, kBlockTokens);
        float max_scores[kQueriesAtOnce];
        for (int r = 0; r < count; ++r) {
            const Query& query = queries[r];
            if (begin == kNone) mask_unselected(query, length, scores_[r]);
            else if (cap_ || query.slope || query.biases || begin < query.first_visible || begin + length > query.last_visible + 1)
                bias_and_mask(query, begin, length, scores_[r]);
            Floats left = splat(kMasked), right = left;
            for (int t = 0; t < length; t += kColumns) left = max(left, load(scores_[r] + t)), right = max(right, load(scores_[r] + t + kLanes));
            max_scores[r] = max_of(max(left, right));
        }
        for (int r = 0; r < count; ++r) {
            Floats totals = {};
            for (int t = 0; t < length; t += kColumns) {
                const Floats left = weight_of<Format::kExpDegree>(load(scores_[r] + t) - max_scores[r]);
                const Floats right = weight_of<Format::kExpDegree>(load(scores_[r] + t + kLanes) - max_scores[r]);
                store(scores_[r] + t, left), store(scores_[r] + t + kLanes, right);
                totals += left + right;
            }
            rescales[r] = merge_max(queries[r].max_score, max_scores[r]);
            queries[r].weight_sum = queries[r].weight_sum * rescales[r].old_factor + sum_of(totals) * rescales[r].new_factor;
        }
    }

    // The soft cap, then ALiBi or a relative bias, then the mask.
    void bias_and_mask(const Query& query, int begin, int length, float* scores) const {
        const int oldest = query.first_visible - query.position, newest = query.last_visible - query.position;
        for (int t = 0; t < length; t += kLanes) {
            const Ints distances = lane_numbers() + (begin + t - query.position);
            const Floats raw = load(scores + t), capped = cap_ ? cap_ * tanh(raw * (1 / cap_)) : raw;
            const Floats bias = query.biases ? load(query.biases + begin + t) * kLog2E : query.slope * to_floats(distances);
            store(scores + t, (distances <= newest) & (distances >= oldest) ? capped + bias : splat(kMasked));
        }
    }

    static void mask_unselected(const Query& query, int length, float* scores) {
        for (int t = 0; t < length; t += kLanes) {
            const Ints bits = (Ints{} + int32_t(query.selected[t / kBlockTokens] >> t % kBlockTokens)) >> lane_numbers();
            store(scores + t, (bits & 1) != 0 ? load(scores + t) : splat(kMasked));
        }
    }

    Format format_;
    const Attention& layer_;
    const float cap_;
    alignas(64) Scores scores_[kQueriesAtOnce];
};

}  // namespace pagecast
