// AVX-512 VNNI: one instruction multiplies 64 unsigned weights by signed activations, and adds them up.
#pragma once

#include <immintrin.h>

#include <cstdint>
#include <cstring>

#include "prefetch.hpp"

namespace pagecast {

constexpr int kLanes = 16;
constexpr int kRowsAtOnce = 12;     // two accumulators each, of 32 registers
constexpr int kWeightOffset = 128;  // added to int8 weights, to make them unsigned
constexpr float kHighHalf = 16;     // what `dot` multiplies the high halves of int4 bytes by

using Floats = __m512;
using Ints = __m512i;

inline Floats splat(float value) { return _mm512_set1_ps(value); }
inline Floats max(Floats a, Floats b) { return _mm512_max_ps(a, b); }
inline Floats min(Floats a, Floats b) { return _mm512_min_ps(a, b); }
inline float sum_of(Floats v) { return _mm512_reduce_add_ps(v); }
inline float max_of(Floats v) { return _mm512_reduce_max_ps(v); }
inline Ints to_ints(Floats v) { return _mm512_cvtps_epi32(v); }
inline Floats to_floats(Ints v) { return _mm512_cvtepi32_ps(v); }
inline Floats load_halves(const uint8_t* from) { return _mm512_cvtph_ps(_mm256_loadu_epi8(from)); }
inline Floats load_bytes(const uint8_t* from) { return to_floats(_mm512_cvtepu8_epi32(_mm_loadu_epi8(from))); }
inline void store_bytes(int8_t* to, Ints v) { _mm_storeu_epi8(to, _mm512_cvtepi32_epi8(v)); }

// dots[r] = starts[r] + a block's weights times row r of the activations, which lie 64 bytes apart.
template <int Bits, int Rows>
[[gnu::always_inline]] inline void dot(const uint8_t* slice, size_t plane, const int8_t* activations, int group,
                                       const int32_t (&starts)[Rows], Ints (&dots)[Rows][2]) {
    const Ints nibble = _mm512_set1_epi8(15);
#pragma GCC unroll 16
    for (int r = 0; r < Rows; ++r) dots[r][0] = dots[r][1] = _mm512_set1_epi32(starts[r]);
    const int8_t* const end = activations + group;
    do {
        prefetch_beyond<32 * Bits>(slice);
#pragma GCC unroll 2
        for (int quad = 0; quad < 2; ++quad, activations += 4) {
            const uint8_t* const weights = slice + quad * 16 * Bits;
            const Ints first = _mm512_loadu_si512(weights);
            const Ints left = Bits == 8 ? first : first & nibble;
            const Ints right = Bits == 8 ? _mm512_loadu_si512(weights + 64) : first;
#pragma GCC unroll 16
            for (int r = 0; r < Rows; ++r) {
                int32_t four;
                std::memcpy(&four, activations + 64 * r, 4);
                // With the intrinsic, GCC copies every accumulator to another register and back.
                asm("vpdpbusd %4, %2, %0\n\tvpdpbusd %4, %3, %1"
                    : "+&v"(dots[r][0]), "+v"(dots[r][1])
                    : "v"(left), "v"(right), "v"(_mm512_set1_epi32(four)));
            }
        }
        slice += plane;
    } while (activations < end);
    // A whole byte is its low half plus 16 times its high half, so the high halves need no unpacking.
#pragma GCC unroll 16
    for (int r = 0; r < Rows; ++r)
        if (Bits == 4) dots[r][1] = _mm512_sub_epi32(dots[r][1], dots[r][0]);
}

}  // namespace pagecast
