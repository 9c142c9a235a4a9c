// Sparse attention's indexer, which chooses the groups of tokens that each token attends to.
//
// It caches one key for each group: that of the group's last token. A group's score is the weighted sum, over the
// heads, of the positive products of query and key. The output lists the best whole groups in ascending order.
#pragma once

#include <cmath>
#include <functional>
#include <vector>

#include "buffer.hpp"
#include "chain.hpp"
#include "kv_block.hpp"
#include "team.hpp"

namespace pagecast {

// An indexer's share of a block: a row for each group, in f32 beside an f32 cache and else in f16.
inline size_t index_bytes(CacheFormat format, int32_t key_size, int32_t group_tokens) {
    return round_up(size_t(kBlockTokens / group_tokens) * padded(key_size) * (format == CacheFormat::f32 ? 4 : 2), kCacheLine);
}

// Walks through one token's row of an indexer's output, a block at a time.
class Selection {
public:
    Selection() = default;
    Selection(const Attention& layer, const float* groups, int position, int begin)
        : next_(std::lower_bound(groups, groups + layer.selected_groups, float(begin / layer.group_tokens))),
          end_(groups + layer.selected_groups), group_tokens_(layer.group_tokens), length_(position + 1) {}

    // A bit for each token that is attended to, in the block from `begin`. The unfinished last group always is.
    uint32_t take_block(int begin) {
        const auto below = [&](int position) { return uint32_t((1ull << std::clamp(position - begin, 0, kBlockTokens)) - 1); };
        uint32_t bits = below(length_) ^ below(length_ - length_ % group_tokens_);
        for (; next_ < end_ && *next_ < (begin + kBlockTokens) / group_tokens_; ++next_)
            bits |= below((int(*next_) + 1) * group_tokens_) ^ below(int(*next_) * group_tokens_);
        return bits;
    }

private:
    const float *next_, *end_;
    int group_tokens_, length_;
};

class Indexer {
public:
    // Before a step. It takes all the memory that `run` needs.
    void plan(const Attention& layer) {
        const Paging& paging = *layer.paging;
        tokens_.clear();
        longest_ = 0;
        for (int s = 0; s < paging.sequences; ++s) {
            const int end = paging.past_lens[s] + paging.subsequence_begins[s + 1] - paging.subsequence_begins[s];
            for (int position = paging.past_lens[s]; position < end; ++position) tokens_.push_back({paging.block_indices + paging.block_indices_begins[s], position});
            longest_ = std::max(longest_, end);
        }
        scores_.reserve(2 * std::min<size_t>(tokens_.size(), kTokensAtOnce) * (longest_ / layer.group_tokens));
    }

    // A worker's share of a step, from each token's queries, its key, and a weight for each head.
    void run(const Attention& layer, const float* const* inputs, float* output, Worker& worker) const {
        layer.paging->format == CacheFormat::f32 ? run<float>(layer, inputs, output, worker) : run<uint16_t>(layer, inputs, output, worker);
    }

private:
    static constexpr int kTokensAtOnce = 32, kGroupsAtOnce = 128, kHeadsAtOnce = 4;

    struct Token {
        const int64_t* blocks;
        int position;
    };

    template <class Number>
    void run(const Attention& layer, const float* const* inputs, float* output, Worker& worker) const {
        const int tokens = tokens_.size(), stride = longest_ / layer.group_tokens;
        const auto groups_of = [&](int token) { return (tokens_[token].position + 1) / layer.group_tokens; };
        const auto scores_of = [&](int token) { return scores_.data() + size_t(token % kTokensAtOnce) * 2 * stride; };
        worker.parallel_for(tokens, [&](int token) { append<Number>(layer, tokens_[token], inputs[1] + size_t(token) * layer.key_size); });
        for (int first = 0; first < tokens; first += kTokensAtOnce) {
            const int count = std::min(kTokensAtOnce, tokens - first), runs = stride > layer.selected_groups ? divide_up(stride, kGroupsAtOnce) : 0;
            worker.parallel_for(runs * count, [&](int item) {  // neighbouring items read the same keys
                const int token = first + item % count, begin = item / count * kGroupsAtOnce, groups = groups_of(token);
                const float *const queries = inputs[0] + size_t(token) * layer.heads * layer.key_size, *const weights = inputs[2] + size_t(token) * layer.heads;
                if (groups > layer.selected_groups) score<Number>(layer, tokens_[token], queries, weights, begin, std::min(begin + kGroupsAtOnce, groups), scores_of(token));
            });
            worker.parallel_for(count, [&](int item) {
                const int token = first + item;
                select(scores_of(token), groups_of(token), layer.selected_groups, output + size_t(token) * layer.selected_groups);
            });
        }
    }

