// The typical magnitude against which outliers are detected. They would inflate an arithmetic mean, and escape.
#pragma once

#include "vectors/simd.hpp"

namespace pagecast {

// The geometric mean of magnitudes, within 6%. It averages the floats' bits, which are nearly their logarithms.
class GeometricMean {
public:
    // Smaller magnitudes count as `floor`.
    explicit GeometricMean(float floor) : floor_(splat(floor)) {}

    // Takes the lanes that are set in `mask`. A lane has room for 65,536 numbers.
    PAGECAST_INLINE void add(Floats x, Ints mask = ~Ints{}) {
        logs_ += ((Bits)max(abs(x), floor_) >> kDroppedBits) & (Bits)mask;
        counts_ -= mask;
    }

    PAGECAST_INLINE float value() const {
        const float mean = sum_of(to_floats((Ints)logs_)) / std::max(1.f, sum_of(to_floats(counts_)));
        return ((Floats)(to_ints(splat(mean)) << kDroppedBits))[0];
    }

private:
    static constexpr int kDroppedBits = 16;

    const Floats floor_;
    Bits logs_ = {};
    Ints counts_ = {};
};

}  // namespace pagecast
