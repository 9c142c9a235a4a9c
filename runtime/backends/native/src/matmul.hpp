// One tile of a fused matmul: its products and any adapters' updates, and then its bias, activation or gate, and residual.
#pragma once

#include "low_rank.hpp"
#include "row_steps.hpp"
#include "tile.hpp"

namespace pagecast {

PAGECAST_INLINE Floats gated(const FusedMatmul& matmul, Activation activation, Floats gate, Floats y) {
    if (activation != Activation::clamped_swiglu) {
        const Floats activated = activate(activation, gate);
        if (!matmul.up_limit) return y * activated;
        return min(splat(matmul.up_limit), max(splat(-matmul.up_limit), y)) * min(splat(matmul.gate_limit), activated);
    }
    const Floats limit = splat(7), clamped = min(limit, gate);  // as in graph/layers/experts.py
    return (min(limit, max(-limit, y)) + 1) * clamped * sigmoid(1.702f * clamped);
}

inline void multiply(const FusedMatmul& matmul, int tile, const Activations& input, int rows, Rows output, Rows residual,
                     const Updates& updates = {}, const Updates& gate_updates = {}) {
    const int first = tile * kTile;
    // These lines are a row apart, and often in another core's cache.
    for (int row = 0; row < rows; ++row) {
        prefetch<sizeof(Sums)>(output[row] + first);
        if (residual.data) prefetch<sizeof(Sums)>(residual[row] + first);
    }
    Sums sums[kPanelRows], gates[kPanelRows];
    multiply_tile(matmul.matrix, tile, input, rows, sums);
    const bool is_gated = matmul.gate.data;
    if (is_gated) multiply_tile(matmul.gate, tile, input, rows, gates);
    if (updates.factors) expand(updates, tile, sums);
    if (gate_updates.factors) expand(gate_updates, tile, gates);

    const Activation activation = matmul.activation;
    const int counts[2] = {matmul.matrix.outputs - first, matmul.matrix.outputs - first - kLanes};
    Floats biases[2] = {}, gate_biases[2] = {};
    for (int h = 0; matmul.bias && h < 2; ++h) biases[h] = load(matmul.bias + first + h * kLanes, counts[h]);
    for (int h = 0; matmul.gate_bias && h < 2; ++h) gate_biases[h] = load(matmul.gate_bias + first + h * kLanes, counts[h]);
    const auto finish = [&](auto is_whole) __attribute__((always_inline)) {
        for (int row = 0; row < rows; ++row) {
            PAGECAST_UNROLL
            for (int h = 0; h < 2; ++h) {
                const int column = first + h * kLanes, count = is_whole ? kLanes : std::max(counts[h], 0);
                Floats y = sums[row][h] + biases[h];
                y = is_gated ? gated(matmul, activation, gates[row][h] + gate_biases[h], y) : activate(activation, y);
                store(output[row] + column, residual.data ? y + load(residual[row] + column, count) : y, count);
            }
        }
    };
    counts[0] >= kTile ? finish(std::true_type()) : finish(std::false_type());
}

}  // namespace pagecast
