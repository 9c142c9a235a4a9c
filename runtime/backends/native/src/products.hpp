// Integer multiply-adds: the one place where a CPU with VNNI differs from one without.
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

#if defined(__AVXVNNI__) || defined(__AVX512VNNI__)
constexpr bool kHasVnni = true;
#else
constexpr bool kHasVnni = false;
#endif

template <class Vector>
PAGECAST_INLINE void keep_in_register(Vector& v) { asm("" : "+" PAGECAST_REGISTER(v)); }

// Each lane of `sums` gains the two products of its signed words.
PAGECAST_INLINE void add_word_products(Ints& sums, Words a, Words b) {
    if constexpr (kHasVnni) {
        asm(PAGECAST_ENCODING "vpdpwssd %2, %1, %0" : "+" PAGECAST_REGISTER(sums) : PAGECAST_REGISTER(a), PAGECAST_REGISTER(b));
    } else {
        sums += (Ints)PAGECAST_INTRINSIC(madd_epi16)((Packed)a, (Packed)b);
        keep_in_register(sums);
    }
}

// The same for two vectors, each times the two words at `pair`. Without VNNI this takes just two more registers.
PAGECAST_INLINE void add_word_products(Ints (&sums)[2], Words left, Words right, const int16_t* pair) {
    Words factors = (Words)splat_lane(pair), products;
    if constexpr (kHasVnni) add_word_products(sums[0], left, factors), add_word_products(sums[1], right, factors);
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
    if constexpr (kHasVnni)
        asm(PAGECAST_ENCODING "vpdpbusd %2, %1, %0"
            : "+" PAGECAST_REGISTER(sums)
            : PAGECAST_REGISTER(unsigned_bytes), PAGECAST_REGISTER(signed_bytes));
    else add_widened(sums, pair_products(unsigned_bytes, signed_bytes));
}

// The signed bytes 1 and 3 of each lane as words, and the bytes 0 and 2. With `Shifted`, each is times 256.
template <bool Shifted>
PAGECAST_INLINE Words odd_bytes(Words v) { return Shifted ? v & int16_t(0xFF00) : v >> 8; }
template <bool Shifted>
PAGECAST_INLINE Words even_bytes(Words v) {
    const Words shifted = (Words)PAGECAST_INTRINSIC(slli_epi16)((Packed)v, 8);
    return Shifted ? shifted : shifted >> 8;
}

// Floats rounded to words, each four in the order 0, 2, 1, 3: a pair for `even_bytes` and one for `odd_bytes`.
PAGECAST_INLINE Words to_word_pairs(Floats a, Floats b) {
    alignas(64) static constexpr uint64_t kOrder[] = {
        0x0706030205040100, 0x0F0E0B0A0D0C0908, 0x0706030205040100, 0x0F0E0B0A0D0C0908,
        0x0706030205040100, 0x0F0E0B0A0D0C0908, 0x0706030205040100, 0x0F0E0B0A0D0C0908};
    return (Words)lookup_bytes(narrow((Packed)to_ints(a), (Packed)to_ints(b)), load<Packed>(kOrder));
}

// a * b / 2^15, rounded.
PAGECAST_INLINE Words fraction_products(Words a, Words b) {
    return (Words)PAGECAST_INTRINSIC(mulhrs_epi16)((Packed)a, (Packed)b);
}

}  // namespace pagecast
