// The operations that need an intrinsic, on 64-bit ARM. x86.hpp and avx2.hpp have the same names, and say what each does.
#pragma once

#include <arm_neon.h>

#include <type_traits>

#include "types.hpp"

namespace pagecast {

constexpr int kRegisters = 32;
constexpr int kFalseSharingBytes = 128;  // a cache line of Apple's cores
constexpr bool kPrefetcherStopsAtPages = false;

using Packed = uint8x16_t;

inline Floats splat(float value) { return vdupq_n_f32(value); }
inline Ints splat_lane(const void* from) { return vdupq_n_s32(load<int32_t>(from)); }
inline Floats swap_lanes(Floats v, int bit) { return bit == 1 ? vrev64q_f32(v) : vextq_f32(v, v, 2); }

// Of NEON's own instructions for these, one keeps either operand's NaN and the other neither's.
inline Floats max(Floats a, Floats b) { return a > b ? a : b; }
inline Floats min(Floats a, Floats b) { return a < b ? a : b; }
inline Floats sqrt(Floats v) { return vsqrtq_f32(v); }

inline Ints to_ints(Floats v) { return vcvtnq_s32_f32(v); }
inline Floats to_floats(Ints v) { return vcvtq_f32_s32(v); }
inline Floats load_halves(const uint8_t* from) { return vcvt_f32_f16(vreinterpret_f16_u8(vld1_u8(from))); }
PAGECAST_INLINE void store_halves(uint8_t* to, Floats v) { vst1_u8(to, vreinterpret_u8_f16(vcvt_f16_f32(v))); }

PAGECAST_INLINE Ints nibbles(Ints bytes, bool high) { return (Ints)(high ? (Packed)bytes >> 4 : (Packed)bytes & 15); }
PAGECAST_INLINE Packed lookup_bytes(Packed table, Packed indices) { return vqtbl1q_u8(table, indices); }
inline Packed repeat_16_bytes(const int8_t* from) { return (Packed)vld1q_s8(from); }

// A table of 32 or 64 bytes must lie in neighbouring registers, where only these types keep it.
struct OneVector {
    Packed val[1];
};
template <int Vectors>
using Table = std::conditional_t<Vectors == 4, uint8x16x4_t, std::conditional_t<Vectors == 2, uint8x16x2_t, OneVector>>;

// x86 has none of the next three, and selects among lookups in 16 bytes.
PAGECAST_INLINE Packed lookup_bytes(const Table<2>& table, Packed indices) { return vqtbl2q_u8(table, indices); }
PAGECAST_INLINE Packed lookup_bytes(const Table<4>& table, Packed indices) { return vqtbl4q_u8(table, indices); }
// Each byte keeps its top `count` bits, from 1 to 4, and takes the rest from the top of the same byte of `below`.
PAGECAST_INLINE Packed join_bits(Packed upper, int count, Ints below) {
    const Packed lower = (Packed)below;
    return count == 1 ? vsriq_n_u8(upper, lower, 1) : count == 2 ? vsriq_n_u8(upper, lower, 2) : count == 3 ? vsriq_n_u8(upper, lower, 3) : vsriq_n_u8(upper, lower, 4);
}

inline Packed widen_words(const uint8_t* from) { return (Packed)vmovl_u16(vreinterpret_u16_u8(vld1_u8(from))); }
// One lookup, in which an index past the table gives zero, where widening would take two shifts.
inline Packed widen_bytes(const uint8_t* from) {
    Packed four;
    asm("ldr %s0, %1" : "=w"(four) : "m"(*reinterpret_cast<const uint8_t(*)[4]>(from)));  // GCC would also clear the register
    return lookup_bytes(four, (Packed)Bits{0xFFFFFF00, 0xFFFFFF01, 0xFFFFFF02, 0xFFFFFF03});
}

inline Packed narrow(Packed a, Packed b) { return (Packed)vqmovn_high_s32(vqmovn_s32((int32x4_t)a), (int32x4_t)b); }
inline void store_bytes(int8_t* to, Packed v) { store(to, ((Bits)lookup_bytes(v, (Packed)Bits{0x0C080400}))[0]); }

// YIELD takes no time on these cores, and this about as long as x86's PAUSE.
PAGECAST_INLINE void spin_pause() { asm volatile("isb"); }

}  // namespace pagecast
