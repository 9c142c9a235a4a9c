// Multiplying by the int8 cache in integers.
//
// The cache's scales are folded into the queries and the weights, which are then 16-bit, so rounding them
// adds next to nothing to the cache's own error. In a long context most spans weigh little, and their
// weights are rounded to bytes instead, which multiply twice as fast.
#pragma once

#include "kv_int8.hpp"

namespace pagecast {

class Int8Cache : public Int8Blocks {
public:
    static constexpr int kExpDegree = 3;

    using Int8Blocks::Int8Blocks;

    // Reads the scales and centres of a span's first `tokens`, once for all queries.
    void open(const Span& span, int tokens) {
        Floats peaks = splat(kLeastScale);
        for (int b = 0; b * kBlockTokens < tokens; ++b) {
            const uint8_t* const block = span.blocks[b];
            for (size_t at = ranges_at_; at < bytes(); at += kLine) prefetch<kLine>(block + span.ahead[b] + at);
            for (int t = b * kBlockTokens; t < (b + 1) * kBlockTokens; t += kLanes) {
                // Past the sequence's end lies whatever the block held before.
                const Bits ranges = load<Bits>(block + ranges_at_ + t % kBlockTokens * 4) & (Bits)(lane_numbers() < tokens - t);
                store(word_scales_ + t, ranges << 16), store(value_centres_ + t, ranges & kBfloat);
                peaks = max(peaks, (Floats)(ranges << 16));
            }
        }
        open_keys(span, divide_up(tokens, kBlockTokens));
        largest_value_scale_ = max_of(peaks);
        const float inverse = 1 / largest_value_scale_;
        for (int t = 0; t < round_up(tokens, kBlockTokens); t += kLanes) {
            const Floats shares = load(word_scales_ + t) * inverse;
            store(word_scales_ + t, shares * kLargestWord), store(byte_scales_ + t, shares * kLargestByte);
        }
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
                    store(factors_[r] + 2 * c, fraction_products(load<Words>(query_words_[r] + c), scales));
                }
            }
            float offsets[Rows];
            PAGECAST_UNROLL
            for (int r = 0; r < Rows; ++r) offsets[r] = sum_of(centred[r]);
            for (int t = 0; t < kBlockTokens; t += kColumns) {
                Ints dots[Rows][2];
                clear(dots);
                int c = 0;
                do add_quad<int16_t>(block + keys_at_ + c * (kKeyRow / 4) + 4 * t, span.ahead[b], *factors_ + 2 * c, dots);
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
        bool is_light = true;
        for (int r = 0; r < Rows; ++r) is_light &= rescales[r].gained < kLight * queries[r].total;
        if (is_light) accumulate_in<uint8_t, Rows>(span, tokens, weights, rescales, queries);
        else accumulate_in<int16_t, Rows>(span, tokens, weights, rescales, queries);
    }

private:
    // 512 products of it and 127 just fit 32 bits. Without VNNI, two products of the byte must fit 16.
    static constexpr float kLargestWord = 32767, kLargestByte = kHasVnni ? 255 : 127;
    // A span is light if its largest weight is less than this share of all weights so far.
    static constexpr float kLight = kLargestByte / 2048;
    static constexpr int kFactorRow = 2 * kLargestHead + kLine;

    template <class Factor, int Rows>
    PAGECAST_INLINE void accumulate_in(const Span& span, int tokens, const Scores* weights, const Rescale* rescales, Query* queries) {
        constexpr bool kIsByte = sizeof(Factor) == 1;
        const float* const scales = kIsByte ? byte_scales_ : word_scales_;
        Floats centred[Rows];
        PAGECAST_UNROLL
        for (int r = 0; r < Rows; ++r) centred[r] = Floats{};
        for (int t = 0; t < tokens; t += kColumns) {
            const Floats centres[2] = {load(value_centres_ + t), load(value_centres_ + t + kLanes)};
            const Floats sizes[2] = {load(scales + t), load(scales + t + kLanes)};
            PAGECAST_UNROLL
            for (int r = 0; r < Rows; ++r) {
                const Floats left = load(weights[r] + t), right = load(weights[r] + t + kLanes);
                centred[r] += left * centres[0], centred[r] += right * centres[1];
                if constexpr (kIsByte) store_unsigned_bytes(factors_[r] + t, (Packed)to_ints(left * sizes[0]), (Packed)to_ints(right * sizes[1]));
                else store(factors_[r] + 2 * t, to_word_pairs(left * sizes[0], right * sizes[1]));
            }
        }
        PAGECAST_UNROLL
        for (int r = 0; r < Rows; ++r) queries[r].offsets = queries[r].offsets * rescales[r].kept + centred[r] * rescales[r].gained;

        const float unit = largest_value_scale_ * (1 / (kIsByte ? kLargestByte : kLargestWord));
        for (int c = 0; c < value_size_; c += kColumns) {
            Ints dots[Rows][2];
            clear(dots);
            // One flat loop, or the compiler keeps the sums in memory.
            unsigned t = 0;
            do {
                const unsigned b = t / kBlockTokens;
                add_quad<Factor>(span.blocks[b] + t % kBlockTokens / 4 * value_row_ + 4 * c, span.ahead[b], *factors_ + t * sizeof(Factor), dots);
            } while ((t += 4) < unsigned(tokens));
            PAGECAST_UNROLL
            for (int r = 0; r < Rows; ++r) {
                const float gained = rescales[r].gained * unit;
                PAGECAST_UNROLL
                for (int h = 0; h < 2; ++h) {
                    float* const output = queries[r].output + c + h * kLanes;
                    store(output, load(output) * rescales[r].kept + to_floats(dots[r][h]) * gained);
                }
            }
        }
    }

