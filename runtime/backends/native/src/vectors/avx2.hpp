// What x86.hpp needs for 256-bit registers: AVX2, with or without AVX-VNNI. avx512.hpp has the same names.
#pragma once

#include <immintrin.h>

#include "types.hpp"

#define PAGECAST_INTRINSIC(name) _mm256_##name
#define PAGECAST_REGISTER "x"

namespace pagecast {

constexpr int kRegisters = 16;

using Packed = __m256i;

// Each lane takes the value of the one whose number differs by just this bit.
inline Floats swap_lanes(Floats v, int bit) {
    return bit == 1 ? _mm256_permute_ps(v, 0xB1) : bit == 2 ? _mm256_permute_ps(v, 0x4E) : _mm256_permute2f128_ps(v, v, 1);
}

inline Floats load_halves(const uint8_t* from) { return _mm256_cvtph_ps(_mm_loadu_si128((const __m128i_u*)from)); }
inline Packed widen_words(const uint8_t* from) { return _mm256_cvtepu16_epi32(_mm_loadu_si128((const __m128i_u*)from)); }
inline Packed widen_bytes(const uint8_t* from) { return _mm256_cvtepu8_epi32(_mm_loadu_si64(from)); }

inline Packed repeat_16_bytes(const int8_t* from) { return _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i_u*)from)); }

// Each byte by one bit of the same byte of `flags`.
inline Packed select_bytes(Packed flags, int bit, Packed if_clear, Packed if_set) {
    return _mm256_blendv_epi8(if_clear, if_set, _mm256_slli_epi16(flags, 7 - bit));
}

inline void store_bytes(int8_t* to, Packed v) {
    const __m128i words = _mm_packs_epi32(_mm256_castsi256_si128(v), _mm256_extracti128_si256(v, 1));
    _mm_storeu_si64(to, _mm_packs_epi16(words, words));
}

// Two vectors of 32-bit integers as one of 16-bit integers, in order.
inline Packed narrow(Packed a, Packed b) { return _mm256_permute4x64_epi64(_mm256_packs_epi32(a, b), 0xD8); }

}  // namespace pagecast
