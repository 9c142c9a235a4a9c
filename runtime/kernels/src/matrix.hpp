// The weights' layout in memory: the order in which the kernels read them.
//
// A tile is kTile outputs, and a block is a tile's weights for one group of inputs. Blocks follow one
// another, tile by tile. Each is cut into slices of 8 inputs and a tail. With kPlanes these lie in separate
// planes, so that a matmul reads up to nine streams at once; without, they lie together.
//
//     a slice  for each 4 inputs, for each output, 4 bytes; in int4, outputs c and c + kLanes share them
//     a tail   an f16 scale per output and, in int4, a byte of zero point per output
#pragma once

#include <algorithm>
#include <cstddef>

#include "chain.hpp"
#include "prefetch.hpp"
#include "simd.hpp"

namespace pagecast {

constexpr int kTile = 2 * kLanes;

inline int tile_count(const Matrix& m) { return (m.outputs + kTile - 1) / kTile; }
inline int group_count(const Matrix& m) { return m.inputs / m.group; }
inline size_t block_count(const Matrix& m) { return size_t(tile_count(m)) * group_count(m); }
constexpr int slice_bytes(int bits) { return kTile * bits; }
constexpr int tail_bytes(int bits) { return kTile * (bits == 4 ? 3 : 2); }

// The distances from a block's slice, and its tail, to the next block's. Every slice stays aligned.
inline size_t block_bytes(const Matrix& m) {
    return m.group / 8 * slice_bytes(m.bits) + (tail_bytes(m.bits) + sizeof(Ints) - 1) / sizeof(Ints) * sizeof(Ints);
}
inline size_t slice_step(const Matrix& m, int bits) { return kPlanes ? slice_bytes(bits) : block_bytes(m); }
inline size_t tail_step(const Matrix& m, int bits) { return kPlanes ? tail_bytes(bits) : block_bytes(m); }

// From a slice to the next of its block. Planes are an odd multiple of 512 bytes, to fall into different cache sets.
inline size_t plane_bytes(const Matrix& m) {
    return kPlanes ? ((block_count(m) * slice_bytes(m.bits) + 511) / 512 | 1) * 512 : slice_bytes(m.bits);
}
inline size_t packed_bytes(const Matrix& m) {
    return (kPlanes ? m.group / 8 * plane_bytes(m) : 0) + block_count(m) * tail_step(m, m.bits);
}

struct Block {
    uint8_t* slice;  // the first
    uint8_t* tail;
    size_t plane;
};

inline Block block_at(const Matrix& m, int tile, int g) {
    const size_t index = size_t(tile) * group_count(m) + g, plane = plane_bytes(m);
    return {m.data + index * slice_step(m, m.bits), m.data + m.group / 8 * plane + index * tail_step(m, m.bits), plane};
}

// A matrix as the artifact has it: row by row, with `groups` scales in each. 4-bit values go low half first.
struct Stored {
    const uint8_t* values;
    const uint8_t* scales;
    const uint8_t* zero_points;
    int32_t groups;
};

inline uint32_t spread_nibbles(const uint8_t* two) {
    const uint32_t pairs = two[0] | two[1] << 16;
    return (pairs | pairs << 4) & 0x0F0F0F0F;
}

inline void pack_block(const Matrix& m, const Stored& stored, int tile, int g) {
    const Block block = block_at(m, tile, g);
    const int first_input = g * m.group, stored_group = first_input / (m.inputs / stored.groups);
    const uint8_t* rows[kTile];
    for (int c = 0; c < kTile; ++c) {
        const size_t output = std::min(tile * kTile + c, m.outputs - 1);  // a ragged tile repeats the last
        const size_t index = output * stored.groups + stored_group;
        rows[c] = stored.values + (output * m.inputs + first_input) * m.bits / 8;
        std::memcpy(block.tail + 2 * c, stored.scales + 2 * index, 2);
        if (m.bits == 4) block.tail[2 * kTile + c] = stored.zero_points[index / 2] >> index % 2 * 4 & 15;
    }
    for (int quad = 0; quad < m.group / 4; ++quad) {
        uint8_t* const to = block.slice + quad / 2 * block.plane + quad % 2 * slice_bytes(m.bits) / 2;
        for (int c = 0; c < kTile * m.bits / 8; ++c) {
            uint32_t word;
            if (m.bits == 8) {
                std::memcpy(&word, rows[c] + 4 * quad, 4);
                word ^= 0x01010101u * kWeightOffset;
            } else {
                word = spread_nibbles(rows[c] + 2 * quad) | spread_nibbles(rows[c + kLanes] + 2 * quad) << 4;
            }
            std::memcpy(to + 4 * c, &word, 4);
        }
    }
}

inline void pack_tiles(const Matrix m, const Stored stored, int first, int end) {
    for (int tile = first; tile < end; ++tile)
        for (int g = 0; g < group_count(m); ++g) pack_block(m, stored, tile, g);
}

// One output's int8 weights as floats: how an embedding is read from the LM head that it is tied to.
inline void unpack_row(const Matrix& m, int output, float* to) {
    const int c = output % kTile;
    for (int g = 0; g < group_count(m); ++g) {
        const Block block = block_at(m, output / kTile, g);
        const float scale = load_halves(block.tail + c / kLanes * 2 * kLanes)[c % kLanes];
        for (int k = 0; k < m.group; ++k)
            *to++ = scale * int8_t(block.slice[k / 8 * block.plane + (k / 4 % 2 * kTile + c) * 4 + k % 4] ^ kWeightOffset);
    }
}

}  // namespace pagecast
