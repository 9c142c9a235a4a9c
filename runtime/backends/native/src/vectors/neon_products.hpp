// Integer multiply-adds on 64-bit ARM, all by its dot product of signed bytes. x86_products.hpp says what each name does.
//
// They are in assembly because GCC would copy the sums between them, or reorder them until the operands spill.
#pragma once

#include "simd.hpp"

namespace pagecast {

constexpr bool kHasDots = true;
constexpr int kWeightOffset = 0;
constexpr int32_t kDotBias = 0x4B400000;  // 1.5 * 2^23

template <class Vector>
PAGECAST_INLINE void keep_in_register(Vector& v) { asm("" : "+w"(v)); }

// Each lane of `sums` gains the products of its four bytes with those in one lane of `factors`.
template <class Factors>
PAGECAST_INLINE void add_lane_products(Ints& sums, Ints bytes, Factors factors, int lane) {
    with_constant<3, 0>(lane, [&](auto index) __attribute__((always_inline)) {
        asm volatile("sdot %0.4s, %1.16b, %2.4b[%3]" : "+w"(sums) : "w"(bytes), "w"(factors), "i"(index.value));
    });
}

// One load serves four quads, since the instruction itself picks the lane.
PAGECAST_INLINE void add_quad_products(Ints (&sums)[2], const Ints (&weights)[2], const int8_t* activations, int quad) {
    const Bytes sixteen = vld1q_s8(activations + quad / 4 * 16);
    add_lane_products(sums[0], weights[0], sixteen, quad % 4), add_lane_products(sums[1], weights[1], sixteen, quad % 4);
}

// Only a CPU without a dot product sums in 16 bits, so nothing calls these.
Words pair_products(Ints, Ints);
Words wrapping_sum(Words, Words);
void add_word_products(Ints&, Words, Words);
void add_widened(Ints&, Words);

// A factor of 16 bits is 256 times one signed byte plus another. Two dot products are four times as quick as multiplying words.
constexpr float kMaxFactor = 127 * 256 + 127;
constexpr float kShiftedByte = 1;

struct FactorSums {
    Ints low, high;
};
inline Floats to_floats(const FactorSums& sums) { return to_floats(sums.low + sums.high * 256); }

PAGECAST_INLINE Words to_words(Floats a, Floats b) { return (Words)narrow((Packed)to_ints(a), (Packed)to_ints(b)); }
PAGECAST_INLINE Words fraction_products(Words a, Words b) { return vqrdmulhq_s16(a, b); }

// Each four words become their low bytes, and then their high bytes.
PAGECAST_INLINE Words to_factors(Words words) {
    const Words halves = vqaddq_s16(words, vdupq_n_s16(128)) ^ 128;
    return (Words)lookup_bytes((Packed)halves, Packed{0, 2, 4, 6, 1, 3, 5, 7, 8, 10, 12, 14, 9, 11, 13, 15});
}

template <bool Shifted, int Apart, int Rows>
PAGECAST_INLINE void add_factor_products(FactorSums (&sums)[Rows][2], const uint8_t* bytes, const int16_t* factors) {
    const Ints both[2] = {load<Ints>(bytes), load<Ints>(bytes + sizeof(Ints))};
    PAGECAST_UNROLL
    for (int r = 0; r < Rows; ++r) {
        const int16x4_t four = vld1_s16(factors + r * Apart);
        PAGECAST_UNROLL
        for (int h = 0; h < 2; ++h) add_lane_products(sums[r][h].low, both[h], four, 0), add_lane_products(sums[r][h].high, both[h], four, 1);
    }
}

}  // namespace pagecast
