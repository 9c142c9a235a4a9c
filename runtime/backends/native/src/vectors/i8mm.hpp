// ARM's int8 matrix multiply, which takes two rows of activations times two outputs' weights, for eight inputs.
#pragma once

#include "simd.hpp"

namespace pagecast::i8mm {

// For eight inputs: each vector has two outputs' weights.
using Weights = Ints[4];
// For two rows: each vector has the first's sums for two outputs, and then the second's.
using Dots = Ints[4];

// From the pairs of vectors that the dot product takes, for the first four inputs and for the next.
PAGECAST_INLINE void arrange(const Ints (&first)[2], const Ints (&next)[2], Weights& to) {
    PAGECAST_UNROLL
    for (int h = 0; h < 2; ++h) to[2 * h] = vzip1q_s32(first[h], next[h]), to[2 * h + 1] = vzip2q_s32(first[h], next[h]);
}

PAGECAST_INLINE Ints halves(Ints a, Ints b, bool upper) {
    return (Ints)(upper ? vzip2q_s64((int64x2_t)a, (int64x2_t)b) : vzip1q_s64((int64x2_t)a, (int64x2_t)b));
}

// Adds the products of 16 inputs.
PAGECAST_INLINE void multiply(Dots& dots, const Weights* weights, const int8_t* row, const int8_t* next_row) {
    PAGECAST_UNROLL
    for (int eight = 0; eight < 2; ++eight) {
        const Ints rows = halves(load<Ints>(row), load<Ints>(next_row), eight);
        PAGECAST_UNROLL
        for (int pair = 0; pair < 4; ++pair) asm volatile("smmla %0.4s, %1.16b, %2.16b" : "+w"(dots[pair]) : "w"(rows), "w"(weights[eight][pair]));
    }
}

// One row's sums for four outputs, as the dot product would have them.
PAGECAST_INLINE Ints of_row(const Dots& dots, int row, int half) { return halves(dots[2 * half], dots[2 * half + 1], row); }

}  // namespace pagecast::i8mm
