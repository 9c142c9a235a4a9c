// The float arithmetic that every kernel is written in, over one instruction set's operations.
#pragma once

#include <algorithm>
#include <type_traits>

#ifdef __aarch64__
#include "neon.hpp"
#else
#include "x86.hpp"
#endif

namespace pagecast {

constexpr int kCacheLine = 64;
constexpr float kLog2E = 1.44269504f;

template <class Number>
constexpr Number divide_up(Number count, int step) { return (count + step - 1) / step; }
template <class Number>
constexpr Number round_up(Number count, int step) { return divide_up(count, step) * step; }

// These two touch only the first `count` floats, for the ragged end of a row.
PAGECAST_INLINE Floats load(const float* from, int count) {
    if (count >= kLanes) return load(from);
    Floats v = {};
    std::memcpy(&v, from, std::max(count, 0) * sizeof(float));
    return v;
}
PAGECAST_INLINE void store(float* to, Floats v, int count) {
    if (count >= kLanes) store(to, v);
    else std::memcpy(to, &v, count * sizeof(float));
}

inline Ints lane_numbers() {
    static constexpr int32_t kNumbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return load<Ints>(kNumbers);
}

inline Floats abs(Floats v) { return (Floats)((Ints)v & 0x7FFFFFFF); }

template <class Combine>
inline float reduce(Floats v, Combine combine) {
    PAGECAST_UNROLL
    for (int bit = kLanes / 2; bit; bit /= 2) v = combine(v, swap_lanes(v, bit));
    return v[0];
}

// Rows become columns: for each bit, the two halves that differ in it between row and lane swap places.
PAGECAST_INLINE void transpose(Floats (&square)[kLanes]) {
    PAGECAST_UNROLL
    for (int bit = 1; bit < kLanes; bit *= 2) {
        const Ints is_upper = (lane_numbers() & bit) != 0;
        PAGECAST_UNROLL
        for (int row = 0; row < kLanes; ++row) {
            if (row & bit) continue;
            const Floats a = square[row], b = square[row | bit];
            square[row] = is_upper ? swap_lanes(b, bit) : a, square[row | bit] = is_upper ? b : swap_lanes(a, bit);
        }
    }
}

inline float sum_of(Floats v) { return reduce(v, [](Floats a, Floats b) { return a + b; }); }
inline float max_of(Floats v) { return reduce(v, [](Floats a, Floats b) { return max(a, b); }); }
inline float min_of(Floats v) { return -max_of(-v); }

inline Floats load_bytes(const uint8_t* from) { return to_floats((Ints)widen_bytes(from)); }
inline Floats load_bfloats(const uint8_t* from) { return (Floats)((Bits)widen_words(from) << 16); }
inline void store_bytes(int8_t* to, Ints v) { store_bytes(to, (Packed)v); }

// Into the second-level cache, which can wait for more lines at once than the first, or with IntoL1 into the first.
template <int Size, bool IntoL1 = false>
PAGECAST_INLINE void prefetch(const void* from) {
    PAGECAST_UNROLL
    for (int line = 0; line < Size; line += kCacheLine) __builtin_prefetch(static_cast<const char*>(from) + line, 0, IntoL1 ? 3 : 2);
}

// Calls `work` with `count`, from Count to Max, as a type. Only a constant number of sums can stay in registers.
template <int Max, int Count = 1, class Work>
PAGECAST_INLINE void with_constant(int count, Work&& work) {
    if (count == Count) work(std::integral_constant<int, Count>());
    else if constexpr (Count < Max) with_constant<Max, Count + 1>(count, work);
}

// An initialiser would keep the sums in memory.
template <class Vector, int Rows, int Columns>
PAGECAST_INLINE void clear(Vector (&sums)[Rows][Columns], Vector start = Vector()) {
    PAGECAST_UNROLL
    for (int r = 0; r < Rows; ++r) {
        PAGECAST_UNROLL
        for (int c = Columns - 1; c >= 0; --c) sums[r][c] = start;
    }
}

// How many of `left` rows to take now. Even passes beat full ones and a short one, which stalls on the latency of its sums.
constexpr int balanced_batch(int left, int limit) { return left <= limit ? left : left < 2 * limit ? left / 2 : limit; }

// 2^x = 2^n * 2^r with |r| <= 1/2, for x within 126 of 0. The series' relative error is 2e-7 at
// degree 6, and 8e-4 at degree 3.
template <int Degree = 6>
PAGECAST_INLINE Floats exp2(Floats x) {
    constexpr float kTerms[] = {1, 0.693147181f, 0.240226507f, 0.0555041087f, 0.00961812911f, 0.00133335581f, 0.000154035304f};
    constexpr float kRounder = (3 << 22) + 127;  // adding it leaves the exponent of 2^n in the low bits
    const Floats rounded = x + kRounder, r = x - (rounded - kRounder);
    Floats series = splat(kTerms[Degree]);
    PAGECAST_UNROLL
    for (int power = Degree - 1; power >= 0; --power) series = series * r + kTerms[power];
    return series * (Floats)((Bits)rounded << 23);
}

inline Floats exp(Floats x) { return exp2(min(splat(80), max(splat(-80), x)) * kLog2E); }
inline Floats tanh(Floats x) { return 1 - 2 / (1 + exp(2 * x)); }
inline Floats sigmoid(Floats x) { return 1 / (1 + exp(-x)); }

// log(1 + e) = 2 atanh(e / (2 + e)), whose series is within 1e-7 after seven terms for e up to 1.
inline Floats softplus(Floats x) {
    const Floats e = exp(-abs(x)), ratio = e / (2 + e);
    Floats series = {};
    for (int odd = 13; odd > 0; odd -= 2) series = series * ratio * ratio + 1.f / odd;
    return max(Floats{}, x) + 2 * ratio * series;
}

inline Floats silu(Floats x) { return x / (1 + exp(-x)); }

// (1 + tanh(y)) / 2 is the sigmoid of 2y.
inline Floats gelu_tanh(Floats x) { return x / (1 + exp(-1.59576912f * (x + 0.044715f * x * x * x))); }

// The normal tail by formula 26.2.19 of Abramowitz and Stegun, which is within 1.5e-7 and needs no exponential.
inline Floats gelu_erf(Floats x) {
    const Floats z = min(splat(8), abs(x));
    Floats power = 1 + z * (0.049867347f + z * (0.0211410061f + z * (0.0032776263f + z * (0.0000380036f + z * (0.0000488906f + z * 0.000005383f)))));
    PAGECAST_UNROLL
    for (int squarings = 0; squarings < 4; ++squarings) power *= power;
    return max(Floats{}, x) - 0.5f * z / power;
}

}  // namespace pagecast
