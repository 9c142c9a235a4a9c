// Multiplying by the int8 cache in integers.
//
// The cache's scales are folded into the queries and the weights, which are then rounded to 16 bits. Each query's
// weights are scaled by their own sum over the span, so however weak the span is, and whatever else it holds,
// rounding moves at most 1/510 of that sum. Bytes would be quicker, but they round weak attention away.
#pragma once

#include "kv_int8.hpp"

namespace pagecast {

class Int8Cache : public Int8Blocks {
public:
    static constexpr int kExpDegree = 3;

    using Int8Blocks::Int8Blocks;

    // Reads the scales and anchors of a span's first `tokens`, once for all queries.
    void open(const Span& span, int tokens) {
        has_outliers_ = false;
        for (int b = 0; b * kBlockTokens < tokens; ++b) {
            const uint8_t* const block = span.blocks[b];
            for (size_t at = ranges_at_; at < coarse_scales_at_; at += kCacheLine) prefetch<kCacheLine>(block + span.prefetch_offset[b] + at);
            for (int t = b * kBlockTokens; t < (b + 1) * kBlockTokens; t += kLanes) {
                // Past the sequence's end lies whatever the block held before.
                const Bits ranges = load<Bits>(block + ranges_at_ + t % kBlockTokens * 4) & (Bits)(lane_numbers() < tokens - t);
                const Floats scales = (Floats)(ranges << 16);
                store(value_scales_ + t, abs(scales)), store(value_centres_ + t, ranges & kBfloat);
                store(is_anchored_ + t, scales < 0 ? splat(1) : Floats{});
            }
            for (int c = 0; c < value_size_; c += 32) has_outliers_ |= outlier_bits(block, c) != 0;
        }
        open_keys(span, divide_up(tokens, kBlockTokens));
    }

    template <int Rows>
    void score(const Span& span, int tokens, const Query* queries, Scores* scores) {
        float units[Rows];
        scale_queries(queries, units);
        for (int b = 0; b * kBlockTokens < tokens; ++b) {
            const uint8_t* const block = span.blocks[b];
            Floats centred[Rows];
            PAGECAST_UNROLL
            for (int r = 0; r < Rows; ++r) centred[r] = Floats{};
            for (int c = 0; c < key_size_; c += kColumns) {
                const Floats left = load(block + centres_at_ + 4 * c), right = load(block + centres_at_ + 4 * (c + kLanes));
                const Words scales = load<Words>(key_scales_[b] + c);
                PAGECAST_UNROLL
                for (int r = 0; r < Rows; ++r) {
                    centred[r] += load(queries[r].values + c) * left;
                    centred[r] += load(queries[r].values + c + kLanes) * right;
                    store(factors_[r] + c, to_factors(fraction_products(load<Words>(query_words_[r] + c), scales)));
                }
            }
            float offsets[Rows];
            PAGECAST_UNROLL
            for (int r = 0; r < Rows; ++r) offsets[r] = sum_of(centred[r]);
            for (int t = 0; t < kBlockTokens; t += kColumns) {
                FactorSums dots[Rows][2];
                clear(dots);
                int c = 0;
                do add_quad<false>(block + keys_at_ + c * (kKeyRow / 4) + 4 * t, span.prefetch_offset[b], *factors_ + c, dots);
                while ((c += 4) < key_size_);
                PAGECAST_UNROLL
                for (int r = 0; r < Rows; ++r) {
                    float* const to = scores[r] + b * kBlockTokens + t;
                    store(to, to_floats(dots[r][0]) * units[r] + offsets[r]), store(to + kLanes, to_floats(dots[r][1]) * units[r] + offsets[r]);
                }
            }
        }
    }

    // `weights` are at most 1, and fill whole blocks.
    template <int Rows>
    void accumulate(const Span& span, int tokens, const Scores* weights, const Rescale* rescales, Query* queries) {
        const int blocks = divide_up(tokens, kBlockTokens);
        float units[Rows], anchor_weights[kSpanBlocks][Rows];
        for (int r = 0; r < Rows; ++r) {
            Floats sums = {}, centred = {};
            for (int b = 0, t = 0; b < blocks; ++b, t += kBlockTokens) {
                sums += block_products(weights[r] + t, value_scales_ + t), centred += block_products(weights[r] + t, value_centres_ + t);
                anchor_weights[b][r] = sum_of(block_products(weights[r] + t, is_anchored_ + t)) * rescales[r].new_factor;
            }
            queries[r].offsets = queries[r].offsets * rescales[r].old_factor + centred * rescales[r].new_factor;
            units[r] = sum_of(sums) * (1 / kMaxFactor);
        }
        for (int r = 0; r < Rows; ++r) {
            const float inverse = 1 / units[r];
            const auto scaled = [&](int t) { return load(weights[r] + t) * load(value_scales_ + t) * inverse; };
            for (int t = 0; t < blocks * kBlockTokens; t += kColumns) store(factors_[r] + t, to_factors(to_words(scaled(t), scaled(t + kLanes))));
            units[r] *= rescales[r].new_factor * (1 / kShiftedByte);
        }
        for (int c = 0; c < value_size_; c += kColumns) {
            FactorSums dots[Rows][2];
            clear(dots);
            int b = 0;
            do {  // one loop only, or the compiler keeps the sums in memory
                const uint8_t* bytes = span.blocks[b] + 4 * c;
                PAGECAST_UNROLL
                for (int t = 0; t < kBlockTokens; t += 4, bytes += value_row_) add_quad<true>(bytes, span.prefetch_offset[b], *factors_ + b * kBlockTokens + t, dots);
            } while (++b < blocks);
            Floats outputs[Rows][2];
            PAGECAST_UNROLL
            for (int r = 0; r < Rows; ++r) {
                outputs[r][0] = load(queries[r].output + c) * rescales[r].old_factor + to_floats(dots[r][0]) * units[r];
                outputs[r][1] = load(queries[r].output + c + kLanes) * rescales[r].old_factor + to_floats(dots[r][1]) * units[r];
            }
            b = 0;
            do {
                const uint8_t* const anchor = span.blocks[b] + anchor_at_ + 2 * c;
                const Floats left = load_bfloats(anchor), right = load_bfloats(anchor + 2 * kLanes);
                PAGECAST_UNROLL
                for (int r = 0; r < Rows; ++r) outputs[r][0] += left * anchor_weights[b][r], outputs[r][1] += right * anchor_weights[b][r];
            } while (++b < blocks);
            PAGECAST_UNROLL
            for (int r = 0; r < Rows; ++r) store(queries[r].output + c, outputs[r][0]), store(queries[r].output + c + kLanes, outputs[r][1]);
        }
        if (has_outliers_) add_outliers(span, blocks, weights, rescales, queries, Rows);
    }

private:
    static constexpr int kFactorRow = kMaxKeySize + kCacheLine / 2;

