// What x86.hpp needs for 512-bit registers: AVX-512, with or without VNNI. avx2.hpp has the same names.
#pragma once

#include <immintrin.h>

#include "types.hpp"

#define PAGECAST_INTRINSIC(name) _mm512_##name
#define PAGECAST_REGISTER "v"

namespace pagecast {

constexpr int kRegisters = 32;

using Packed = __m512i;

inline Floats swap_lanes(Floats v, int bit) {
    if (bit < 4) return bit == 1 ? _mm512_permute_ps(v, 0xB1) : _mm512_permute_ps(v, 0x4E);
    return bit == 4 ? _mm512_shuffle_f32x4(v, v, 0xB1) : _mm512_shuffle_f32x4(v, v, 0x4E);
}

inline Floats load_halves(const uint8_t* from) { return _mm512_cvtph_ps(_mm256_loadu_epi8(from)); }
inline Packed widen_words(const uint8_t* from) { return _mm512_cvtepu16_epi32(_mm256_loadu_epi8(from)); }
inline Packed widen_bytes(const uint8_t* from) { return _mm512_cvtepu8_epi32(_mm_loadu_epi8(from)); }

inline Packed repeat_16_bytes(const int8_t* from) { return _mm512_broadcast_i32x4(_mm_loadu_epi8(from)); }

inline Packed select_bytes(Packed flags, int bit, Packed if_clear, Packed if_set) {
    return _mm512_mask_blend_epi8(_mm512_test_epi8_mask(flags, _mm512_set1_epi8(char(1 << bit))), if_clear, if_set);
}

inline void store_bytes(int8_t* to, Packed v) { _mm_storeu_epi8(to, _mm512_cvtepi32_epi8(v)); }

inline Packed narrow(Packed a, Packed b) {
    return _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), _mm512_packs_epi32(a, b));
}

}  // namespace pagecast