    template <class Number>
    static uint8_t* key_of(const Attention& layer, const Token& token, int group) {
        const int position = group * layer.group_tokens;
        uint8_t* const block = layer.paging->blocks + token.blocks[position / kBlockTokens] * layer.paging->block_bytes + layer.offset;
        return block + position % kBlockTokens / layer.group_tokens * padded(layer.key_size) * sizeof(Number);
    }

    template <class Number>
    static void append(const Attention& layer, const Token& token, const float* key) {
        if ((token.position + 1) % layer.group_tokens) return;
        uint8_t* const to = key_of<Number>(layer, token, token.position / layer.group_tokens);
        for (int c = 0; c < layer.key_size; c += kLanes) encode<Number>(to + c * sizeof(Number), load(key + c, layer.key_size - c));
    }

    // Two groups and a few heads at a time. Where they run out, the last is repeated and not counted.
    template <class Number>
    static void score(const Attention& layer, const Token& token, const float* queries, const float* weights, int begin, int end, float* scores) {
        for (int group = begin; group < end; group += 2) {
            const int second = std::min(group + 1, end - 1);
            const uint8_t* const keys[2] = {key_of<Number>(layer, token, group), key_of<Number>(layer, token, second)};
            float totals[2] = {};
            for (int head = 0; head < layer.heads; head += kHeadsAtOnce) {
                Floats sums[kHeadsAtOnce][2];
                clear(sums);
                for (int c = 0; c < layer.key_size; c += kLanes) {
                    const Floats left = decode<Number>(keys[0] + c * sizeof(Number)), right = decode<Number>(keys[1] + c * sizeof(Number));
                    PAGECAST_UNROLL
                    for (int h = 0; h < kHeadsAtOnce; ++h) {
                        const Floats query = load(queries + std::min(head + h, layer.heads - 1) * layer.key_size + c, layer.key_size - c);
                        sums[h][0] += left * query, sums[h][1] += right * query;
                    }
                }
                PAGECAST_UNROLL
                for (int h = 0; h < kHeadsAtOnce; ++h)
                    for (int k = 0; k < 2 && head + h < layer.heads; ++k) totals[k] += weights[head + h] * std::max(0.f, sum_of(sums[h][k]));
            }
            scores[group] = totals[0], scores[second] = totals[1];
        }
    }

    // Of equal scores, the earliest win. `scores` has room for a copy of itself. Unused places get infinity.
    static void select(float* scores, int groups, int wanted, float* to) {
        std::fill_n(to, wanted, INFINITY);
        if (groups <= wanted) {
            for (int group = 0; group < groups; ++group) to[group] = group;
            return;
        }
        std::replace_if(scores, scores + groups, [](float score) { return std::isnan(score); }, -INFINITY);  // which cannot be ordered
        float* const ranked = scores + groups;
        std::nth_element(ranked, ranked + wanted - 1, std::copy_n(scores, groups, ranked), std::greater());
        const float threshold = ranked[wanted - 1];
        int ties = std::count(ranked, ranked + wanted, threshold);
        for (int group = 0; group < groups; ++group)
            if (scores[group] > threshold || (scores[group] == threshold && ties-- > 0)) *to++ = group;
    }

    std::vector<Token> tokens_;
    int longest_ = 0;
    Buffer<float> scores_;
};

}  // namespace pagecast
