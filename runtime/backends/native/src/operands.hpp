// What a block of weights gives to a product, in each encoding: bytes to multiply, and scales for their sums.
#pragma once

#include "activations.hpp"
#include "codebook.hpp"
#include "products.hpp"

namespace pagecast {

// With VNNI a whole byte of int4 is multiplied, as its low half plus 16 times its high half.
constexpr float kHighHalf = kHasVnni ? 16 : 1;

constexpr int kPanelRows = 128;  // a tile's sums then take a third of the first-level cache

using Sums = Floats[2];

// Twice what each byte's low half stands for in MXFP4, plus kMxfp4Offset to make it unsigned.
constexpr int kMxfp4Offset = 12;
PAGECAST_INLINE Ints mxfp4_bytes(Ints codes) {
    constexpr uint64_t kUp = 0x181412100F0E0D0C, kDown = 0x00040608090A0B0C;
    alignas(64) static constexpr uint64_t kTable[] = {kUp, kDown, kUp, kDown, kUp, kDown, kUp, kDown};
    return (Ints)lookup_bytes(load<Packed>(kTable), (Packed)(codes & 0x0F0F0F0F));
}

// The weights of a tile's two halves for four inputs.
template <Encoding Form>
PAGECAST_INLINE void load_quad(const uint8_t* slice, int quad, Ints (&weights)[2]) {
    const Ints first = load<Ints>(slice + quad * slice_bytes(Form) / 2);
    if constexpr (multiplies_int8(Form)) weights[0] = first, weights[1] = load<Ints>(slice + (2 * quad + 1) * sizeof(Ints));
    else if constexpr (Form == Encoding::mxfp4) weights[0] = mxfp4_bytes(first), weights[1] = mxfp4_bytes(first >> 4);
    else weights[0] = first & 0x0F0F0F0F, weights[1] = kHasVnni ? first : first >> 4 & 0x0F0F0F0F;
    keep_in_register(weights[0]), keep_in_register(weights[1]);
}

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
        if (Form == Encoding::int4) scales_[1] *= 1 / kHighHalf, zero_points_[1] *= kHighHalf;
    }

    PAGECAST_INLINE void add(const Ints (&dots)[2], const GroupParams term, Sums* sums) const {
        PAGECAST_UNROLL
        for (int h = 0; h < 2; ++h) {
            const Floats dot = to_floats(h && Form == Encoding::int4 && kHasVnni ? dots[1] - dots[0] : dots[h]);
            sums[term.row][h] += (multiplies_int8(Form) ? dot : dot - zero_points_[h] * term.sum) * (scales_[h] * term.scale);
        }
    }

private:
    Floats scales_[2], zero_points_[2];
};

}  // namespace pagecast
