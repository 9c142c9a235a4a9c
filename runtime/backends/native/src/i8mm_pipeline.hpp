// A tile of weights times many rows by ARM's matrix multiply. The sums are those of its dot product, bit for bit.
#pragma once

#include "operands.hpp"
#include "vectors/i8mm.hpp"

namespace pagecast {

// Each block is unpacked and rearranged once, into the first-level cache, for all the entries.
template <Encoding Form>
class MatrixPipeline {
public:
    // Fewer rows do not repay the rearranging.
    static bool takes(int rows) { return rows >= 8; }

    PAGECAST_INLINE MatrixPipeline(int group, Sums* sums) : group_(group), sums_(sums) {}

    PAGECAST_INLINE void add(const Block& block, const Int8Group* values, const GroupParams* terms, int count) {
        for (int slice = 0; slice < group_ / 8; ++slice) {
            const uint8_t* const from = slice_at<slice_bytes(Form)>(block, slice);
            Ints first[2], next[2];
            load_quad<Form>(from, 0, first), load_quad<Form>(from, 1, next);
            i8mm::arrange(first, next, weights_[slice]);
        }
        const Scales<Form> scales(block.tail);
        int done = 0;
        for (; done + kRows <= count; done += kRows) add_entries<kRows>(scales, values + done, terms + done);
        with_constant<kRows - 1>(count - done, [&](auto rows) __attribute__((always_inline)) { add_entries<rows.value>(scales, values + done, terms + done); });
    }

    void finish() {}

private:
    static constexpr int kRows = 8;  // their sums take half the registers

    // With an odd number of rows, the entry after the last is multiplied too, and dropped.
    template <int Rows>
    PAGECAST_INLINE void add_entries(const Scales<Form>& scales, const Int8Group* values, const GroupParams* terms) const {
        i8mm::Dots dots[divide_up(Rows, 2)];
        clear(dots, Ints{} + kDotBias);
        int k = 0;
        do {
            PAGECAST_UNROLL
            for (int r = 0; r < Rows; r += 2) i8mm::multiply(dots[r / 2], weights_ + k / 8, values[r].bytes + k, values[r + 1].bytes + k);
        } while ((k += 16) < group_);
        PAGECAST_UNROLL
        for (int r = 0; r < Rows; ++r) scales.add({i8mm::of_row(dots[r / 2], r % 2, 0), i8mm::of_row(dots[r / 2], r % 2, 1)}, terms[r], sums_);
    }

    const int group_;
    Sums* const sums_;
    i8mm::Weights weights_[64 / 8];
};

}  // namespace pagecast
