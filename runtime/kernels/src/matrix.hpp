// The weights' layout in memory: the order in which the kernels read them, so a matmul is one stream.
//
// A matrix is a run of tiles, each kTile outputs wide. A tile is a run of blocks, one per group of inputs:
//
//     values       for each 4 inputs, for each output, 4 bytes; in int4, outputs c and c + kLanes share them
//     scales       an f16 per output
//     zero points  a byte per output, in int4 only
#pragma once

#include <algorithm>
#include <cstddef>

#include "chain.hpp"
#include "simd.hpp"

namespace pagecast {

constexpr int kTile = 2 * kLanes;

inline int tile_count(const Matrix& m) { return (m.outputs + kTile - 1) / kTile; }
inline int group_count(const Matrix& m) { return m.inputs / m.group; }
inline int value_bytes(const Matrix& m) { return kTile * m.group * m.bits / 8; }
inline int block_bytes(const Matrix& m) { return value_bytes(m) + kTile * (m.bits == 4 ? 3 : 2); }
inline size_t tile_bytes(const Matrix& m) { return size_t(group_count(m)) * block_bytes(m); }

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

inline void pack_block(const Matrix& m, const Stored& stored, int tile, int first_input, uint8_t* block) {
    const int quads = m.group / 4, stored_group = first_input / (m.inputs / stored.groups);
    uint8_t* const scales = block + value_bytes(m);
    const uint8_t* rows[kTile];
    for (int c = 0; c < kTile; ++c) {
        const size_t output = std::min(tile * kTile + c, m.outputs - 1);  // a ragged tile repeats the last
        const size_t index = output * stored.groups + stored_group;
        rows[c] = stored.values + (output * m.inputs + first_input) * m.bits / 8;
        std::memcpy(scales + 2 * c, stored.scales + 2 * index, 2);
        if (m.bits == 4) scales[2 * kTile + c] = stored.zero_points[index / 2] >> index % 2 * 4 & 15;
    }
    const int words = kTile * m.bits / 8;
    for (int c = 0; c < words; ++c) {
        for (int quad = 0; quad < quads; ++quad) {
            uint32_t word;
            if (m.bits == 8) {
                std::memcpy(&word, rows[c] + 4 * quad, 4);
                word ^= 0x01010101u * kWeightOffset;
            } else {
                word = spread_nibbles(rows[c] + 2 * quad) | spread_nibbles(rows[c + kLanes] + 2 * quad) << 4;
            }
            std::memcpy(block + 4 * (quad * words + c), &word, 4);
        }
    }
}

inline void pack_tiles(const Matrix m, const Stored stored, int first, int end) {
    uint8_t* block = m.data + first * tile_bytes(m);
    for (int tile = first; tile < end; ++tile)
        for (int input = 0; input < m.inputs; input += m.group, block += block_bytes(m))
            pack_block(m, stored, tile, input, block);
}

// One output's int8 weights as floats: how an embedding is read from the LM head that it is tied to.
inline void unpack_row(const Matrix& m, int output, float* to) {
    const int c = output % kTile;
    const uint8_t* block = m.data + output / kTile * tile_bytes(m);
    for (int g = 0; g < group_count(m); ++g, block += block_bytes(m)) {
        const float scale = load_halves(block + value_bytes(m) + c / kLanes * 2 * kLanes)[c % kLanes];
        for (int k = 0; k < m.group; ++k)
            *to++ = scale * int8_t(block[(k / 4 * kTile + c) * 4 + k % 4] ^ kWeightOffset);
    }
}

}  // namespace pagecast
