// One tile of weights times a panel of rows. The same loop serves one row, a few, and prefill.
#pragma once

#include "operands.hpp"
#include "tile_in_words.hpp"

#if defined(__AMX_INT8__)
#include "amx_pipeline.hpp"
#elif defined(__ARM_FEATURE_MATMUL_INT8)
#include "i8mm_pipeline.hpp"
#else
#define PAGECAST_NO_MATRIX_UNIT
#endif

namespace pagecast {

// Each row has two registers of sums. The rest hold weights, activations and, without a dot product, products.
constexpr int kRowsAtOnce = kRegisters == 32 ? (kHasDots && !kIsNarrow ? 12 : 8) : (kHasDots ? 6 : 5);

// Adds the products of so many adjacent slices with each row of the activations, which lie an `Int8Group` apart.
template <Encoding Form, int Slices, int Rows>
PAGECAST_INLINE void add_slices(const uint8_t* slice, const int8_t* activations, Ints (&dots)[Rows][2]) {
    PAGECAST_UNROLL
    for (int quad = 0; quad < 2 * Slices; ++quad) {
        Ints weights[2];
        load_quad<Form>(slice + quad / 2 * slice_bytes(Form), quad % 2, weights);
        PAGECAST_UNROLL
        for (int r = 0; r < Rows; ++r) add_quad_products(dots[r], weights, activations + sizeof(Int8Group) * r, quad);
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
    for (int r = 0; r < Rows; ++r) dots[r][0] = dots[r][1] = multiplies_int8(Form) && kWeightOffset ? splat_lane(&terms[r].start) : Ints{} + kDotBias;
    const uint8_t* slice = block.slice;
    const int8_t *activations = values->bytes, *const end = activations + group;
    do {
        constexpr bool kInWords = !kHasDots && Form == Encoding::int4;
        constexpr int kSlices = kInWords || kIsNarrow ? 4 : 1;
        if constexpr (kInWords) add_int4_slices(slice, block, activations, dots);
        else if constexpr (Form == Encoding::codes) add_slices<Form, kSlices>(slice, activations, dots);
        else prefetch_weights<slice_bytes(Form)>(slice, block.planes), add_slices<Form, kSlices>(slice, activations, dots);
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
#ifndef PAGECAST_NO_MATRIX_UNIT
    if (MatrixPipeline<Form>::takes(input.count(0))) {
        MatrixPipeline<Form> pipeline(group, sums);
        for_each_prepared([&](auto... block) __attribute__((always_inline)) { pipeline.add(block...); });
        return pipeline.finish();
    }
#endif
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

// A lone row on narrow vectors, with no loop within a block. Its sums stay in registers, and so do decoded codes.
template <Encoding Form, int Runs, class Reader>
[[gnu::noinline]] void multiply_row(const Matrix& m, int tile, const Activations& input, Sums* sums, const Reader reader) {
    Sums totals;
    totals[0] = totals[1] = Floats{};
    for_each_block<Form>(m, tile, [&](Block block, int g) __attribute__((always_inline)) {
        const Int8Group* values = input.values(g);
        const GroupParams *term = input.terms(g), *const end = term + input.count(g);
        do {
            asm volatile("" : "+r"(block.slice), "+r"(block.tail));  // or GCC spills the weights, to keep them for a second entry
            Ints dots[2];
            dots[0] = dots[1] = Ints{} + kDotBias;
            PAGECAST_UNROLL
            for (int quad = 0; quad < 4 * Runs; ++quad) {
                const Ints weights[2] = {reader.weights(block, quad / 4, quad % 4, 0), reader.weights(block, quad / 4, quad % 4, 1)};
                add_quad_products(dots, weights, values->bytes, quad);
            }
            Scales<Form>(block.tail).add(dots, *term, totals);
        } while (++values, ++term < end);
    });
    sums[0][0] = totals[0], sums[0][1] = totals[1];
}

template <Encoding Form, class Reader = PlainRuns<Form>>
void multiply_row(const Matrix& m, int tile, const Activations& input, Sums* sums, const Reader reader = {}) {
    if constexpr (kIsNarrow) m.group == 64 ? multiply_row<Form, 4>(m, tile, input, sums, reader) : multiply_row<Form, 2>(m, tile, input, sums, reader);
}

template <Encoding Form>
void multiply_plain(const Matrix& m, int tile, const Activations& input, int rows, Sums* sums) {
    if (kIsNarrow && rows == 1) multiply_row<Form>(m, tile, input, sums);
    else if (input.has_sets()) multiply_in_words<Form>(m, tile, input, sums);
    else if constexpr (kHasDots || Form != Encoding::int8) multiply_tile<Form>(m, tile, input, sums, [](const Block& block) { return block; });
}

template <int Bits, int WeightsPerCode>
void multiply_codes(const Matrix& m, int tile, const Activations& input, int rows, Sums* sums) {
    alignas(kCacheLine) uint8_t bytes[64 * kTile];
    const uint8_t* const of_rows = row_scales(m, tile);
    __builtin_prefetch(of_rows);
    const Decoder<Bits, WeightsPerCode> decoder(m);
    if (kIsNarrow && rows == 1) multiply_row<Encoding::codes>(m, tile, input, sums, decoder);
    else if constexpr (kHasDots) multiply_tile<Encoding::codes>(m, tile, input, sums, [&bytes, decoder](const Block& block) { return decoder.decode(block, bytes); });
    else multiply_in_words<Encoding::codes>(m, tile, input, sums, decoder);
    const Floats scales[2] = {tile_scales(of_rows, 0), tile_scales(of_rows, 1)};
    for (int row = 0; row < rows; ++row) sums[row][0] *= scales[0], sums[row][1] *= scales[1];
}

inline void multiply_tile(const Matrix& m, int tile, const Activations& input, int rows, Sums* sums) {
    std::memset(sums, 0, rows * sizeof(Sums));
    if (m.encoding == Encoding::int8) multiply_plain<Encoding::int8>(m, tile, input, rows, sums);
    else if (m.encoding == Encoding::int4) multiply_plain<Encoding::int4>(m, tile, input, rows, sums);
    else if (m.encoding == Encoding::mxfp4) multiply_plain<Encoding::mxfp4>(m, tile, input, rows, sums);
    else with_code_format(m, [&](auto bits, auto weights) { multiply_codes<bits.value, weights.value>(m, tile, input, rows, sums); });
}

}  // namespace pagecast
