// The int8 cache's layout, and appending to it. One KV head's share of a block is:
//
//     values         for each 4 tokens, for each channel, 4 bytes
//     keys           for each 4 channels, for each token, 4 bytes
//     value ranges   for each token, a bf16 scale and a bf16 centre; the scale's sign bit marks an anchored token
//     key centres    f32, since a channel may lie far from zero and hardly vary
//     key scales     bf16
//     anchor         bf16: the block's first value
//     outliers       a bit for each channel of the values
//     coarse scales  bf16, for each token's outlier channels
//
// A number is its centre plus its scale times a signed byte. Keys have those for each channel, because a few
// channels are far larger than the rest. Values have them for each token, because tokens differ in size too.
//
// Two things keep large channels from stretching a value's scale. A token that lies near the anchor is stored as
// its difference from it, which takes out a bias. And channels that are still outliers get a scale of their own.
#pragma once

#include <cmath>

#include "geometric_mean.hpp"
#include "kv_block.hpp"

namespace pagecast {

class Int8Blocks {
public:
    Int8Blocks(int key_size, int value_size)
        : key_size_(key_size),
          value_size_(value_size),
          value_row_(4 * padded(value_size)),
          keys_at_(kBlockTokens * padded(value_size)),
          ranges_at_(keys_at_ + kBlockTokens * padded(key_size)),
          centres_at_(ranges_at_ + 4 * kBlockTokens),
          key_scales_at_(centres_at_ + 4 * round_up(key_size, 32)),
          anchor_at_(key_scales_at_ + 2 * round_up(key_size, 32)),
          outliers_at_(anchor_at_ + 2 * round_up(value_size, 32)),
          coarse_scales_at_(outliers_at_ + kMaxValueSize / 8) {}

    size_t bytes() const { return coarse_scales_at_ + 2 * kBlockTokens; }

    void append(uint8_t* block, int first, int count, const float* keys, size_t key_stride, const float* values, size_t value_stride) const {
        for (int c = 0; c < round_up(key_size_, 32); c += kLanes) append_keys(block, c, first, count, keys + c, key_stride);
        if (!first) start_values(block, values);
        for (int t = 0; t < count; ++t) append_value(block, first + t, values + t * value_stride);
    }

protected:
    static constexpr int kKeyRow = 4 * kBlockTokens;
    static constexpr float kMinScale = 1e-12f;
    static constexpr uint32_t kBfloat = 0xFFFF0000;

    // Where a value's byte lies in its block.
    size_t value_at(int t, int c) const { return t / 4 * value_row_ + 4 * c + t % 4; }
    // The outlier bits of 32 channels, from channel `c` on.
    uint32_t outlier_bits(const uint8_t* block, int c) const { return load<uint32_t>(block + outliers_at_ + c / 32 * 4) >> c % 32; }

    const int key_size_, value_size_;
    const size_t value_row_, keys_at_, ranges_at_, centres_at_, key_scales_at_, anchor_at_, outliers_at_, coarse_scales_at_;

private:
    // Each widening rounds a channel's old keys again. As the steps grow by this factor, the errors add up to
    // at most five times the last.
    static constexpr float kMinKeyGrowth = 1.25f;
    // A value's channel is an outlier if it is more than so many times the geometric mean of the others.
    static constexpr float kValueOutlier = 32;

    // The smallest bf16 scale whose range covers `reach` on each side of the centre.
    static Floats scale_for(Floats reach) { return (Floats)(((Bits)max(reach / 127, splat(kMinScale)) + 0xFFFF) & kBfloat); }
    static Ints to_byte(Floats steps) { return to_ints(min(splat(127), max(splat(-127), steps))); }
    static uint16_t to_bfloat(float x) { return load<uint32_t>(&x) >> 16; }
    static float load_bfloat(const uint8_t* from) { return ((Floats)(Bits{} + (uint32_t(load<uint16_t>(from)) << 16)))[0]; }

