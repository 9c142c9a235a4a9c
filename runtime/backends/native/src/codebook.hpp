// Matrices whose weights are codes of 3 to 6 bits, each of which names an int8 in a codebook, or two of them.
//
// A slice is 16 codes for each output of a tile, in as many vectors as a code has bits. Vector q < 4 has the low four
// bits of codes 4q to 4q + 3, as int4 has. Any further vector has one more bit: for those codes, at bit 2q or, for the
// tile's second half, 2q + 1. Codes of 3 bits have no fourth vector: it lies in the spare bits of the other three.
// Four vector codes stand for eight inputs: their first weights, and then their second.
//
// ARM looks up 5 or 6 bits at once, so there such codes are kept whole. Of a slice's eight vectors of codes, the first
// lie in the low bits of a vector each. The rest follow one another through the bits that this leaves, from the top.
#pragma once

#include "matrix.hpp"

namespace pagecast {

constexpr int kScaleOffset = 128;  // added to a block's scales, to make them unsigned

constexpr bool keeps_codes_whole(int bits) { return kIsNarrow && bits > 4; }

// The rotation that a group of codes is stored in, and its inverse: the fast Walsh-Hadamard transform.
template <int Vectors>
PAGECAST_INLINE void hadamard(Floats (&group)[Vectors]) {
    PAGECAST_UNROLL
    for (Floats& v : group) {
        v *= Vectors * kLanes == 64 ? 0.125f : 0.176776695f;
        PAGECAST_UNROLL
        for (int bit = 1; bit < kLanes; bit *= 2) v = v * (1 - to_floats(lane_numbers() & bit) * (2.f / bit)) + swap_lanes(v, bit);
    }
    PAGECAST_UNROLL
    for (int bit = 1; bit < Vectors; bit *= 2) {
        PAGECAST_UNROLL
        for (int v = 0; v < Vectors; ++v) {
            if (v & bit) continue;
            const Floats other = group[v | bit];
            group[v | bit] = group[v] - other, group[v] += other;
        }
    }
}

template <int Vectors>
void hadamard(float* values) {
    Floats group[Vectors];
    std::memcpy(group, values, sizeof group), hadamard(group), std::memcpy(values, group, sizeof group);
}

// Calls `work` with a matrix's bits of a code and its weights for each code, as types.
template <class Work>
PAGECAST_INLINE void with_code_format(const Matrix& m, Work&& work) {
    if (m.weights_per_code == 1) with_constant<6, 3>(m.bits, [&](auto bits) { work(bits, std::integral_constant<int, 1>()); });
    else with_constant<5, 4>(m.bits, [&](auto bits) { work(bits, std::integral_constant<int, 2>()); });
}

// Four codes, a byte for each. A stored group has all its codes' low bits, and then all their high bits.
inline uint32_t stored_codes(const uint8_t* group, int size, int bits, int quad) {
    const auto plane = [quad](const uint8_t* from, int width) -> uint32_t {
        if (width == 4) return spread_nibbles(from + 2 * quad);
        if (width == 2) return (from[quad] | from[quad] << 6 | from[quad] << 12 | from[quad] << 18) & 0x03030303;
        return width ? (from[quad / 2] >> quad % 2 * 4 & 15) * 0x00204081 & 0x01010101 : 0;
    };
    const int low = bits < 4 ? 2 : 4;
    return plane(group, low) | plane(group + size * low / 8, bits - low) << low;
}

template <int Bits>
void pack_codes(const Matrix& m, const Stored& stored, size_t first_row, int tile, int g) {
    const Block block = block_at(m, tile, g);
    const int size = m.group / m.weights_per_code;
    const uint8_t* groups[kTile];
    for (int c = 0; c < kTile; ++c) {
        const size_t output = stored_row(m, first_row, tile, c), index = output * stored.groups + g;
        groups[c] = stored.values + index * size * Bits / 8;
        block.tail[c] = stored.scales[index] ^ kScaleOffset;
        if (!g) std::memcpy(row_scales(m, tile) + 2 * c, stored.extras + 2 * output, 2);
    }
    for (int slice = 0; slice < size / 16; ++slice) {
        for (int c = 0; c < kLanes; ++c) {
            uint32_t words[6] = {};
            PAGECAST_UNROLL
            for (int i = 0; i < 8; ++i) {
                const uint32_t codes = stored_codes(groups[c + i % 2 * kLanes], size, Bits, 4 * slice + i / 2);
                if (!keeps_codes_whole(Bits)) {
                    words[i / 2] |= (codes & 0x0F0F0F0F) << i % 2 * 4;
                    for (int bit = 4; bit < Bits; ++bit) words[bit] |= (codes >> bit & 0x01010101) << i;
                } else if (i < Bits) {
                    words[i] |= codes;
                } else {
                    for (int bit = Bits - 1, at = (i - Bits) * Bits; bit >= 0; --bit, ++at) words[at / (8 - Bits)] |= (codes >> bit & 0x01010101) << (7 - at % (8 - Bits));
                }
            }
            for (int v = 0; v < Bits; ++v) {
                if (Bits == 3) words[v] |= (words[3] >> v & 0x11111111) << 3;
                std::memcpy(block.slice + slice * block.plane + v * sizeof(Ints) + 4 * c, &words[v], 4);
            }
        }
    }
}

inline void pack_tiles(const Matrix stack, const Stored stored, int expert, int first, int end) {
    const Matrix m = of_expert(stack, expert);
    auto pack = pack_block;
    if (m.encoding == Encoding::codes) with_constant<6, 3>(m.bits, [&](auto bits) { pack = pack_codes<bits.value>; });
    for (int tile = first; tile < end; ++tile)
        for (int g = 0; g < group_count(m); ++g) pack(m, stored, size_t(expert) * m.outputs, tile, g);
}

// Turns codes into int8: a vector at a time, or a block, which stays in the first-level cache while a panel multiplies it.
template <int Bits, int WeightsPerCode>
class Decoder {
public:
    explicit Decoder(const Matrix& m) : runs_(m.group / 16) {
        for (int t = 0; t < kTables * WeightsPerCode; ++t) tables_[t / kTables].val[t % kTables] = (Packed)((Ints)repeat_16_bytes(m.codebook + 16 * t) ^ splat_offset());
    }

