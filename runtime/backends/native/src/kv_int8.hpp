// The int8 cache's layout, and appending to it. A number is its centre plus its scale times a signed byte.
//
// Keys have a centre and a scale for each channel, because a few channels are far larger than the rest.
// Values have them for each token. One KV head's share of a block is:
//
//     values         for each 4 tokens, for each channel, 4 bytes
//     keys           for each 4 channels, for each token, 4 bytes
//     value ranges   for each token, a bf16 scale and a bf16 centre
//     key centres    f32, since a channel may lie far from zero and hardly vary
//     key scales     bf16
#pragma once

#include <cmath>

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
          scales_at_(centres_at_ + 4 * round_up(key_size, 32)) {}

    size_t bytes() const { return scales_at_ + 2 * round_up(key_size_, 32); }

    void append(uint8_t* block, int first, int count, const float* keys, size_t key_stride, const float* values, size_t value_stride) const {
        for (int c = 0; c < round_up(key_size_, 32); c += kLanes) append_keys(block, c, first, count, keys + c, key_stride);
        for (int t = 0; t < count; ++t) append_value(block, first + t, values + t * value_stride);
    }

protected:
    static constexpr int kKeyRow = 4 * kBlockTokens;
    static constexpr float kLeastScale = 1e-12f;
    static constexpr uint32_t kBfloat = 0xFFFF0000;

    const int key_size_, value_size_;
    const size_t value_row_, keys_at_, ranges_at_, centres_at_, scales_at_;

private:
    // The least bf16 scale that reaches so far from the centre.
    static Floats scale_for(Floats reach) { return (Floats)(((Bits)max(reach / 127, splat(kLeastScale)) + 0xFFFF) & kBfloat); }
    static Ints to_byte(Floats steps) { return to_ints(min(splat(127), max(splat(-127), steps))); }

    // Replaces byte `index` of each lane.
    static void put_bytes(uint8_t* lanes, int index, Ints bytes) {
        store(lanes, (load<Bits>(lanes) & ~(0xFFu << 8 * index)) | ((Bits)bytes & 0xFF) << 8 * index);
    }

    // For a vector of channels. Those whose new keys do not fit get a wider range, and their old keys are rounded again.
    void append_keys(uint8_t* block, int c, int first, int count, const float* keys, size_t stride) const {
        const int channels = std::min(kLanes, key_size_ - c);
        Floats low = splat(INFINITY), high = -low, faults = {};
        for (int t = 0; t < count; ++t) {
            const Floats key = load(keys + t * stride, channels);
            low = min(low, key), high = max(high, key), faults += key * 0;
        }
        const Floats old_centre = load(block + centres_at_ + 4 * c), old_scale = load_bfloats(block + scales_at_ + 2 * c);
        Ints widens = ~Ints{};
        if (first) {
            widens = max(high - old_centre, old_centre - low) > 127.5f * old_scale;
            low = min(low, old_centre - 127 * old_scale), high = max(high, old_centre + 127 * old_scale);
        }
        // A key that is not finite makes its centre NaN, and so every score.
        const Floats centre = (widens ? (low + high) / 2 : old_centre) + faults;
        const Floats scale = widens ? scale_for((high - low) / 2) : old_scale, inverse = 1 / scale;
        store(block + centres_at_ + 4 * c, centre);
        for (int lane = 0; lane < kLanes; ++lane) store(block + scales_at_ + 2 * (c + lane), uint16_t(((Bits)scale)[lane] >> 16));

        uint8_t* const rows = block + keys_at_ + c / 4 * kKeyRow;
        const Floats stretch = old_scale * inverse, shift = (old_centre - centre) * inverse;
        for (int lane = 0; first && lane < channels; ++lane) {
            for (int t = 0; widens[lane] && t < first; t += kLanes) {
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

    void append_value(uint8_t* block, int t, const float* value) const {
        Floats low = splat(*value), high = low, faults = {};
        for (int c = 0; c < value_size_; c += kLanes) {
            const Floats part = load(value + c, value_size_ - c);
            low = min(low, part), high = max(high, part), faults += part * 0;
        }
        const float least = min_of(low), most = max_of(high);
        const Floats centre = (Floats)((Bits)splat((least + most) / 2 + sum_of(faults)) & kBfloat);
        const Floats scale = scale_for(max(most - centre, centre - least)), inverse = 1 / scale;
        store(block + ranges_at_ + 4 * t, ((Bits)scale >> 16 | (Bits)centre)[0]);
        for (int c = 0; c < value_size_; c += kLanes)
            put_bytes(block + t / 4 * value_row_ + 4 * c, t % 4, to_byte((load(value + c, value_size_ - c) - centre) * inverse));
    }
};

}  // namespace pagecast
