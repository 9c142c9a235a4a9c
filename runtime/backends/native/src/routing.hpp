// Choosing a row's experts: the router's float matmul, and the steps that rank and normalise its scores.
#pragma once

#include <cmath>

#include "kv_block.hpp"
#include "vectors/simd.hpp"

namespace pagecast {

constexpr int kRouterOutputs = 8, kRouterRows = 16;  // of one item of work

// The products of a row with up to kRouterOutputs consecutive rows of a matrix of float, or of uint16_t for f16.
template <class Number>
void dot_products(const float* x, int width, const Number* matrix, int count, float* to) {
    Floats sums[kRouterOutputs] = {};
    const uint8_t* rows[kRouterOutputs];
    for (int r = 0; r < kRouterOutputs; ++r) rows[r] = reinterpret_cast<const uint8_t*>(matrix + size_t(std::min(r, count - 1)) * width);
    for (int k = 0; k < width; k += kLanes) {
        PAGECAST_UNROLL
        for (int r = 0; r < kRouterOutputs; ++r) sums[r] += load(x + k) * decode<Number>(rows[r] + k * sizeof(Number));
    }
    for (int r = 0; r < count; ++r) to[r] = sum_of(sums[r]);
}

// A vector of `length` values from index `k` on. The lanes past their end hold `filler`.
PAGECAST_INLINE Floats load_or(const float* x, int k, int length, float filler) {
    return k + kLanes <= length ? load(x + k) : lane_numbers() < length - k ? load(x + k, length - k) : splat(filler);
}

inline void softmax(const float* x, int length, float* to) {
    Floats peaks = splat(-INFINITY), totals = {};
    for (int k = 0; k < length; k += kLanes) peaks = max(peaks, load_or(x, k, length, -INFINITY));
    const float peak = max_of(peaks);
    for (int k = 0; k < length; k += kLanes) {
        const Floats weights = lane_numbers() < length - k ? exp(load(x + k, length - k) - peak) : Floats{};
        store(to + k, weights, length - k), totals += weights;
    }
    const float total = sum_of(totals);
    for (int k = 0; k < length; k += kLanes) store(to + k, load(to + k, length - k) / total, length - k);
}

// The indices of the `count` largest values, best first. Of equal ones the first wins, and NaN counts as the largest.
inline void top_indices(const float* x, int length, int count, float* to) {
    float last_value = INFINITY;
    for (int rank = 0, last_index = -1; rank < count; ++rank) {
        Floats best = splat(-INFINITY), indices = splat(length);
        for (int k = 0; k < length; k += kLanes) {
            const Floats values = min(load(x + k, length - k), splat(INFINITY));
            const Ints here = lane_numbers() + k;
            const Ints is_left = ((values < last_value) | ((values == last_value) & (here > last_index))) & (here < length);
            const Ints wins = is_left & ((values > best) | (indices == float(length)));
            best = wins ? values : best, indices = wins ? to_floats(here) : indices;
        }
        last_value = max_of(best);
        to[rank] = last_index = min_of(best == last_value ? indices : splat(length));
    }
}

// The values at `count` indices, which `to` may hold. An index that is out of range gives NaN.
inline void pick(const float* x, int length, const float* indices, int count, float* to) {
    for (int i = 0; i < count; ++i) to[i] = indices[i] >= 0 && indices[i] < length ? x[int(indices[i])] : NAN;
}

// Ones at `count` indices, and zeros elsewhere.
inline void mark(const float* indices, int count, int length, float* to) {
    std::fill_n(to, length, 0);
    for (int i = 0; i < count; ++i)
        if (indices[i] >= 0 && indices[i] < length) to[int(indices[i])] = 1;
}

}  // namespace pagecast