    static void store_bfloats(uint8_t* to, Floats x) {
        for (int lane = 0; lane < kLanes; ++lane) store(to + 2 * lane, to_bfloat(x[lane]));
    }

    // Replaces byte `index` of each lane.
    static void put_bytes(uint8_t* lanes, int index, Ints bytes) {
        store(lanes, (load<Bits>(lanes) & ~(0xFFu << 8 * index)) | ((Bits)bytes & 0xFF) << 8 * index);
    }

    // For a vector of channels. Those whose new keys do not fit get a wider range, and their old keys are rounded again.
    void append_keys(uint8_t* block, int c, int first, int count, const float* keys, size_t stride) const {
        const int channels = std::min(kLanes, key_size_ - c);
        Floats low = splat(INFINITY), high = -low, nans = {};
        for (int t = 0; t < count; ++t) {
            const Floats key = load(keys + t * stride, channels);
            low = min(low, key), high = max(high, key), nans += key * 0;
        }
        const Floats old_centre = load(block + centres_at_ + 4 * c), old_scale = load_bfloats(block + key_scales_at_ + 2 * c);
        Ints needs_wider = ~Ints{};
        if (first) {
            const Floats above = high - old_centre, below = old_centre - low, reach = 127 * old_scale;
            needs_wider = max(above, below) > 127.5f * old_scale;
            low = min(low, old_centre - reach), high = max(high, old_centre + reach);
            const Floats spare = max(Floats{}, 2 * kMinKeyGrowth * reach - (high - low));  // on the side that grows
            low = above > below ? low : low - spare, high = above > below ? high + spare : high;
        }
        // A key that is not finite makes its centre NaN, and so every score.
        const Floats centre = (needs_wider ? (low + high) / 2 : old_centre) + nans;
        const Floats scale = needs_wider ? scale_for((high - low) / 2) : old_scale, inverse = 1 / scale;
        store(block + centres_at_ + 4 * c, centre);
        store_bfloats(block + key_scales_at_ + 2 * c, scale);

        uint8_t* const rows = block + keys_at_ + c / 4 * kKeyRow;
        const Floats stretch = old_scale * inverse, shift = (old_centre - centre) * inverse;
        for (int lane = 0; first && lane < channels; ++lane) {
            for (int t = 0; needs_wider[lane] && t < first; t += kLanes) {
                uint8_t* const quads = rows + lane / 4 * kKeyRow + 4 * t;
                const Floats old = to_floats((Ints)(load<Bits>(quads) << (24 - lane % 4 * 8)) >> 24);
                put_bytes(quads, lane % 4, to_byte(old * stretch[lane] + shift[lane]));
            }
        }
        for (int t = 0; t < count; ++t) {
            int8_t bytes[kLanes];
            store_bytes(bytes, to_byte((load(keys + t * stride, channels) - centre) * inverse));
            for (int quad = 0; 4 * quad < channels; ++quad) std::memcpy(rows + quad * kKeyRow + 4 * (first + t), bytes + 4 * quad, 4);
        }
    }

    void start_values(uint8_t* block, const float* value) const {
        for (int c = 0; c < round_up(value_size_, 32); c += kLanes)
            store_bfloats(block + anchor_at_ + 2 * c, (Floats)((Bits)load(value + c, value_size_ - c) + 0x8000));
        std::fill(block + outliers_at_, block + coarse_scales_at_, 0);
    }

