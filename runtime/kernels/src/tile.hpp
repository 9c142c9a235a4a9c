// One tile of weights times a panel of rows. The same loop serves one row, a few, and prefill.
#pragma once

#include "activations.hpp"
#include "matrix.hpp"

namespace pagecast {

constexpr int kPanelRows = 128;  // a tile's sums then take a third of the first-level cache

using Sums = Floats[2];

template <int Bits, int Rows>
[[gnu::always_inline]] inline void add_entries(const Block& block, int group, const Values* values, const Term* terms, Sums* sums) {
    int32_t starts[Rows];
    Ints dots[Rows][2];
#pragma GCC unroll 16
    for (int r = 0; r < Rows; ++r) starts[r] = Bits == 8 ? terms[r].start : 0;
    dot<Bits>(block.slice, block.plane, reinterpret_cast<const int8_t*>(values), group, starts, dots);

    Floats scales[2], zero_points[2] = {};
    for (int h = 0; h < 2; ++h) {
        scales[h] = load_halves(block.tail + h * 2 * kLanes);
        if (Bits == 4) zero_points[h] = load_bytes(block.tail + 2 * kTile + h * kLanes);
    }
    if (Bits == 4) scales[1] *= 1 / kHighHalf, zero_points[1] *= kHighHalf;
#pragma GCC unroll 16
    for (int r = 0; r < Rows; ++r) {
        const Term term = terms[r];
#pragma GCC unroll 2
        for (int h = 0; h < 2; ++h) {
            const Floats product = Bits == 4 ? to_floats(dots[r][h]) - zero_points[h] * term.sum : to_floats(dots[r][h]);
            sums[term.row][h] += product * (scales[h] * term.scale);
        }
    }
}

// The number of rows must be a constant for their accumulators to stay in registers.
template <int Bits, int Rows = 1, class... Arguments>
[[gnu::always_inline]] inline void add_some_entries(int count, const Arguments&... arguments) {
    if (count == Rows) add_entries<Bits, Rows>(arguments...);
    else if constexpr (Rows < kRowsAtOnce) add_some_entries<Bits, Rows + 1>(count, arguments...);
}

template <int Bits>
void multiply_tile(const Matrix& m, int tile, const Activations& input, Sums* sums) {
    const int groups = group_count(m), group = m.group;
    Block block = block_at(m, tile, 0);
    const size_t to_next_slice = slice_step(m, Bits), to_next_tail = tail_step(m, Bits);
    for (int g = 0; g < groups; ++g, block.slice += to_next_slice, block.tail += to_next_tail) {
        prefetch_beyond<tail_bytes(Bits)>(block.tail);
        const int count = input.count(g);
        for (int done = 0; done < count;) {
            // Two even passes beat a full one and a short one, which would wait on its own results.
            const int left = count - done;
            const int now = left <= kRowsAtOnce ? left : left < 2 * kRowsAtOnce ? left / 2 : kRowsAtOnce;
            add_some_entries<Bits>(now, block, group, input.values(g) + done, input.terms(g) + done, sums);
            done += now;
        }
    }
}

inline void multiply_tile(const Matrix& m, int tile, const Activations& input, int rows, Sums* sums) {
    std::memset(sums, 0, rows * sizeof(Sums));
    m.bits == 8 ? multiply_tile<8>(m, tile, input, sums) : multiply_tile<4>(m, tile, input, sums);
}

}  // namespace pagecast
