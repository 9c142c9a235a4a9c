// One tile of weights times a panel of rows. The same loop serves one row, a few, and prefill.
#pragma once

#include "amx_pipeline.hpp"
#include "operands.hpp"
#include "tile_in_words.hpp"

namespace pagecast {

// Each row has two registers of sums. The rest hold weights, activations and, without VNNI, products.
constexpr int kRowsAtOnce = kRegisters == 32 ? (kHasVnni ? 12 : 8) : (kHasVnni ? 6 : 5);
constexpr int kMinAmxRows = 12;  // fewer do not repay loading its registers

// Adds one slice's products with each row of the activations, which lie a `Int8Group` apart.
template <Encoding Form, int Rows>
PAGECAST_INLINE void add_slice(const uint8_t* slice, const int8_t* activations, Ints (&dots)[Rows][2]) {
    PAGECAST_UNROLL
    for (int quad = 0; quad < 2; ++quad) {
        Ints weights[2];
        load_quad<Form>(slice, quad, weights);
        PAGECAST_UNROLL
        for (int r = 0; r < Rows; ++r) {
            const Ints four = splat_lane(activations + sizeof(Int8Group) * r + 4 * quad);
            add_byte_products(dots[r][0], weights[0], four), add_byte_products(dots[r][1], weights[1], four);
        }
    }
}

// The same for four slices of int4 without VNNI. Sixteen products are at most 16 * 15 * 127, which fits 16 bits.
template <int Rows>
PAGECAST_INLINE void add_int4_slices(const uint8_t* slice, const Block& block, const int8_t* activations, Ints (&dots)[Rows][2]) {
    Words words[Rows][2];
    PAGECAST_UNROLL
    for (int quad = 0; quad < 8; ++quad) {
        if (quad % 2 == 0) prefetch_weights<slice_bytes(Encoding::int4)>(slice + quad / 2 * block.plane, block.planes);
        Ints weights[2];
        load_quad<Encoding::int4>(slice + quad / 2 * block.plane, quad % 2, weights);
        PAGECAST_UNROLL
        for (int r = 0; r < Rows; ++r) {
            const Ints four = splat_lane(activations + sizeof(Int8Group) * r + 4 * quad);
            PAGECAST_UNROLL
            for (int h = 0; h < 2; ++h) {
                words[r][h] = quad ? words[r][h] + pair_products(weights[h], four) : pair_products(weights[h], four);
                keep_in_register(words[r][h]);
            }
        }
    }
    PAGECAST_UNROLL
    for (int r = 0; r < Rows; ++r) add_widened(dots[r][0], words[r][0]), add_widened(dots[r][1], words[r][1]);
}

template <Encoding Form, int Rows>
PAGECAST_INLINE void add_entries(const Block& block, int group, const Int8Group* values, const GroupParams* terms, Sums* sums) {
    Ints dots[Rows][2];
    PAGECAST_UNROLL
    for (int r = 0; r < Rows; ++r) dots[r][0] = dots[r][1] = multiplies_int8(Form) ? splat_lane(&terms[r].start) : Ints{};
    const uint8_t* slice = block.slice;
    const int8_t *activations = values->bytes, *const end = activations + group;
    do {
        constexpr int kSlices = !kHasVnni && Form == Encoding::int4 ? 4 : 1;
        if constexpr (kSlices == 4) add_int4_slices(slice, block, activations, dots);
        else if constexpr (Form == Encoding::codes) add_slice<Form>(slice, activations, dots);
        else prefetch_weights<slice_bytes(Form)>(slice, block.planes), add_slice<Form>(slice, activations, dots);
        slice += kSlices * block.plane, activations += kSlices * 8;
    } while (activations < end);

    const Scales<Form> scales(block.tail);
    PAGECAST_UNROLL
    for (int r = 0; r < Rows; ++r) scales.add(dots[r], terms[r], sums);
}

// `prepared` gives a block in the form that is multiplied.
template <Encoding Form, class Prepare>
void multiply_tile(const Matrix& m, int tile, const Activations& input, Sums* sums, const Prepare prepared) {
    const int group = m.group;
    const auto for_each_prepared = [&](auto add) __attribute__((always_inline)) {
        for_each_block<Form>(m, tile, [&](const Block& block, int g) __attribute__((always_inline)) {
            add(prepared(block), input.values(g), input.terms(g), input.count(g));
        });
    };
    if (amx::kIsBuilt && input.count(0) >= kMinAmxRows && amx::is_allowed()) {
        AmxPipeline<Form> pipeline(group, sums);
        for_each_prepared([&](auto... block) __attribute__((always_inline)) { pipeline.add(block...); });
        return pipeline.finish();
    }
    for_each_prepared([&](const Block& block, const Int8Group* values, const GroupParams* terms, int count) __attribute__((always_inline)) {
        for (int done = 0; done < count;) {
            const int batch = balanced_batch(count - done, kRowsAtOnce);
            with_constant<kRowsAtOnce>(batch, [&](auto rows) __attribute__((always_inline)) {
                add_entries<Form, rows.value>(block, group, values + done, terms + done, sums);
            });
            done += batch;
        }
    });
}

template <Encoding Form>
void multiply_plain(const Matrix& m, int tile, const Activations& input, Sums* sums) {
    if (input.has_sets()) multiply_in_words<Form>(m, tile, input, sums);
    else if constexpr (kHasVnni || Form != Encoding::int8) multiply_tile<Form>(m, tile, input, sums, [](const Block& block) { return block; });
}

template <int Bits, int WeightsPerCode>
void multiply_codes(const Matrix& m, int tile, const Activations& input, int rows, Sums* sums) {
    alignas(kCacheLine) uint8_t bytes[64 * kTile];
    const uint8_t* const of_rows = row_scales(m, tile);
    __builtin_prefetch(of_rows);
    const Decoder<Bits, WeightsPerCode> decoder(m);
    if constexpr (kHasVnni) multiply_tile<Encoding::codes>(m, tile, input, sums, [&bytes, decoder](const Block& block) { return decoder.decode(block, bytes); });
    else multiply_in_words<Encoding::codes>(m, tile, input, sums, decoder);
    const Floats scales[2] = {tile_scales(of_rows, 0), tile_scales(of_rows, 1)};
    for (int row = 0; row < rows; ++row) sums[row][0] *= scales[0], sums[row][1] *= scales[1];
}

inline void multiply_tile(const Matrix& m, int tile, const Activations& input, int rows, Sums* sums) {
    std::memset(sums, 0, rows * sizeof(Sums));
    if (m.encoding == Encoding::int8) multiply_plain<Encoding::int8>(m, tile, input, sums);
    else if (m.encoding == Encoding::int4) multiply_plain<Encoding::int4>(m, tile, input, sums);
    else if (m.encoding == Encoding::mxfp4) multiply_plain<Encoding::mxfp4>(m, tile, input, sums);
    else with_code_format(m, [&](auto bits, auto weights) { multiply_codes<bits.value, weights.value>(m, tile, input, rows, sums); });
}

}  // namespace pagecast
