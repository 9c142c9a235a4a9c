// LoRA beside a fused matmul. Rows that share an adapter are shrunk by its A together, while the others are being
// quantised, and each tile then adds their product with its part of B. So an adapter that no row uses costs nothing.
//
// Factors are in bf16, two to a lane:
//     A  for each kLanes ranks, for each two inputs, a vector
//     B  for each tile, for each rank, a vector of the outputs c and c + kLanes
#pragma once

#include <vector>

#include "buffer.hpp"
#include "row_steps.hpp"
#include "tile.hpp"

namespace pagecast {

constexpr int kGroupRows = 4;

// Rows of a panel that have the same adapter.
struct RowGroup {
    int adapter, count;
    int rows[kGroupRows];
};

// The groups of a panel's rows. Those of one adapter follow one another.
class RowGroups {
public:
    // `numbers` count the adapters from 1. A row with any other number is the base's.
    void assign(const float* numbers, int rows, int adapters) {
        int order[kPanelRows], used = 0;
        for (int row = 0; row < rows; ++row)
            if (numbers[row] >= 1 && numbers[row] <= adapters) order[used++] = int(numbers[row] - 1) * kPanelRows + row;
        std::sort(order, order + used);
        count_ = 0;
        for (int i = 0; i < used; ++i) {
            const int adapter = order[i] / kPanelRows;
            if (!count_ || groups_[count_ - 1].adapter != adapter || groups_[count_ - 1].count == kGroupRows) groups_[count_++] = {adapter, 0};
            RowGroup& group = groups_[count_ - 1];
            group.rows[group.count++] = order[i] % kPanelRows;
        }
    }

    int size() const { return count_; }
    const RowGroup* begin() const { return groups_; }
    const RowGroup* end() const { return groups_ + count_; }

private:
    RowGroup groups_[kPanelRows];
    int count_ = 0;
};

// One matrix's updates in a panel: each adapter's factors, and each row's product with A.
struct Updates {
    const LowRank* factors = nullptr;
    const RowGroups* groups = nullptr;
    Rows shrunk;
};

// A step's matrices are numbered with each matmul's gate after its own.
inline const LowRank* factors_of(const Step& step, int matrix) {
    return matrix % 2 ? step.matmuls[matrix / 2].gate_updates : step.matmuls[matrix / 2].updates;
}

// The room that a row's product with any A of the step takes.
inline int shrunk_width(const Step& step) {
    int rank = 0;
    for (int matrix = 0; step.adapters && matrix < 2 * step.matmul_count; ++matrix)
        for (int adapter = 0; factors_of(step, matrix) && adapter < step.adapters; ++adapter) rank = std::max(rank, factors_of(step, matrix)[adapter].rank);
    return round_up(rank, kLanes);
}

// Adds a vector of pairs, times a number for each of the two and for each row.
template <int Count, int SecondAt>
PAGECAST_INLINE void add_pairs(const uint32_t* pairs, const float* const (&numbers)[Count], int at, Floats (&sums)[Count][2]) {
    const Bits both = load<Bits>(pairs);
    const Floats first = (Floats)(both << 16), second = (Floats)(both & 0xFFFF0000);
    PAGECAST_UNROLL
    for (int r = 0; r < Count; ++r) sums[r][0] += first * numbers[r][at], sums[r][1] += second * numbers[r][at + SecondAt];
}

// `inputs` has the group's rows, in its order.
inline void shrink(const Updates& updates, const RowGroup& group, const float* const* inputs, int width) {
    const LowRank& factors = updates.factors[group.adapter];
    with_constant<kGroupRows>(group.count, [&](auto count) {
        const float* x[count.value];
        std::copy_n(inputs, count.value, x);
        const uint32_t* pairs = factors.a;
        for (int first = 0; first < factors.rank; first += kLanes) {
            Floats sums[count.value][2];
            clear(sums);
            for (int k = 0; k < width; k += 2, pairs += kLanes) {
                prefetch<kCacheLine>(pairs + 1024);
                add_pairs<count.value, 1>(pairs, x, k, sums);
            }
            PAGECAST_UNROLL
            for (int r = 0; r < count.value; ++r) store(updates.shrunk[group.rows[r]] + first, sums[r][0] + sums[r][1]);
        }
    });
}

// Adds a tile of the updates to the base's products, and meanwhile fetches the next tile's B.
inline void expand(const Updates& updates, int tile, Sums* totals) {
    for (const RowGroup& group : *updates.groups) {
        const LowRank& factors = updates.factors[group.adapter];
        const int rank = factors.rank;
        with_constant<kGroupRows>(rank ? group.count : 0, [&](auto count) {
            const float* shrunk[count.value];
            Floats sums[count.value][2];
            PAGECAST_UNROLL
            for (int r = 0; r < count.value; ++r) {
                shrunk[r] = updates.shrunk[group.rows[r]];
                sums[r][0] = totals[group.rows[r]][0], sums[r][1] = totals[group.rows[r]][1];
            }
            const uint32_t* pairs = factors.b + size_t(tile) * rank * kLanes;
            for (int k = 0; k < rank; ++k, pairs += kLanes) {
                prefetch<kCacheLine>(pairs + rank * kLanes);
                add_pairs<count.value, 0>(pairs, shrunk, k, sums);
            }
            PAGECAST_UNROLL
            for (int r = 0; r < count.value; ++r) totals[group.rows[r]][0] = sums[r][0], totals[group.rows[r]][1] = sums[r][1];
        });
    }
}

}  // namespace pagecast
