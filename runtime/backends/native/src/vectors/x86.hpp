// The operations that need an intrinsic, on x86. neon.hpp has the same names.
#pragma once

#if PAGECAST_VECTOR_BITS == 512
#include "avx512.hpp"
#else
#include "avx2.hpp"
#endif

namespace pagecast {

// How far apart two threads' counters must lie, so that neither takes the other's cache line.
constexpr int kFalseSharingBytes = 64;
// Whether the hardware's own prefetcher stops at every page.
constexpr bool kPrefetcherStopsAtPages = true;

inline Floats splat(float value) { return PAGECAST_INTRINSIC(set1_ps)(value); }
// Four bytes, or two words, in every lane.
inline Ints splat_lane(const void* from) { return (Ints)PAGECAST_INTRINSIC(set1_epi32)(load<int32_t>(from)); }

// If either is NaN, these give `b`.
inline Floats max(Floats a, Floats b) { return PAGECAST_INTRINSIC(max_ps)(a, b); }
inline Floats min(Floats a, Floats b) { return PAGECAST_INTRINSIC(min_ps)(a, b); }
inline Floats sqrt(Floats v) { return PAGECAST_INTRINSIC(sqrt_ps)(v); }

// To the nearest, and on a tie to the even one.
inline Ints to_ints(Floats v) { return (Ints)PAGECAST_INTRINSIC(cvtps_epi32)(v); }
inline Floats to_floats(Ints v) { return PAGECAST_INTRINSIC(cvtepi32_ps)((Packed)v); }
PAGECAST_INLINE void store_halves(uint8_t* to, Floats v) { store(to, PAGECAST_INTRINSIC(cvtps_ph)(v, _MM_FROUND_TO_NEAREST_INT)); }

// The low four bits of each byte, or the high four.
PAGECAST_INLINE Ints nibbles(Ints bytes, bool high) { return bytes >> high * 4 & 0x0F0F0F0F; }

template <int Vectors>
struct Table {
    Packed val[Vectors];
};

// Each byte of `indices`, from 0 to 15, picks from the 16 bytes of `table` that it lies beside.
PAGECAST_INLINE Packed lookup_bytes(Packed table, Packed indices) { return PAGECAST_INTRINSIC(shuffle_epi8)(table, indices); }

// Tells the core that this is a spin loop.
PAGECAST_INLINE void spin_pause() { _mm_pause(); }

}  // namespace pagecast
