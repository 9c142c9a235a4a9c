// The f32 and f16 caches: values as [token][channel], and then keys as [channel][token].
#pragma once

#include "kv_block.hpp"

namespace pagecast {

// Number is float, or uint16_t for f16.
template <class Number>
class FloatCache {
public:
    static constexpr int kExpDegree = 6;

    FloatCache(int key_size, int value_size)
        : key_size_(key_size), value_size_(value_size), value_row_(padded(value_size) * sizeof(Number)) {}

    size_t bytes() const { return keys_at() + padded(key_size_) * kKeyRow; }

    void append(uint8_t* block, int first, int count, const float* keys, size_t key_stride, const float* values, size_t value_stride) const {
        for (int t = 0; t < count; ++t) {  // these lines are a row apart, and often in another core's cache
            for (int c = 0; c < key_size_; c += 16) prefetch<kCacheLine>(keys + t * key_stride + c);
            for (int c = 0; c < value_size_; c += 16) prefetch<kCacheLine>(values + t * value_stride + c);
        }
        for (int t = 0; t < count; t += kLanes)
            for (int c = 0; c < key_size_; c += kLanes) append_keys(block, c, first + t, std::min(kLanes, count - t), keys + t * key_stride + c, key_stride);
        for (int t = 0; t < count; ++t)
            for (int c = 0; c < value_size_; c += kLanes)
                encode<Number>(block + (first + t) * value_row_ + c * sizeof(Number), load(values + t * value_stride + c, value_size_ - c));
    }

    void open(const Span&, int) {}

    template <int Rows>
    void score(const Span& span, int tokens, const Query* queries, Scores* scores) const {
        for (int t = 0; t < tokens; t += kColumns) {
            Floats sums[Rows][2];
            clear(sums);
            const uint8_t* const keys = span.blocks[t / kBlockTokens] + keys_at() + t % kBlockTokens * sizeof(Number);
            int c = 0;
            do add_row<sizeof(Query)>(keys + c * kKeyRow, span.prefetch_offset[t / kBlockTokens], queries->values + c, sums);
            while (++c < key_size_);
            PAGECAST_UNROLL
            for (int r = 0; r < Rows; ++r) store(scores[r] + t, sums[r][0]), store(scores[r] + t + kLanes, sums[r][1]);
        }
    }

    template <int Rows>
    void accumulate(const Span& span, int tokens, const Scores* weights, const Rescale* rescales, Query* queries) const {
        for (int c = 0; c < value_size_; c += kColumns) {
            Floats sums[Rows][2];
            clear(sums);
            unsigned t = 0;
            do {
                const unsigned b = t / kBlockTokens;
                add_row<sizeof(Scores)>(span.blocks[b] + t % kBlockTokens * value_row_ + c * sizeof(Number), span.prefetch_offset[b], *weights + t, sums);
            } while (++t < unsigned(tokens));
            PAGECAST_UNROLL
            for (int r = 0; r < Rows; ++r) {
                PAGECAST_UNROLL
                for (int h = 0; h < 2; ++h) {
                    float* const output = queries[r].output + c + h * kLanes;
                    store(output, load(output) * rescales[r].old_factor + sums[r][h] * rescales[r].new_factor);
                }
            }
        }
    }

private:
    static constexpr int kKeyRow = kBlockTokens * sizeof(Number);

    size_t keys_at() const { return kBlockTokens * value_row_; }

    // A vector of channels, for up to a vector of tokens. Slots after the last token are still unused.
    void append_keys(uint8_t* block, int c, int first, int count, const float* keys, size_t stride) const {
        Floats square[kLanes];
        PAGECAST_UNROLL
        for (int t = 0; t < kLanes; ++t) square[t] = t < count ? load(keys + t * stride, key_size_ - c) : Floats{};
        transpose(square);
        uint8_t* const to = block + keys_at() + c * kKeyRow + first * sizeof(Number);
        PAGECAST_UNROLL
        for (int channel = 0; channel < kLanes; ++channel) {
            if (first + kLanes <= kBlockTokens) {
                encode<Number>(to + channel * kKeyRow, square[channel]);
            } else {
                uint8_t encoded[sizeof(Floats)];
                encode<Number>(encoded, square[channel]);
                std::memcpy(to + channel * kKeyRow, encoded, count * sizeof(Number));
            }
        }
    }

    // Adds two vectors of numbers times a factor of each query's. The factors lie `Apart` bytes apart.
    template <size_t Apart, int Rows>
    PAGECAST_INLINE static void add_row(const uint8_t* numbers, ptrdiff_t prefetch_offset, const float* factors, Floats (&sums)[Rows][2]) {
        prefetch<kColumns * sizeof(Number)>(numbers + prefetch_offset);
        const Floats left = decode<Number>(numbers), right = decode<Number>(numbers + kLanes * sizeof(Number));
        PAGECAST_UNROLL
        for (int r = 0; r < Rows; ++r) {
            const Floats factor = splat(factors[r * Apart / sizeof(float)]);
            sums[r][0] += left * factor, sums[r][1] += right * factor;
        }
    }

    const int key_size_, value_size_;
    const size_t value_row_;
};

}  // namespace pagecast