    // The products of two numbers for each of a block's tokens, summed down to a vector.
    PAGECAST_INLINE static Floats block_products(const float* a, const float* b) {
        Floats sums = load(a) * load(b);
        PAGECAST_UNROLL
        for (int t = kLanes; t < kBlockTokens; t += kLanes) sums += load(a + t) * load(b + t);
        return sums;
    }

    // The integer products gave every channel the ordinary scales. This corrects the outlier channels, in f32.
    [[gnu::noinline]] void add_outliers(const Span& span, int blocks, const Scores* weights, const Rescale* rescales, Query* queries, int count) const {
        for (int b = 0, first = 0; b < blocks; ++b, first += kBlockTokens) {
            const uint8_t* const block = span.blocks[b];
            for (int group = 0; group < value_size_; group += 32) {
                for (uint32_t bits = outlier_bits(block, group); bits; bits &= bits - 1) {
                    const int c = group + __builtin_ctz(bits);
                    alignas(64) float corrections[kBlockTokens];
                    uint8_t bytes[kBlockTokens];
                    for (int t = 0; t < kBlockTokens; t += 4) std::memcpy(bytes + t, block + value_at(t, c), 4);
                    for (int t = 0; t < kBlockTokens; t += kLanes) {
                        const Floats steps = to_floats((Ints)((Bits)widen_bytes(bytes + t) << 24) >> 24), scales = load(value_scales_ + first + t);
                        // A slot with no scale holds no token yet.
                        store(corrections + t, scales > 0 ? steps * (load_bfloats(block + coarse_scales_at_ + 2 * t) - scales) : Floats{});
                    }
                    for (int r = 0; r < count; ++r) queries[r].output[c] += sum_of(block_products(weights[r] + first, corrections)) * rescales[r].new_factor;
                }
            }
        }
    }

    // Each block's key scales, as fractions of their channel's largest in the span.
    void open_keys(const Span& span, int blocks) {
        for (int c = 0; c < key_size_; c += kColumns) {
            const auto scales = [&](int b, int h) { return load_bfloats(span.blocks[b] + key_scales_at_ + 2 * (c + h * kLanes)); };
            Floats left = scales(0, 0), right = scales(0, 1);
            for (int b = 1; b < blocks; ++b) left = max(left, scales(b, 0)), right = max(right, scales(b, 1));
            store(largest_key_scales_ + c, left), store(largest_key_scales_ + c + kLanes, right);
            left = 32768 / left, right = 32768 / right;  // 1 itself saturates to just under
            for (int b = 0; b < blocks; ++b) store(key_scales_[b] + c, to_words(scales(b, 0) * left, scales(b, 1) * right));
        }
    }

    // The queries times those largest scales, as words. A channel with large keys often has small queries,
    // so only their products are of a size.
    template <int Rows>
    PAGECAST_INLINE void scale_queries(const Query* queries, float (&units)[Rows]) {
        const auto scaled = [&](int r, int c) { return load(queries[r].values + c) * load(largest_key_scales_ + c); };
        for (int r = 0; r < Rows; ++r) {
            Floats peaks = splat(kMinScale * kMinScale);
            for (int c = 0; c < key_size_; c += kColumns) peaks = max(peaks, max(abs(scaled(r, c)), abs(scaled(r, c + kLanes))));
            units[r] = max_of(peaks) * (std::max(512, key_size_) / (512 * kMaxFactor));  // only 512 full products fit a sum
        }
        for (int r = 0; r < Rows; ++r) {
            const float inverse = 1 / units[r];
            for (int c = 0; c < key_size_; c += kColumns)
                store(query_words_[r] + c, to_words(scaled(r, c) * inverse, scaled(r, c + kLanes) * inverse));
        }
    }

    // Adds two vectors, whose lanes hold four bytes, times four of each query's factors.
    template <bool Shifted, int Rows>
    PAGECAST_INLINE static void add_quad(const uint8_t* bytes, ptrdiff_t prefetch_offset, const int16_t* factors, FactorSums (&dots)[Rows][2]) {
        prefetch<4 * kColumns>(bytes + prefetch_offset);
        add_factor_products<Shifted, kFactorRow>(dots, bytes, factors);
    }

    alignas(64) int16_t key_scales_[kSpanBlocks][kFactorRow], query_words_[kQueriesAtOnce][kFactorRow], factors_[kQueriesAtOnce][kFactorRow];
    alignas(64) float largest_key_scales_[kMaxKeySize];
    alignas(64) float value_scales_[kSpanTokens], value_centres_[kSpanTokens], is_anchored_[kSpanTokens];
    bool has_outliers_;
};

}  // namespace pagecast
