// What a block of weights gives to a product, in each encoding: bytes to multiply, and scales for their sums.
#pragma once

#include "activations.hpp"
#include "codebook.hpp"
#include "vectors/products.hpp"

namespace pagecast {

// With a dot product a whole byte of int4 is multiplied, as its low half plus 16 times its high half.
constexpr float kHighHalf = kHasDots ? 16 : 1;

constexpr int kPanelRows = 128;  // a tile's sums then take a third of the first-level cache

using Sums = Floats[2];

// Twice what each code of 4 bits stands for in MXFP4, plus kMxfp4Offset where it must be unsigned.
constexpr int8_t kMxfp4Offset = kWeightOffset ? 12 : 0;
PAGECAST_INLINE Ints mxfp4_bytes(Ints codes) {
    constexpr uint64_t kUp = 0x0C08060403020100, kDown = 0xF4F8FAFCFDFEFF00;
    alignas(64) static constexpr uint64_t kTable[] = {kUp, kDown, kUp, kDown, kUp, kDown, kUp, kDown};
    return (Ints)lookup_bytes((Packed)(load<Bytes>(kTable) + kMxfp4Offset), (Packed)codes);
}

// The weights of a tile's two halves for four inputs.
template <Encoding Form>
PAGECAST_INLINE void load_quad(const uint8_t* slice, int quad, Ints (&weights)[2]) {
    const Ints first = load<Ints>(slice + quad * slice_bytes(Form) / 2);
    if constexpr (multiplies_int8(Form)) weights[0] = first, weights[1] = load<Ints>(slice + (2 * quad + 1) * sizeof(Ints));
    else if constexpr (Form == Encoding::mxfp4) weights[0] = mxfp4_bytes(nibbles(first, 0)), weights[1] = mxfp4_bytes(nibbles(first, 1));
    else weights[0] = nibbles(first, 0), weights[1] = kHasDots ? first : nibbles(first, 1);
    keep_in_register(weights[0]), keep_in_register(weights[1]);
}

// A block's weights, run by run, in an encoding that needs no decoding.
template <Encoding Form>
struct PlainRuns {
    PAGECAST_INLINE void prefetch_run(const Block& block, int run) const {
        PAGECAST_UNROLL
        for (int slice = 2 * run; slice < 2 * run + 2; ++slice) prefetch_weights<slice_bytes(Form)>(block.slice + slice * block.plane, block.planes);
    }

    PAGECAST_INLINE Ints weights(const Block& block, int run, int quad, int half) const {
        Ints both[2];
        load_quad<Form>(slice_at<slice_bytes(Form)>(block, 2 * run + quad / 2), quad % 2, both);
        return both[half];
    }
};

// A block's scales, which turn an entry's integer products into its share of a row's sums.
template <Encoding Form>
class Scales {
public:
    PAGECAST_INLINE explicit Scales(const uint8_t* tail) {
        PAGECAST_UNROLL
        for (int h = 0; h < 2; ++h) {
            if (Form == Encoding::mxfp4) scales_[h] = (Floats)((Bits)widen_bytes(tail + h * kLanes) << 23) / 2, zero_points_[h] = splat(kMxfp4Offset);
            else scales_[h] = Form == Encoding::codes ? group_scales(tail, h) : load_halves(tail + h * 2 * kLanes);
            if (Form == Encoding::int4) zero_points_[h] = load_bytes(tail + 2 * kTile + h * kLanes);
        }
        if (Form == Encoding::int4) scales_[1] *= 1 / kHighHalf, zero_points_[1] = zero_points_[1] * kHighHalf - float(kPairOffset);
    }

    PAGECAST_INLINE void add(const Ints (&dots)[2], const GroupParams term, Sums* sums) const { add(dots, term, sums[term.row]); }

    PAGECAST_INLINE void add(const Ints (&dots)[2], const GroupParams term, Sums& sums) const {
        PAGECAST_UNROLL
        for (int h = 0; h < 2; ++h) {
            const Ints start = h && Form == Encoding::int4 && kHasDots ? dots[0] : Ints{} + kDotBias;
            const Floats dot = kDotBias ? (Floats)dots[h] - (Floats)start : to_floats(dots[h] - start);
            sums[h] += (kHasZeroPoints ? dot - zero_points_[h] * term.sum : dot) * (scales_[h] * term.scale);
        }
    }

private:
    static constexpr bool kHasZeroPoints = Form == Encoding::int4 || (Form == Encoding::mxfp4 && kMxfp4Offset);

    Floats scales_[2], zero_points_[2];
};

}  // namespace pagecast
