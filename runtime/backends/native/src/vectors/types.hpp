// The vectors that every kernel is written in, as wide as this build's registers. GCC gives them the usual operators.
#pragma once

#include <cstdint>
#include <cstring>

#define PAGECAST_INLINE [[gnu::always_inline]] inline
#define PAGECAST_UNROLL _Pragma("GCC unroll 16")

namespace pagecast {

constexpr int kVectorBytes = PAGECAST_VECTOR_BITS / 8, kLanes = kVectorBytes / 4;

using Floats = float __attribute__((vector_size(kVectorBytes)));
using Ints = int32_t __attribute__((vector_size(kVectorBytes)));
using Bits = uint32_t __attribute__((vector_size(kVectorBytes)));
using Words = int16_t __attribute__((vector_size(kVectorBytes)));
using Bytes = int8_t __attribute__((vector_size(kVectorBytes)));

template <class Vector = Floats>
PAGECAST_INLINE Vector load(const void* from) {
    Vector v;
    std::memcpy(&v, from, sizeof v);
    return v;
}
template <class Vector>
PAGECAST_INLINE void store(void* to, Vector v) { std::memcpy(to, &v, sizeof v); }

}  // namespace pagecast
