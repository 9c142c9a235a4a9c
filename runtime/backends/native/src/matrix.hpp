// The weights' layout in memory: the order in which the kernels read them.
//
// A tile is kTile outputs, and a block is a tile's weights for one group of inputs. Blocks follow one
// another, tile by tile. Each is cut into slices of 8 inputs and a tail. In the layout `planes` these
// lie apart, so that a matmul reads up to nine streams at once; in `stream` they lie together. An Intel or Zen 3 core
// pulls a quarter to a half more from memory through several streams than through one, and a later AMD core less.
// Vectors of 128 bits always get `stream`, since their slices can be shorter than a cache line.
//
//     a slice  for each 4 inputs, for each output, 4 bytes; in 4 bits, outputs c and c + kLanes share them
//     a tail   for each output an f16 scale and, in int4, a byte of zero point; in MXFP4 just a byte of exponent
//
// Codes have the slices of codebook.hpp, and a byte of scale in the tail. Each output's f16 scale follows the blocks.
#pragma once

#include <algorithm>
#include <cstddef>

#include "chain.hpp"
#include "vectors/products.hpp"

namespace pagecast {

constexpr int kTile = 2 * kLanes;
// With 128 bits a block is so little work that its loops and addresses would cost as much as its products.
constexpr bool kIsNarrow = kLanes == 4;
// Taken from a byte of two int4 weights, where bytes are multiplied as signed.
constexpr int kPairOffset = 128 - kWeightOffset;

// Codes are decoded before they are multiplied.
constexpr bool multiplies_int8(Encoding encoding) { return encoding == Encoding::int8 || encoding == Encoding::codes; }
constexpr int bits_of(Encoding encoding) { return multiplies_int8(encoding) ? 8 : 4; }
inline bool has_planes(const Matrix& m) { return !kIsNarrow && m.layout == Layout::planes; }

// Asks for the weights that follow `current`, where the hardware would not.
template <int Size>
PAGECAST_INLINE void prefetch_weights(const uint8_t* current, bool planes) {
    constexpr int kPlaneAhead = kLanes == 8 ? 384 : 512;  // with more, a Zen 3 reads a sixth less
    if constexpr (kPrefetcherStopsAtPages) planes ? prefetch<Size, true>(current + kPlaneAhead) : prefetch<Size>(current + 4096);
}

inline int tile_count(const Matrix& m) { return divide_up(m.outputs, kTile); }
inline int group_count(const Matrix& m) { return m.inputs >> (m.group == 64 ? 6 : 5); }
inline size_t block_count(const Matrix& m) { return size_t(tile_count(m)) * group_count(m); }
constexpr int slice_bytes(Encoding encoding) { return kTile * bits_of(encoding); }
inline int slice_bytes(const Matrix& m) { return m.encoding == Encoding::codes ? 2 * kTile * m.bits : slice_bytes(m.encoding); }
inline int slice_count(const Matrix& m) { return m.group >> (m.encoding == Encoding::codes ? 3 + m.weights_per_code : 3); }
constexpr int tail_bytes(Encoding encoding) { return kTile * (encoding == Encoding::int8 ? 2 : encoding == Encoding::int4 ? 3 : 1); }

// The distances from a block's slice, and its tail, to the next block's. Slices stay aligned, except where that would cost a twentieth.
inline size_t block_bytes(const Matrix& m) {
    const int tail = tail_bytes(m.encoding);
    return slice_count(m) * slice_bytes(m) + (tail == kTile ? tail : round_up(tail, sizeof(Ints)));
}
inline size_t slice_step(const Matrix& m) { return has_planes(m) ? slice_bytes(m) : block_bytes(m); }
inline size_t tail_step(const Matrix& m) { return has_planes(m) ? tail_bytes(m.encoding) : block_bytes(m); }

// From a slice to the next of its block. Planes are an odd multiple of 512 bytes, to fall into different cache sets.
inline size_t plane_bytes(const Matrix& m) {
    return has_planes(m) ? (divide_up(block_count(m) * slice_bytes(m), 512) | 1) * 512 : slice_bytes(m);
}
PAGECAST_INLINE size_t all_blocks_bytes(const Matrix& m) { return (has_planes(m) ? slice_count(m) * plane_bytes(m) : 0) + block_count(m) * tail_step(m); }
inline size_t packed_bytes(const Matrix& m) {
    return round_up(all_blocks_bytes(m) + (m.encoding == Encoding::codes ? 2 * kTile * tile_count(m) : 0), kCacheLine);
}
inline uint8_t* row_scales(const Matrix& m, int tile) { return m.data + all_blocks_bytes(m) + 2 * kTile * tile; }

inline Matrix of_expert(Matrix stack, int expert) {
    if (stack.data) stack.data += expert * packed_bytes(stack);
    return stack;
}

struct Block {
    uint8_t* slice;  // the first
    uint8_t* tail;
    size_t plane;
    bool planes;
};

// One of a block's slices, each of which has `Size` bytes.
template <int Size>
PAGECAST_INLINE const uint8_t* slice_at(const Block& block, int index) { return block.slice + index * (kIsNarrow ? Size : block.plane); }

PAGECAST_INLINE Block block_at(const Matrix& m, int tile, int g) {
    const size_t index = size_t(tile) * group_count(m) + g, plane = plane_bytes(m);
    return {m.data + index * slice_step(m), m.data + slice_count(m) * plane + index * tail_step(m), plane, has_planes(m)};
}

// Calls add(block, g) for each group of a tile.
template <Encoding Form, class Add>
PAGECAST_INLINE void for_each_block(const Matrix& m, int tile, Add&& add) {
    Block block = block_at(m, tile, 0);
    const size_t to_next_slice = slice_step(m), to_next_tail = tail_step(m);
    for (int g = 0, groups = group_count(m); g < groups; ++g, block.slice += to_next_slice, block.tail += to_next_tail) {
        prefetch_weights<tail_bytes(Form)>(block.tail, block.planes);
        add(block, g);
    }
}

inline uint32_t spread_nibbles(const uint8_t* two) {
    const uint32_t pairs = two[0] | two[1] << 16;
    return (pairs | pairs << 4) & 0x0F0F0F0F;
}

// `first_row` is where the matrix starts among the stored rows. A ragged tile repeats the last.
inline size_t stored_row(const Matrix& m, size_t first_row, int tile, int c) { return first_row + std::min(tile * kTile + c, m.outputs - 1); }

inline void pack_block(const Matrix& m, const Stored& stored, size_t first_row, int tile, int g) {
    const Block block = block_at(m, tile, g);
    const int first_input = g * m.group, stored_group = first_input / (m.inputs / stored.groups);
    const uint8_t* rows[kTile];
    for (int c = 0; c < kTile; ++c) {
        const size_t output = stored_row(m, first_row, tile, c), index = output * stored.groups + stored_group;
        rows[c] = stored.values + (output * m.inputs + first_input) * bits_of(m.encoding) / 8;
        if (m.encoding == Encoding::mxfp4) block.tail[c] = stored.scales[index];
        else std::memcpy(block.tail + 2 * c, stored.scales + 2 * index, 2);
        if (m.encoding == Encoding::int4) block.tail[2 * kTile + c] = stored.extras[index / 2] >> index % 2 * 4 & 15;
    }
    for (int quad = 0; quad < m.group / 4; ++quad) {
        uint8_t* const to = block.slice + quad / 2 * block.plane + quad % 2 * slice_bytes(m.encoding) / 2;
        for (int c = 0; c < kTile * bits_of(m.encoding) / 8; ++c) {
            uint32_t word;
            if (m.encoding == Encoding::int8) {
                std::memcpy(&word, rows[c] + 4 * quad, 4);
                word ^= 0x01010101u * kWeightOffset;
            } else {
                word = spread_nibbles(rows[c] + 2 * quad) | spread_nibbles(rows[c + kLanes] + 2 * quad) << 4;
                if (m.encoding == Encoding::int4) word ^= 0x01010101u * kPairOffset;
            }
            std::memcpy(to + 4 * c, &word, 4);
        }
    }
}

}  // namespace pagecast
