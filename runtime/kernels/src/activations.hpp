// Normalising a matmul's input, and quantising it to int8 in groups.
//
// A few outliers cause most of the error of int8 activations, because they stretch their group's scale.
// So a group that holds one gets a second entry, for what rounding left over, which makes it 16-bit.
#pragma once

#include <atomic>
#include <cmath>
#include <memory>
#include <vector>

#include "chain.hpp"
#include "simd.hpp"

namespace pagecast {

// How many times its row's mean magnitude makes a value an outlier. Lower is slower and more precise.
constexpr float kOutlier = 24;

struct alignas(64) Values {
    int8_t bytes[64];
};

// What goes with one entry's values.
struct Term {
    float scale;
    float sum;
    int32_t start;  // cancels the offset of int8 weights
    int32_t row;
};

// A panel of rows, group by group. A group's entries are one for each row, then the second entries.
class Activations {
public:
    void reset(int rows, int width, int group) {
        width_ = width, group_ = group;
        stride_ = 2 * rows + 1;  // odd, so that groups do not compete for the same cache sets
        const size_t groups = width / group;
        if (values_.size() < groups * stride_) values_.resize(groups * stride_), terms_.resize(groups * stride_);
        if (counts_.size() < groups) counts_ = std::vector<std::atomic<int>>(groups);
        for (size_t g = 0; g < groups; ++g) counts_[g].store(rows, std::memory_order_relaxed);
    }

    int count(int g) const { return counts_[g].load(std::memory_order_relaxed); }
    const Values* values(int g) const { return &values_[g * stride_]; }
    const Term* terms(int g) const { return &terms_[g * stride_]; }

    // Threads may set different rows at once. A row's entries depend on that row alone.
    void set_row(int row, const float* x) { group_ == 64 ? set_row<64 / kLanes>(row, x) : set_row<32 / kLanes>(row, x); }

private:
    template <int Vectors>
    void set_row(int row, const float* x) {
        Floats sizes = {};
        for (int k = 0; k < width_; k += 2 * kLanes) sizes += abs(load(x + k)) + abs(load(x + k + kLanes));
        const float outlier = kOutlier * sum_of(sizes) / width_;
        const bool finite = std::isfinite(outlier);
        for (int g = 0; g < width_ / group_; ++g, x += group_) {
            Floats part[Vectors], peaks = {};
#pragma GCC unroll 8
            for (int v = 0; v < Vectors; ++v) peaks = max(peaks, abs(part[v] = load(x + v * kLanes)));
            const float peak = max_of(peaks), scale = finite ? std::max(peak / 127, 1e-30f) : NAN;
            round_off(part, scale, row, g * stride_ + row);
            if (peak > outlier)
                round_off(part, scale / 252, row, g * stride_ + counts_[g].fetch_add(1, std::memory_order_relaxed));
        }
    }

    // Write an entry, and leave the remainder in `part`.
    template <int Vectors>
    void round_off(Floats (&part)[Vectors], float scale, int row, int entry) {
        const float inverse = 1 / scale;
        Floats sums = {};
        int8_t* const bytes = values_[entry].bytes;
#pragma GCC unroll 8
        for (int v = 0; v < Vectors; ++v) {
            const Ints rounded = to_ints(part[v] * inverse);
            store_bytes(bytes + v * kLanes, rounded);
            sums += to_floats(rounded);
            part[v] -= to_floats(rounded) * scale;
        }
        const float sum = sum_of(sums);
        terms_[entry] = {scale, sum, std::isnan(scale) ? 0 : -kWeightOffset * int32_t(sum), row};
    }

    std::vector<Values> values_;
    std::vector<Term> terms_;
    std::vector<std::atomic<int>> counts_;
    int width_ = 0, group_ = 0, stride_ = 0;
};

inline void normalise(const Step& step, const float* x, int width, float* to) {
    Floats sums = {}, squares = {};
    if (step.front == Front::layer_norm)
        for (int k = 0; k < width; k += kLanes) sums += load(x + k);
    const float mean = sum_of(sums) / width;
    for (int k = 0; k < width; k += kLanes) squares += (load(x + k) - mean) * (load(x + k) - mean);
    const float factor = 1 / std::sqrt(sum_of(squares) / width + step.epsilon);
    for (int k = 0; k < width; k += kLanes) {
        const Floats scaled = (load(x + k) - mean) * factor * load(step.gain + k);
        store(to + k, step.shift ? scaled + load(step.shift + k) : scaled);
    }
}

}  // namespace pagecast