    // Each block's key scales, as fractions of their channel's largest in the span.
    void open_keys(const Span& span, int blocks) {
        for (int c = 0; c < key_size_; c += kColumns) {
            const auto scales = [&](int b, int h) { return load_bfloats(span.blocks[b] + scales_at_ + 2 * (c + h * kLanes)); };
            Floats left = scales(0, 0), right = scales(0, 1);
            for (int b = 1; b < blocks; ++b) left = max(left, scales(b, 0)), right = max(right, scales(b, 1));
            store(largest_key_scales_ + c, left), store(largest_key_scales_ + c + kLanes, right);
            left = 32768 / left, right = 32768 / right;  // 1 itself saturates to just under
            for (int b = 0; b < blocks; ++b) store(key_scales_[b] + c, to_word_pairs(scales(b, 0) * left, scales(b, 1) * right));
        }
    }

    // The queries times those largest scales, as words. A channel with large keys often has small queries,
    // so only their products are of a size.
    template <int Rows>
    PAGECAST_INLINE void scale_queries(const Query* queries, float (&units)[Rows]) {
        const auto scaled = [&](int r, int c) { return load(queries[r].values + c) * load(largest_key_scales_ + c); };
        for (int r = 0; r < Rows; ++r) {
            Floats peaks = splat(kLeastScale * kLeastScale);
            for (int c = 0; c < key_size_; c += kColumns) peaks = max(peaks, max(abs(scaled(r, c)), abs(scaled(r, c + kLanes))));
            units[r] = max_of(peaks) * (1 / kLargestWord);
        }
        for (int r = 0; r < Rows; ++r) {
            const float inverse = 1 / units[r];
            for (int c = 0; c < key_size_; c += kColumns)
                store(query_words_[r] + c, to_word_pairs(scaled(r, c) * inverse, scaled(r, c + kLanes) * inverse));
        }
    }

    // Adds two vectors, whose lanes hold four bytes, times four of each query's factors.
    template <class Factor, int Rows>
    PAGECAST_INLINE static void add_quad(const uint8_t* bytes, ptrdiff_t ahead, const uint8_t* factors, Ints (&dots)[Rows][2]) {
        prefetch<4 * kColumns>(bytes + ahead);
        Words left = load<Words>(bytes), right = load<Words>(bytes + 4 * kLanes);
        keep_in_register(left), keep_in_register(right);
        PAGECAST_UNROLL
        for (int part = 0; part < int(sizeof(Factor)); ++part) {
            const Words a = part ? odd_bytes(left) : even_bytes(left), b = part ? odd_bytes(right) : even_bytes(right);
            PAGECAST_UNROLL
            for (int r = 0; r < Rows; ++r) {
                const Ints some = splat_lane(factors + r * kFactorRow + 4 * part);
                if constexpr (sizeof(Factor) == 1) add_byte_products(dots[r][0], some, (Ints)left), add_byte_products(dots[r][1], some, (Ints)right);
                else add_word_products(dots[r][0], a, (Words)some), add_word_products(dots[r][1], b, (Words)some);
            }
        }
    }

    alignas(64) int16_t key_scales_[kSpanBlocks][kFactorRow / 2], query_words_[kQueriesAtOnce][kFactorRow / 2];
    alignas(64) float largest_key_scales_[kLargestHead];
    alignas(64) uint8_t factors_[kQueriesAtOnce][kFactorRow];
    alignas(64) float word_scales_[kSpanTokens], byte_scales_[kSpanTokens], value_centres_[kSpanTokens];
    float largest_value_scale_;
};

}  // namespace pagecast