    void append_value(uint8_t* block, int t, const float* value) const {
        alignas(64) float stored[kMaxValueSize];
        const bool is_anchored = subtract_anchor_if_near(block, value, stored);
        Floats peaks = {}, nans = {};
        for (int c = 0; c < value_size_; c += kLanes) peaks = max(peaks, abs(load(stored + c))), nans += load(stored + c) * 0;
        const float peak = max_of(peaks);
        // The first token differs from the anchor only by rounding, which says nothing of the channels.
        if (t) mark_outliers(block, t, stored, peak);

        Floats low = splat(peak), high = -low;
        for (int c = 0; c < value_size_; c += kLanes) {
            const Ints is_inlier = inlier_mask(block, c);
            low = is_inlier ? min(low, load(stored + c)) : low, high = is_inlier ? max(high, load(stored + c)) : high;
        }
        const float minimum = min_of(low), maximum = max_of(high);
        // A value that is not finite makes its centre NaN, and so every output.
        const Floats centre = (Floats)((Bits)splat((minimum + maximum) / 2 + sum_of(nans)) & kBfloat);
        const Floats scale = scale_for(max(maximum - centre, centre - minimum)), coarse_scale = scale_for(peak + abs(centre));
        store(block + ranges_at_ + 4 * t, ((Bits)(is_anchored ? -scale : scale) >> 16 | (Bits)centre)[0]);
        store(block + coarse_scales_at_ + 2 * t, to_bfloat(coarse_scale[0]));
        const Floats inverse = 1 / scale, coarse_inverse = 1 / coarse_scale;
        for (int c = 0; c < value_size_; c += kLanes) {
            const Floats steps = (load(stored + c) - centre) * (inlier_mask(block, c) ? inverse : coarse_inverse);
            put_bytes(block + value_at(t - t % 4, c), t % 4, to_byte(steps));
        }
    }

    // Writes the value less the anchor if that halves its largest magnitude, and else the value. Says which.
    bool subtract_anchor_if_near(const uint8_t* block, const float* value, float* to) const {
        Floats peaks = {}, distances = {};
        for (int c = 0; c < value_size_; c += kLanes) {
            const Floats part = load(value + c, value_size_ - c), difference = part - load_bfloats(block + anchor_at_ + 2 * c);
            peaks = max(peaks, abs(part)), distances = max(distances, abs(difference));
            store(to + c, difference);
        }
        if (max_of(distances) < max_of(peaks) / 2) return true;
        for (int c = 0; c < value_size_; c += kLanes) store(to + c, load(value + c, value_size_ - c));
        return false;
    }

    // For each of a vector of channels, whether it is in the head and not an outlier.
    Ints inlier_mask(const uint8_t* block, int c) const {
        return (((Ints{} + int32_t(outlier_bits(block, c))) >> lane_numbers() & 1) == 0) & (lane_numbers() < value_size_ - c);
    }

    // Marks the channels that are outliers in token `t`, whose largest magnitude is `peak`. Each round can uncover
    // more, since outliers raise the mean that they are compared with.
    void mark_outliers(uint8_t* block, int t, const float* value, float peak) const {
        while (true) {
            GeometricMean typical(peak / 4096);
            Floats peaks = {};
            for (int c = 0; c < value_size_; c += kLanes) {
                const Ints is_inlier = inlier_mask(block, c);
                typical.add(load(value + c), is_inlier);
                peaks = is_inlier ? max(peaks, abs(load(value + c))) : peaks;
            }
            const float limit = kValueOutlier * typical.value();
            if (!(max_of(peaks) > limit)) return;
            for (int c = 0; c < value_size_; ++c)
                if (std::abs(value[c]) > limit && !(outlier_bits(block, c) & 1)) make_outlier(block, c, t);
        }
    }

    // Rounds a channel of the first `tokens` again, with their coarse scales.
    void make_outlier(uint8_t* block, int c, int tokens) const {
        block[outliers_at_ + c / 8] |= 1 << c % 8;
        for (int t = 0; t < tokens; ++t) {
            const float shrink = std::abs(load_bfloat(block + ranges_at_ + 4 * t)) / load_bfloat(block + coarse_scales_at_ + 2 * t);
            block[value_at(t, c)] = to_byte(splat(int8_t(block[value_at(t, c)]) * shrink))[0];
        }
    }
};

}  // namespace pagecast
