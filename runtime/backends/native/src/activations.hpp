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
#include "word_sums.hpp"

namespace pagecast {

// The peaks of the groups that have one entry, in times their row's typical magnitude: none exceeds the first, and
// their root mean square keeps to the second. Lower is slower and more precise.
constexpr float kMaxPeak = 40, kMaxRmsPeak = 20;
// A rotation spreads an outlier evenly over its group, which is the worst case for sets. With this share of those
// limits, they cost no more KL than one scale for the group would.
constexpr float kRotatedSetsBudget = 0.65f;
// Unrotated sets are finer than one scale for the group. With this share, ARM's KL in int8 is within a tenth of theirs.
constexpr float kInt8Budget = kIsNarrow ? 0.55f : 1;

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
    int32_t start;  // cancels the offset of int8 weights, or what its sets have left of that
    int32_t row;
};

// A panel of rows, group by group. A group's entries are one for each row, then the second entries.
class Activations {
public:
    void reserve(int rows, int width) {
        const size_t groups = width / 32, entries = groups * (2 * rows + 1) + 16;  // a matrix unit reads up to 16 at a time
        if (values_.size() < entries) values_.resize(entries);
        if (terms_.size() < entries) terms_.resize(entries);
        if (!kHasDots && sets_.size() < entries) sets_.resize(entries);
        if (second_entries_.size() < groups * rows) second_entries_.resize(groups * rows);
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
    // Whether the entries are in the sets of word_sums.hpp.
    bool has_sets() const { return !kHasDots && has_int8_; }
    const SetTerms* sets(int g) const { return &sets_[g * stride_]; }

    // Threads may set different rows at once. A row's entries depend on that row alone.
    void set_row(int row, const float* x) { group_ == 64 ? set_row<64 / kLanes>(row, x) : set_row<32 / kLanes>(row, x); }

    // The same, from a row that `other` has quantised for matmuls like these.
    void copy_row(int row, const Activations& other, int other_row) {
        const auto copy = [&](int to, int from) {
            values_[to] = other.values_[from], terms_[to] = other.terms_[from], terms_[to].row = row;
            if (has_sets()) sets_[to] = other.sets_[from];
        };
        for (int g = 0, groups = width_ / group_; g < groups; ++g) {
            copy(g * stride_ + row, g * other.stride_ + other_row);
            if (const int second = other.second_entries_[other_row * groups + g]; second != kNone) copy(new_entry(g), second);
        }
    }

private:
    static constexpr float kMinScale = 1e-30f;

    int new_entry(int g) { return g * stride_ + counts_[g].fetch_add(1, std::memory_order_relaxed); }

    template <int Vectors>
    void set_row(int row, const float* x) {
        Floats magnitudes = {};
        for (int k = 0; k < width_; k += 2 * kLanes) magnitudes += abs(load(x + k)) + abs(load(x + k + kLanes));
        const float mean = sum_of(magnitudes) / width_;
        const float poison = std::isfinite(mean) ? 1 : NAN;
        // Without a floor, the zeros that follow an activation function would make outliers of all the rest.
        GeometricMean typical(mean / 16);
        for (int k = 0; k < width_; k += kLanes) typical.add(load(x + k));
        NoiseBudget budget(typical.value() * (rotates_ ? (has_sets() ? kRotatedSetsBudget : 1) : has_int8_ ? kInt8Budget : 1));
        for (int g = 0, groups = width_ / group_; g < groups; ++g, x += group_) {
            Floats part[Vectors];
            PAGECAST_UNROLL
            for (int v = 0; v < Vectors; ++v) part[v] = load(x + v * kLanes);
            if (rotates_) hadamard(part);
            int32_t& second = second_entries_[row * groups + g];
            const auto takes_two = [&](float peak, bool are_coarse = false) { return (second = precise_ || are_coarse || !budget.admits(peak) ? new_entry(g) : kNone) != kNone; };
            if (has_sets()) {
                SetScales<Vectors> scales(part, rotates_ ? kCodeRange : kInt8Range, kMinScale);
                quantise_sets(part, scales, scales.unit * poison, row, g * stride_ + row);
                if (takes_two(scales.peak, scales.are_coarse)) quantise_sets(part, scales, scales.unit * poison / 62, row, second);
            } else {
                Floats peaks = {};
                PAGECAST_UNROLL
                for (int v = 0; v < Vectors; ++v) peaks = max(peaks, abs(part[v]));
                const float peak = max_of(peaks), scale = std::max(peak / 127, kMinScale) * poison;
                quantise_group(part, scale, row, g * stride_ + row);
                if (takes_two(peak)) quantise_group(part, scale * (1.f / 252), row, second);  // rounding leaves up to half a step
            }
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

    // The same, with a scale for each set.
    template <int Vectors>
    PAGECAST_INLINE void quantise_sets(Floats (&part)[Vectors], const SetScales<Vectors>& scales, float unit, int row, int entry) {
        Floats steps[Vectors], sums = {};
        PAGECAST_UNROLL
        for (int v = 0; v < Vectors; ++v) {
            const Floats scale = scales.multipliers[v * kLanes / kRunInputs] * unit;
            const Ints rounded = to_ints(part[v] * (1 / scale));
            store_bytes(values_[entry].bytes + v * kLanes, rounded);
            part[v] -= (steps[v] = to_floats(rounded)) * scale;
        }
        PAGECAST_UNROLL
        for (int run = 0; run < scales.kRuns; ++run) {
            const Floats of_sets = over_sets(steps, run, std::plus());
            store_sets(sets_[entry].starts[run], to_ints(of_sets * -float(scales.range.centre)));
            store_sets(sets_[entry].multipliers[run], to_ints(scales.multipliers[run]));
            sums += of_sets * scales.multipliers[run];
        }
        const float sum = sums[0] + sums[2];
        terms_[entry] = {unit, sum, std::isnan(unit) ? 0 : (scales.range.centre - kWeightOffset) * int32_t(sum), row};
    }

    std::vector<Int8Group> values_;
    std::vector<GroupParams> terms_;
    std::vector<SetTerms> sets_;
    std::vector<int32_t> second_entries_;  // for each row, for each group; or kNone
    std::vector<std::atomic<int>> counts_;
    int width_ = 0, group_ = 0, stride_ = 0;
    bool precise_ = false, has_int8_ = false, rotates_ = false;
};

}  // namespace pagecast
