// Intel's matrix unit, which multiplies 16 rows of activations by half a block of weights in one instruction.
//
// These are in assembly because GCC's intrinsics do not say which memory they touch.
#pragma once

#include <sys/syscall.h>
#include <unistd.h>

#include "simd.hpp"

namespace pagecast::amx {

constexpr int kRows = 16;
using Dots = Ints[2][kRows];

// Linux lends the unit's registers only to a process that asks. An old kernel or a sandbox may refuse.
inline bool is_allowed() {
    constexpr int kRequestPermission = 0x1023, kTileData = 18;
    static const bool allowed = syscall(SYS_arch_prctl, kRequestPermission, kTileData) == 0;
    return allowed;
}

// Shapes the registers for groups of so many inputs. There are two banks, so that one can be stored while the other
// is multiplied: 0 and 1, or 2 and 3, hold dots, and 4 or 5 activations. 6 and 7 hold weights.
inline void configure(int group) {
    struct alignas(64) {
        uint8_t palette = 1, reserved[15] = {};
        uint16_t row_bytes[16] = {};
        uint8_t rows[16] = {};
    } shapes;
    for (int t = 0; t < 8; ++t) shapes.row_bytes[t] = t / 2 == 2 ? group : 64, shapes.rows[t] = t < 6 ? kRows : group / 4;
    asm volatile("ldtilecfg %0" : : "m"(shapes));
}

inline void release() { asm volatile("tilerelease"); }

template <int Register>
PAGECAST_INLINE void load_rows(const void* first, size_t stride) {
    asm volatile("tileloadd (%0,%1), %%tmm%c2" : : "r"(first), "r"(stride), "i"(Register) : "memory");
}

// `weights` has a pair of vectors for each four inputs.
PAGECAST_INLINE void load_weights(const Ints (*weights)[2]) {
    load_rows<6>(&weights[0][0], sizeof *weights), load_rows<7>(&weights[0][1], sizeof *weights);
}

template <bool SignedWeights, int Bank, int Half>
PAGECAST_INLINE void multiply_half() {
    asm volatile("tilezero %%tmm%c0" : : "i"(2 * Bank + Half));
    if constexpr (SignedWeights) asm volatile("tdpbssd %%tmm%c2, %%tmm%c1, %%tmm%c0" : : "i"(2 * Bank + Half), "i"(4 + Bank), "i"(6 + Half));
    else asm volatile("tdpbsud %%tmm%c2, %%tmm%c1, %%tmm%c0" : : "i"(2 * Bank + Half), "i"(4 + Bank), "i"(6 + Half));
}

// The loaded weights times kRows entries.
template <bool SignedWeights, class Entry>
PAGECAST_INLINE void multiply(bool bank, const Entry* values) {
    with_constant<1, 0>(bank, [&](auto index) __attribute__((always_inline)) {
        load_rows<4 + index.value>(values, sizeof *values);
        multiply_half<SignedWeights, index.value, 0>(), multiply_half<SignedWeights, index.value, 1>();
    });
}

PAGECAST_INLINE void store_dots(bool bank, Dots& dots) {
    with_constant<1, 0>(bank, [&](auto index) __attribute__((always_inline)) {
        asm volatile("tilestored %%tmm%c3, (%1,%2)\n tilestored %%tmm%c4, 1024(%1,%2)"
                     : "=m"(dots)
                     : "r"(dots), "r"(sizeof(Ints)), "i"(2 * index.value), "i"(2 * index.value + 1));
    });
}

}  // namespace pagecast::amx
