// What the cache's formats have in common.
//
// A format lays out one KV head's share of a block, appends to it, and multiplies by it. Keys lie channel by
// channel and values token by token, so that both products add up vectors and need no sums across lanes.
#pragma once

#include <cstddef>
#include <cstdint>

#include "vectors/products.hpp"

namespace pagecast {

constexpr int kBlockTokens = 32;
constexpr int kMaxKeySize = 576, kMaxValueSize = 512;  // those of latent attention
// A span is the blocks that go through one step of the online softmax.
constexpr int kSpanBlocks = 4, kSpanTokens = kSpanBlocks * kBlockTokens;
// A pass over a matrix makes two vectors of results for each query.
constexpr int kColumns = 2 * kLanes;
// As many as have room for their sums in registers.
constexpr int kQueriesAtOnce = sizeof(FactorSums) > sizeof(Ints) ? 6 : kRegisters == 32 ? 8 : kHasDots ? 5 : 4;

constexpr int padded(int head_size) { return round_up(head_size, 16); }

// A vector of floats to or from a cache whose Number is float, or uint16_t for f16.
template <class Number>
PAGECAST_INLINE void encode(uint8_t* to, Floats x) { sizeof(Number) == 2 ? store_halves(to, x) : store(to, x); }
template <class Number>
PAGECAST_INLINE Floats decode(const uint8_t* from) { return sizeof(Number) == 2 ? load_halves(from) : load(from); }

// One KV head's blocks, and each one's distance to the block to prefetch.
struct Span {
    const uint8_t* blocks[kSpanBlocks];
    ptrdiff_t prefetch_offset[kSpanBlocks];
};

// A query, and its results so far.
struct alignas(64) Query {
    float values[kMaxKeySize];  // scaled so that scores are powers of 2, and padded with zeros
    float output[kMaxValueSize];
    Floats offsets;  // their sum is still to be added to every output
    float max_score;  // so far; it has weight 1
    float weight_sum;
    float slope;
    const float* biases;  // for each key's position, or null
    int position, first_visible, last_visible;
    uint32_t selected[kSpanBlocks];  // in sparse attention, a bit for each token of the span
};

// A span's scores for one query, which then become its weights.
using Scores = float[kSpanTokens];

// How a span's weighted values join a query's output: output * old_factor + values * new_factor.
struct Rescale {
    float old_factor, new_factor;
};

}  // namespace pagecast
