// Integer multiply-adds on x86, with VNNI or without. neon_products.hpp has the same names.
//
// They are in assembly, or fenced by it, because GCC would copy or spill the sums between them.
#pragma once

#include "simd.hpp"

#ifdef __AVXVNNI__
#define PAGECAST_ENCODING "%{vex%} "
#else
#define PAGECAST_ENCODING ""
#endif

namespace pagecast {

// Whether one instruction adds four products of bytes to a 32-bit sum.
#if defined(__AVXVNNI__) || defined(__AVX512VNNI__)
constexpr bool kHasDots = true;
#else
constexpr bool kHasDots = false;
#endif
// Added to int8 weights, since x86 multiplies unsigned bytes by signed ones.
constexpr int kWeightOffset = 128;
// Where converting to floats is slow, a group's sums start from the bits of a float whose last bit is worth 1.
constexpr int32_t kDotBias = 0;

template <class Vector>
PAGECAST_INLINE void keep_in_register(Vector& v) { asm("" : "+" PAGECAST_REGISTER(v)); }

// Each lane of `sums` gains the two products of its signed words.
PAGECAST_INLINE void add_word_products(Ints& sums, Words a, Words b) {
    if constexpr (kHasDots) {
        asm(PAGECAST_ENCODING "vpdpwssd %2, %1, %0" : "+" PAGECAST_REGISTER(sums) : PAGECAST_REGISTER(a), PAGECAST_REGISTER(b));
    } else {
        sums += (Ints)PAGECAST_INTRINSIC(madd_epi16)((Packed)a, (Packed)b);
        keep_in_register(sums);
    }
}

// The same for two vectors, each times the two words at `pair`. Without VNNI this takes just two more registers.
PAGECAST_INLINE void add_word_products(Ints (&sums)[2], Words left, Words right, const int16_t* pair) {
    Words factors = (Words)splat_lane(pair), products;
    if constexpr (kHasDots) add_word_products(sums[0], left, factors), add_word_products(sums[1], right, factors);
    else asm volatile("vpmaddwd %2, %4, %3; vpmaddwd %2, %5, %2; vpaddd %3, %0, %0; vpaddd %2, %1, %1"
                      : "+" PAGECAST_REGISTER(sums[0]), "+" PAGECAST_REGISTER(sums[1]), "+&" PAGECAST_REGISTER(factors), "=&" PAGECAST_REGISTER(products)
                      : PAGECAST_REGISTER(left), PAGECAST_REGISTER(right));
}

// The sums of neighbouring products of unsigned and signed bytes. They saturate at 16 bits.
PAGECAST_INLINE Words pair_products(Ints unsigned_bytes, Ints signed_bytes) {
    return (Words)PAGECAST_INTRINSIC(maddubs_epi16)((Packed)unsigned_bytes, (Packed)signed_bytes);
}

PAGECAST_INLINE Words wrapping_sum(Words a, Words b) { return (Words)PAGECAST_INTRINSIC(add_epi16)((Packed)a, (Packed)b); }

PAGECAST_INLINE void add_widened(Ints& sums, Words words) { add_word_products(sums, words, Words{} + 1); }

// Each lane of `sums` gains the four products of its bytes. Without VNNI, each pair's sum must fit 16 bits.
PAGECAST_INLINE void add_byte_products(Ints& sums, Ints unsigned_bytes, Ints signed_bytes) {
    if constexpr (kHasDots)
        asm(PAGECAST_ENCODING "vpdpbusd %2, %1, %0"
            : "+" PAGECAST_REGISTER(sums)
            : PAGECAST_REGISTER(unsigned_bytes), PAGECAST_REGISTER(signed_bytes));
    else add_widened(sums, pair_products(unsigned_bytes, signed_bytes));
}

// The same for two vectors of weights, each times the activations from 4 * quad on.
PAGECAST_INLINE void add_quad_products(Ints (&sums)[2], const Ints (&weights)[2], const int8_t* activations, int quad) {
    const Ints four = splat_lane(activations + 4 * quad);
    add_byte_products(sums[0], weights[0], four), add_byte_products(sums[1], weights[1], four);
}

// The rest multiplies signed bytes by factors of 16 bits, which reach so far.
constexpr float kMaxFactor = 32767;
// How many times a `Shifted` byte counts. It is quicker to unpack, but the factors must add up to under 65,536.
constexpr float kShiftedByte = 256;
using FactorSums = Ints;

// The signed bytes 1 and 3 of each lane as words, and the bytes 0 and 2.
template <bool Shifted>
PAGECAST_INLINE Words odd_bytes(Words v) { return Shifted ? v & int16_t(0xFF00) : v >> 8; }
template <bool Shifted>
PAGECAST_INLINE Words even_bytes(Words v) {
    const Words shifted = (Words)PAGECAST_INTRINSIC(slli_epi16)((Packed)v, 8);
    return Shifted ? shifted : shifted >> 8;
}

// Floats rounded to words, each four in the order 0, 2, 1, 3: a pair for `even_bytes` and one for `odd_bytes`.
PAGECAST_INLINE Words to_words(Floats a, Floats b) {
    alignas(64) static constexpr uint64_t kOrder[] = {
        0x0706030205040100, 0x0F0E0B0A0D0C0908, 0x0706030205040100, 0x0F0E0B0A0D0C0908,
        0x0706030205040100, 0x0F0E0B0A0D0C0908, 0x0706030205040100, 0x0F0E0B0A0D0C0908};
    return (Words)lookup_bytes(narrow((Packed)to_ints(a), (Packed)to_ints(b)), load<Packed>(kOrder));
}

// a * b / 2^15, rounded.
PAGECAST_INLINE Words fraction_products(Words a, Words b) {
    return (Words)PAGECAST_INTRINSIC(mulhrs_epi16)((Packed)a, (Packed)b);
}

// From `to_words`, or its products, to what `add_factor_products` reads.
PAGECAST_INLINE Words to_factors(Words words) { return words; }

// Adds two vectors, whose lanes hold four bytes, times four factors for each row. The rows' factors lie `Apart` words apart.
template <bool Shifted, int Apart, int Rows>
PAGECAST_INLINE void add_factor_products(FactorSums (&sums)[Rows][2], const uint8_t* bytes, const int16_t* factors) {
    const auto add_pair = [&sums](Words left, Words right, const int16_t* pairs) __attribute__((always_inline)) {
        PAGECAST_UNROLL
        for (int r = 0; r < Rows; ++r) add_word_products(sums[r], left, right, pairs + r * Apart);
    };
    Words left = load<Words>(bytes), right = load<Words>(bytes + sizeof(Words));
    keep_in_register(left), keep_in_register(right);
    add_pair(even_bytes<Shifted>(left), even_bytes<Shifted>(right), factors);
    add_pair(odd_bytes<Shifted>(left), odd_bytes<Shifted>(right), factors + 2);
}

}  // namespace pagecast
