// Vectors of floats for the instruction set that this build targets, and the functions applied to them.
#pragma once

#ifdef __AVX512VNNI__
#include "isa_avx512.hpp"
#else
#include "isa_avx2.hpp"
#endif

namespace pagecast {

inline Floats load(const float* from) {
    Floats v;
    std::memcpy(&v, from, sizeof v);
    return v;
}
inline void store(float* to, Floats v) { std::memcpy(to, &v, sizeof v); }

// These two touch only the first `count` floats, for the ragged end of a row.
inline Floats load(const float* from, int count) {
    if (count >= kLanes) return load(from);
    Floats v = {};
    std::memcpy(&v, from, count * sizeof(float));
    return v;
}
inline void store(float* to, Floats v, int count) {
    if (count >= kLanes) store(to, v);
    else std::memcpy(to, &v, count * sizeof(float));
}

inline Floats abs(Floats v) { return max(v, -v); }

// e^x = 2^n * e^r with |r| <= ln(2) / 2, where six terms of the series leave a relative error of 2e-7.
inline Floats exp(Floats x) {
    using Words = int32_t __attribute__((vector_size(sizeof(Floats))));
    x = min(splat(80), max(splat(-80), x));
    const Ints n = to_ints(x * 1.44269504f);
    const Floats r = x - to_floats(n) * 0.693147181f;
    const Floats series = 1 + r * (1 + r * (1.f / 2 + r * (1.f / 6 + r * (1.f / 24 + r * (1.f / 120 + r * (1.f / 720))))));
    return series * (Floats)(((Words)n + 127) << 23);
}

inline Floats silu(Floats x) { return x / (1 + exp(-x)); }

// (1 + tanh(y)) / 2 is the sigmoid of 2y.
inline Floats gelu_tanh(Floats x) { return x / (1 + exp(-1.59576912f * (x + 0.044715f * x * x * x))); }

// erfc by formula 7.1.26 of Abramowitz and Stegun, which is within 1.5e-7.
inline Floats gelu_erf(Floats x) {
    const Floats size = abs(x), t = 1 / (1 + 0.3275911f * 0.707106781f * size);
    const Floats series = t * (0.254829592f + t * (-0.284496736f + t * (1.421413741f + t * (-1.453152027f + t * 1.061405429f))));
    return 0.5f * (x + size - size * series * exp(-0.5f * x * x));
}

}  // namespace pagecast
