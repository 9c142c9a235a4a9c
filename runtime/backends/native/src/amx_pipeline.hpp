// A tile of weights times many rows on the matrix unit. The sums are those of VNNI, bit for bit.
#pragma once

#include "operands.hpp"
#include "vectors/amx.hpp"

namespace pagecast {

// The unit's results come late, so three runs of entries are under way at once: one is multiplied, the one
// before is stored, and the one before that is scaled.
template <Encoding Form>
class MatrixPipeline {
public:
    // Fewer rows do not repay loading its registers.
    static bool takes(int rows) { return rows >= 12 && amx::is_allowed(); }

    PAGECAST_INLINE MatrixPipeline(int group, Sums* sums) : group_(group), sums_(sums) { amx::configure(group); }

    PAGECAST_INLINE void add(const Block& block, const Int8Group* values, const GroupParams* terms, int count) {
        Ints weights[64 / 4][2];
        for (int quad = 0; quad < group_ / 4; quad += 2) {
            const uint8_t* const slice = block.slice + quad / 2 * block.plane;
            if (Form != Encoding::codes) prefetch_weights<slice_bytes(Form)>(slice, block.planes);
            PAGECAST_UNROLL
            for (int q = 0; q < 2; ++q) {
                Ints pair[2];
                load_quad<Form>(slice, q, pair);
                weights[quad + q][0] = pair[0] ^ kOffsets, weights[quad + q][1] = pair[1] ^ kOffsets;
            }
        }
        for (int done = 0; done < count; done += amx::kRows) {
            if (!done) amx::load_weights(weights);
            amx::multiply<multiplies_int8(Form)>(odd_, values + done);
            scale(older_, dots_[odd_]);
            advance({block.tail, terms + done, std::min(amx::kRows, count - done)});
        }
    }

    PAGECAST_INLINE void finish() {
        scale(older_, dots_[odd_]), advance({}), scale(older_, dots_[odd_]);
        amx::release();
    }

private:
    static constexpr int32_t kOffsets = multiplies_int8(Form) ? 0x01010101u * kWeightOffset : 0;

    struct Run {
        const uint8_t* tail;
        const GroupParams* terms;
        int count;
    };

    PAGECAST_INLINE void advance(const Run& next) {
        odd_ = !odd_;
        if (newer_.count) amx::store_dots(odd_, dots_[odd_]);
        older_ = newer_, newer_ = next;
    }

    PAGECAST_INLINE void scale(const Run& run, const amx::Dots& dots) const {
        if (!run.count) return;
        const Scales<Form> scales(run.tail);
        _Pragma("GCC unroll 4") for (int r = 0; r < run.count; ++r) scales.add({dots[0][r], dots[1][r]}, run.terms[r], sums_);
    }

    const int group_;
    Sums* const sums_;
    amx::Dots dots_[2];
    Run older_ = {}, newer_ = {};
    bool odd_ = false;
};

}  // namespace pagecast