    // `to` takes kTile bytes for each input of the group.
    PAGECAST_INLINE Block decode(const Block& block, uint8_t* __restrict to) const {
        const Block decoded = {to, block.tail, slice_bytes(Encoding::int8), block.planes};
        for (int slice = 0; slice < runs_ / WeightsPerCode; ++slice) {
            prefetch_slice(block, slice);
            PAGECAST_UNROLL
            for (int i = 0; i < 8 * WeightsPerCode; ++i, to += sizeof(Ints)) store(to, of_slice(block, slice, i / 2, i % 2));
        }
        return decoded;
    }

    PAGECAST_INLINE void prefetch_run(const Block& block, int run) const {
        if (run % WeightsPerCode == 0) prefetch_slice(block, run / WeightsPerCode);
    }

    // One half of a tile's weights, for four of a run's 16 inputs.
    PAGECAST_INLINE Ints weights(const Block& block, int run, int quad, int half) const {
        return of_slice(block, run / WeightsPerCode, run % WeightsPerCode * 4 + quad, half);
    }

private:
    PAGECAST_INLINE void prefetch_slice(const Block& block, int slice) const { prefetch_weights<Bits * sizeof(Ints)>(block.slice + slice * block.plane, block.planes); }

    PAGECAST_INLINE Ints of_slice(const Block& block, int slice, int input_quad, int half) const {
        const int quad = input_quad / WeightsPerCode, index = 2 * quad + half;
        const auto& tables = tables_[input_quad % WeightsPerCode];
        const auto vector = [start = slice_at<Bits * sizeof(Ints)>(block, slice)](int v) { return load<Ints>(start + v * sizeof(Ints)); };
        if constexpr (keeps_codes_whole(Bits)) {
            return (Ints)lookup_bytes(tables, whole_codes(vector, index));
        } else {
            const Ints pairs = Bits > 3 || quad < 3 ? vector(quad) : (vector(0) >> 3 & 0x11111111) | (vector(1) >> 2 & 0x22222222) | (vector(2) >> 1 & 0x44444444);
            const Packed low = (Packed)nibbles(pairs, half);
            const auto from = [&](int table) { return lookup_bytes(tables.val[table], low); };
            if constexpr (Bits <= 4) return (Ints)from(0);
            else {
                const auto from_either = [&](int table) { return select_bytes((Packed)vector(4), index, from(table), from(table + 1)); };
                return (Ints)(Bits == 5 ? from_either(0) : select_bytes((Packed)vector(5), index, from_either(0), from_either(kTables - 2)));
            }
        }
    }

    // One of a slice's eight vectors of codes, where they are kept whole.
    template <class Vectors>
    PAGECAST_INLINE static Packed whole_codes(const Vectors& vector, int index) {
        constexpr int kSpare = 8 - Bits;
        if (index < Bits) return (Packed)vector(index) & uint8_t((1 << Bits) - 1);
        const int first = (index - Bits) * Bits / kSpare, skipped = (index - Bits) * Bits % kSpare;
        Packed codes = join_bits((Packed)vector(first) << uint8_t(skipped), kSpare - skipped, vector(first + 1));
        if (2 * kSpare - skipped < Bits) codes = join_bits(codes, 2 * kSpare - skipped, vector(first + 2));
        return codes >> kSpare;
    }

    static constexpr int kTables = Bits > 4 ? 1 << (Bits - 4) : 1;
    static Ints splat_offset() { return Ints{} + int32_t(0x01010101u * kWeightOffset); }

    Table<kTables> tables_[WeightsPerCode];
    const int runs_;
};

// The scales of a decoded block's half, and what a tile's half multiplies all its scales by.
inline Floats group_scales(const uint8_t* tail, int half) { return load_bytes(tail + half * kLanes) - kScaleOffset; }
inline Floats tile_scales(const uint8_t* row_scales, int half) { return load_halves(row_scales + half * 2 * kLanes) * 0x1p-14f; }

// One output's weights as floats: how an embedding is read from a matrix of int8 or of codes.
inline void unpack_row(const Matrix& m, int output, float* to) {
    const int tile = output / kTile, c = output % kTile, half = c / kLanes;
    const auto unpack = [&](const Block& block, float scale) {
        for (int k = 0; k < m.group; ++k)
            *to++ = scale * int8_t(block.slice[k / 8 * block.plane + (k / 4 % 2 * kTile + c) * 4 + k % 4] ^ kWeightOffset);
    };
    for (int g = 0; g < group_count(m); ++g) {
        const Block block = block_at(m, tile, g);
        if (m.encoding == Encoding::int8) unpack(block, load_halves(block.tail + half * 2 * kLanes)[c % kLanes]);
        else with_code_format(m, [&](auto bits, auto weights) {
            alignas(kCacheLine) uint8_t bytes[64 * kTile];
            unpack(Decoder<bits.value, weights.value>(m).decode(block, bytes), (group_scales(block.tail, half) * tile_scales(row_scales(m, tile), half))[c % kLanes]);
            m.group == 64 ? hadamard<64 / kLanes>(to - 64) : hadamard<32 / kLanes>(to - 32);
        });
    }
}

}  // namespace pagecast
