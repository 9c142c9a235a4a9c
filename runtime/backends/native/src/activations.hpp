// Quantising a matmul's input to int8 in groups.
//
// A few outliers cause most of the error of int8 activations, because they stretch their group's scale.
// So a group that holds one gets a second entry, for what rounding left over, which makes it 16-bit.
#pragma once

#include <atomic>
#include <cmath>
#include <vector>

#include "codebook.hpp"
#include "geometric_mean.hpp"
#include "products.hpp"

namespace pagecast {

// The peaks of the groups that have one entry, in times their row's typical magnitude: none exceeds the first, and
// their root mean square keeps to the second. Lower is slower and more precise.
constexpr float kMaxPeak = 40, kMaxRmsPeak = 20;

// Decides, from a row's first group to its last, which can do with one entry.
class NoiseBudget {
public:
    explicit NoiseBudget(float typical) : inverse_(1 / std::max(typical, 1e-30f)) {}

    // Whether a group with this peak fits what the earlier ones have left. If so, it is charged.
    bool admits(float peak) {
        remaining_ = std::min(remaining_ + kMaxRmsPeak * kMaxRmsPeak, kMaxPeak * kMaxPeak);
        const float cost = (peak * inverse_) * (peak * inverse_);
        if (cost > remaining_) return false;
        remaining_ -= cost;
        return true;
    }

private:
    float inverse_, remaining_ = kMaxPeak * kMaxPeak;
};

struct alignas(64) Int8Group {
    int8_t bytes[64];
};

// One entry's quantisation parameters.
struct GroupParams {
    float scale;
    float sum;
    int32_t start;  // cancels the offset of int8 weights
    int32_t row;
};

// A panel of rows, group by group. A group's entries are one for each row, then the second entries.
class Activations {
public:
    void reserve(int rows, int width) {
        const size_t groups = width / 32, entries = groups * (2 * rows + 1) + 16;  // AMX reads 16 at a time
        if (values_.size() < entries) values_.resize(entries);
        if (terms_.size() < entries) terms_.resize(entries);
        if (counts_.size() < groups) counts_ = std::vector<std::atomic<int>>(groups);
    }

    // Make ready for the rows of so many matmuls.
    void reset(int rows, const FusedMatmul* matmuls, int count, bool precise = false) {
        const Matrix& matrix = matmuls->matrix;
        const auto is_int8 = [](const FusedMatmul& m) { return multiplies_int8(m.matrix.encoding) || (m.gate.data && multiplies_int8(m.gate.encoding)); };
        width_ = matrix.inputs, group_ = matrix.group, rotates_ = matrix.encoding == Encoding::codes;
        has_int8_ = std::any_of(matmuls, matmuls + count, is_int8);
        precise_ = precise;
        stride_ = 2 * rows + 1;  // odd, so that groups do not compete for the same cache sets
        for (int g = 0; g < group_count(matrix); ++g) counts_[g].store(rows, std::memory_order_relaxed);
    }

    int count(int g) const { return counts_[g].load(std::memory_order_relaxed); }
    const Int8Group* values(int g) const { return &values_[g * stride_]; }
    const GroupParams* terms(int g) const { return &terms_[g * stride_]; }

    // Threads may set different rows at once. A row's entries depend on that row alone.
    void set_row(int row, const float* x) { group_ == 64 ? set_row<64 / kLanes>(row, x) : set_row<32 / kLanes>(row, x); }

private:
    template <int Vectors>
    void set_row(int row, const float* x) {
        // Without VNNI, two products are summed in 16 bits. That cannot saturate, even at int8 weights of 255,
        // if the scale also fits the sum of each two activations.
        const bool narrow = !kHasVnni && has_int8_;
        Floats magnitudes = {};
        for (int k = 0; k < width_; k += 2 * kLanes) magnitudes += abs(load(x + k)) + abs(load(x + k + kLanes));
        const float mean = sum_of(magnitudes) / width_;
        const bool finite = std::isfinite(mean);
        // Without a floor, the zeros that follow an activation function would make outliers of all the rest.
        GeometricMean typical(mean / 16);
        for (int k = 0; k < width_; k += kLanes) typical.add(load(x + k));
        NoiseBudget budget(typical.value());
        const float finer = narrow ? 1.f / 126 : 1.f / 252;  // rounding leaves up to half a step of each value
        for (int g = 0; g < width_ / group_; ++g, x += group_) {
            Floats part[Vectors], peaks = {};
            PAGECAST_UNROLL
            for (int v = 0; v < Vectors; ++v) part[v] = load(x + v * kLanes);
            if (rotates_) hadamard(part);
            PAGECAST_UNROLL
            for (int v = 0; v < Vectors; ++v) {
                peaks = max(peaks, abs(part[v]));
                if (narrow) peaks = max(peaks, abs(part[v] + swap_lanes(part[v], 1)));
            }
            const float peak = max_of(peaks), scale = finite ? std::max(peak / 127, 1e-30f) : NAN;
            quantise_group(part, scale, row, g * stride_ + row);
            if (precise_ || !budget.admits(peak)) quantise_group(part, scale * finer, row, g * stride_ + counts_[g].fetch_add(1, std::memory_order_relaxed));
        }
    }

    // Write an entry, and leave the remainder in `part`.
    template <int Vectors>
    PAGECAST_INLINE void quantise_group(Floats (&part)[Vectors], float scale, int row, int entry) {
        const float inverse = 1 / scale;
        Floats sums = {};
        int8_t* const bytes = values_[entry].bytes;
        PAGECAST_UNROLL
        for (int v = 0; v < Vectors; ++v) {
            const Ints rounded = to_ints(part[v] * inverse);
            store_bytes(bytes + v * kLanes, rounded);
            sums += to_floats(rounded);
            part[v] -= to_floats(rounded) * scale;
        }
        const float sum = sum_of(sums);
        terms_[entry] = {scale, sum, std::isnan(scale) ? 0 : -kWeightOffset * int32_t(sum), row};
    }

    std::vector<Int8Group> values_;
    std::vector<GroupParams> terms_;
    std::vector<std::atomic<int>> counts_;
    int width_ = 0, group_ = 0, stride_ = 0;
    bool precise_ = false, has_int8_ = false, rotates_ = false;
};

}  // namespace pagecast
