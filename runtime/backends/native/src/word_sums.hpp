// Without VNNI, widening each pair of products to 32 bits costs as much as making it. So eight are summed in 16 bits.
//
// A run is 16 inputs, and has two such sums, or sets: of inputs 0, 1, 4, 5 and so on, and of the rest. A set cannot
// overflow if its activations' magnitudes add up to little enough. That would make the activations coarser, but
// widening multiplies anyway, and so each set can have a scale of its own for nothing: a multiple of its group's.
#pragma once

#include <cmath>
#include <functional>

#include "chain.hpp"
#include "vectors/products.hpp"

namespace pagecast {

constexpr int kRunInputs = 16, kMaxMultiplier = 4096;
// Sets are coarse if their 127 steps reach over so many times the group's largest value.
constexpr float kMaxReach = 2.9f;

// For each set of an entry.
struct SetTerms {
    int16_t starts[4][2];  // cancel the weights' offset. On the way there, a sum may wrap
    int16_t multipliers[4][2];
};

// Unsigned weights lie within `reach` of `centre`. Every codebook keeps between -127 and 111.
struct WeightRange {
    int centre, reach;

    // Rounding may add half a step to each of the eight.
    constexpr float max_magnitudes() const { return INT16_MAX / reach - 4; }
};
constexpr WeightRange kInt8Range = {128, 128}, kCodeRange = {120, 119};

// Each lane gets `combine` of the values of its set, in run `run` of a group.
template <int Vectors, class Combine>
PAGECAST_INLINE Floats over_sets(const Floats (&values)[Vectors], int run, Combine combine) {
    const Floats first = values[run * kRunInputs / kLanes];
    Floats result = combine(first, kLanes == 8 ? values[2 * run + 1] : swap_lanes(first, 8));
    result = combine(result, swap_lanes(result, 4));
    return combine(result, swap_lanes(result, 1));
}

// The low 16 bits of each set's number, from a vector that `over_sets` gave.
PAGECAST_INLINE void store_sets(int16_t (&to)[2], Ints numbers) { to[0] = numbers[0], to[1] = numbers[2]; }

// The scales of a group's sets: each is `unit` times its multiplier.
template <int Vectors>
struct SetScales {
    static constexpr int kRuns = Vectors * kLanes / kRunInputs;

    // A scale also fits the sum of each two activations, whose products with unsigned weights must not saturate.
    PAGECAST_INLINE SetScales(const Floats (&values)[Vectors], WeightRange weights, float min_unit) : range(weights) {
        Floats sizes[Vectors], pairs[Vectors], reaches[kRuns], largest_sizes = {}, peaks = {}, widest = {}, squares = {};
        PAGECAST_UNROLL
        for (int v = 0; v < Vectors; ++v) {
            sizes[v] = abs(values[v]), largest_sizes = max(largest_sizes, sizes[v]);
            pairs[v] = max(sizes[v], abs(values[v] + swap_lanes(values[v], 1)));
        }
        PAGECAST_UNROLL
        for (int run = 0; run < kRuns; ++run) {
            const Floats largest = over_sets(pairs, run, [](Floats a, Floats b) { return max(a, b); });
            reaches[run] = max(largest, over_sets(sizes, run, std::plus()) * (127 / range.max_magnitudes()));
            peaks = max(peaks, largest), widest = max(widest, reaches[run]), squares += reaches[run] * reaches[run];
        }
        unit = std::max(std::max(widest[0], widest[2]) / 127 / kMaxMultiplier, min_unit);
        const float mean_reach = std::sqrt((squares[0] + squares[2]) / (2 * kRuns));
        peak = std::max({peaks[0], peaks[2], mean_reach}), are_coarse = mean_reach > kMaxReach * max_of(largest_sizes);
        PAGECAST_UNROLL
        for (int run = 0; run < kRuns; ++run)
            multipliers[run] = to_floats(to_ints(min(splat(kMaxMultiplier), reaches[run] * (1 / (127 * unit)) + 0.501f)));
    }

    const WeightRange range;
    Floats multipliers[kRuns];
    float unit;
    float peak;  // one scale for the whole group, with this at 127 steps, would be no finer
    bool are_coarse;  // as they are where all the values are about as large as each other
};

// Adds an entry's products with one run of a tile. `weights(quad, half)` gives those for four inputs.
template <bool HasOffset, class Weights>
PAGECAST_INLINE void add_run(Weights&& weights, const int8_t* activations, const SetTerms& sets, int run, Ints (&dots)[2]) {
    Words words[2];
    words[0] = words[1] = HasOffset ? (Words)splat_lane(sets.starts[run]) : Words{};
    PAGECAST_UNROLL
    for (int quad = 0; quad < 4; ++quad) {
        const Ints four = splat_lane(activations + kRunInputs * run + 4 * quad);
        PAGECAST_UNROLL
        for (int h = 0; h < 2; ++h) words[h] = wrapping_sum(words[h], pair_products(weights(quad, h), four)), keep_in_register(words[h]);
    }
    const Words multipliers = (Words)splat_lane(sets.multipliers[run]);
    add_word_products(dots[0], words[0], multipliers), add_word_products(dots[1], words[1], multipliers);
}

}  // namespace pagecast
