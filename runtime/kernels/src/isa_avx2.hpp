// AVX2: bytes are multiplied in pairs into 16-bit sums, which must be widened before they saturate.
#pragma once

#include <immintrin.h>

#include <cstdint>
#include <cstring>

#include "prefetch.hpp"

namespace pagecast {

constexpr int kLanes = 8;
constexpr int kRowsAtOnce = 4;  // two accumulators each, of 16 registers
constexpr int kWeightOffset = 0;
constexpr float kHighHalf = 1;

using Floats = __m256;
using Ints = __m256i;

inline Floats splat(float value) { return _mm256_set1_ps(value); }
inline Floats max(Floats a, Floats b) { return _mm256_max_ps(a, b); }
inline Floats min(Floats a, Floats b) { return _mm256_min_ps(a, b); }
inline Ints to_ints(Floats v) { return _mm256_cvtps_epi32(v); }
inline Floats to_floats(Ints v) { return _mm256_cvtepi32_ps(v); }
inline Floats load_halves(const uint8_t* from) { return _mm256_cvtph_ps(_mm_loadu_si128((const __m128i_u*)from)); }
inline Floats load_bytes(const uint8_t* from) { return to_floats(_mm256_cvtepu8_epi32(_mm_loadu_si64(from))); }

template <class Combine>
inline float reduce(Floats v, Combine combine) {
    v = combine(v, _mm256_permute2f128_ps(v, v, 1));
    v = combine(v, _mm256_permute_ps(v, 0x4E));
    return combine(v, _mm256_permute_ps(v, 0xB1))[0];
}
inline float sum_of(Floats v) { return reduce(v, [](Floats a, Floats b) { return a + b; }); }
inline float max_of(Floats v) { return reduce(v, max); }

inline void store_bytes(int8_t* to, Ints v) {
    const __m128i words = _mm_packs_epi32(_mm256_castsi256_si128(v), _mm256_extracti128_si256(v, 1));
    _mm_storeu_si64(to, _mm_packs_epi16(words, words));
}

inline Ints load_ints(const uint8_t* from) { return _mm256_loadu_si256((const __m256i_u*)from); }
inline Ints add_widened(Ints total, Ints words) {
    return _mm256_add_epi32(total, _mm256_madd_epi16(words, _mm256_set1_epi16(1)));
}
inline Ints splat_four(const int8_t* from) {
    int32_t four;
    std::memcpy(&four, from, 4);
    return _mm256_set1_epi32(four);
}

// The weights' signs move onto the activations, so that a pair is at most 2 * 128 * 127.
template <int Rows>
[[gnu::always_inline]] inline void add_int8(const uint8_t* slice, size_t plane, const int8_t* activations, Ints (&dots)[Rows][2]) {
#pragma GCC unroll 8
    for (int k = 0; k < 32; k += 4) {
        const uint8_t* const weights = slice + k / 8 * plane + k % 8 * 16;
        prefetch_beyond<64>(weights);
        const Ints values[2] = {load_ints(weights), load_ints(weights + 32)};
        const Ints sizes[2] = {_mm256_abs_epi8(values[0]), _mm256_abs_epi8(values[1])};
#pragma GCC unroll 4
        for (int r = 0; r < Rows; ++r) {
            const Ints four = splat_four(activations + 64 * r + k);
            for (int h = 0; h < 2; ++h) {
                dots[r][h] = add_widened(dots[r][h], _mm256_maddubs_epi16(sizes[h], _mm256_sign_epi8(four, values[h])));
                asm("" : "+x"(dots[r][h]));  // keeps GCC from reordering the sums, and spilling them
            }
        }
    }
}

// Eight pairs are at most 8 * 2 * 15 * 127, so 32 inputs are summed before widening.
template <int Rows>
[[gnu::always_inline]] inline void add_int4(const uint8_t* slice, size_t plane, const int8_t* activations, Ints (&dots)[Rows][2]) {
    const Ints nibble = _mm256_set1_epi8(15);
    Ints words[Rows][2] = {};
#pragma GCC unroll 8
    for (int k = 0; k < 32; k += 4) {
        const uint8_t* const weights = slice + k / 8 * plane + k % 8 * 8;
        if (k % 8 == 0) prefetch_beyond<64>(weights);
        const Ints both = load_ints(weights);
        const Ints values[2] = {both & nibble, _mm256_srli_epi16(both, 4) & nibble};
#pragma GCC unroll 4
        for (int r = 0; r < Rows; ++r) {
            const Ints four = splat_four(activations + 64 * r + k);
            for (int h = 0; h < 2; ++h) {
                words[r][h] = _mm256_add_epi16(words[r][h], _mm256_maddubs_epi16(values[h], four));
                asm("" : "+x"(words[r][h]));
            }
        }
    }
    for (int r = 0; r < Rows; ++r)
        for (int h = 0; h < 2; ++h) dots[r][h] = add_widened(dots[r][h], words[r][h]);
}

// dots[r] = starts[r] + a block's weights times row r of the activations, which lie 64 bytes apart.
template <int Bits, int Rows>
[[gnu::always_inline]] inline void dot(const uint8_t* slice, size_t plane, const int8_t* activations, int group,
                                       const int32_t (&starts)[Rows], Ints (&dots)[Rows][2]) {
    for (int r = 0; r < Rows; ++r) dots[r][0] = dots[r][1] = _mm256_set1_epi32(starts[r]);
    for (int k = 0; k < group; k += 32, slice += 4 * plane) {
        if constexpr (Bits == 8) add_int8(slice, plane, activations + k, dots);
        else add_int4(slice, plane, activations + k, dots);
    }
}

}  // namespace pagecast
