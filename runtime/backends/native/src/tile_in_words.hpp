// One tile of weights times a panel of rows whose activations are in the sets of word_sums.hpp.
#pragma once

#include "operands.hpp"

namespace pagecast {

template <Encoding Form>
PAGECAST_INLINE Ints start_of(const GroupParams& term) { return Form == Encoding::codes ? splat_lane(&term.start) : Ints{}; }

// A lone entry's sums stay in registers, and each weight is used as soon as it is read.
template <Encoding Form, int Runs, class Reader>
PAGECAST_INLINE void add_lone_entry(const Reader& reader, const Block& block, const Activations& input, int g, Sums* sums) {
    const Ints start = start_of<Form>(*input.terms(g));
    Ints dots[2] = {start, start};
    PAGECAST_UNROLL
    for (int run = 0; run < Runs; ++run) {
        reader.prefetch_run(block, run);
        const auto weights = [&](int quad, int half) __attribute__((always_inline)) { return reader.weights(block, run, quad, half); };
        add_run<multiplies_int8(Form)>(weights, input.values(g)->bytes, *input.sets(g), run, dots);
    }
    Scales<Form>(block.tail).add(dots, *input.terms(g), sums);
}

// For several entries it is the other way round: a run's weights stay in registers, and their sums are in memory.
template <Encoding Form, int Runs, class Reader>
PAGECAST_INLINE void add_all_entries(const Reader& reader, const Block& block, const Activations& input, int g, Sums* sums) {
    Ints dots[2 * kPanelRows][2];
    const Scales<Form> scales(block.tail);
    const Int8Group* const values = input.values(g);
    const SetTerms* const sets = input.sets(g);
    const GroupParams* const terms = input.terms(g);
    const int count = input.count(g);
    PAGECAST_UNROLL
    for (int run = 0; run < Runs; ++run) {
        reader.prefetch_run(block, run);
        Ints weights[8];
        PAGECAST_UNROLL
        for (int i = 0; i < 8; ++i) weights[i] = reader.weights(block, run, i / 2, i % 2);
        _Pragma("GCC unroll 2")
        for (int entry = 0; entry < count; ++entry) {
            const Ints start = start_of<Form>(terms[entry]);
            Ints totals[2] = {run ? dots[entry][0] : start, run ? dots[entry][1] : start};
            add_run<multiplies_int8(Form)>([&](int quad, int half) { return weights[2 * quad + half]; }, values[entry].bytes, sets[entry], run, totals);
            if (run + 1 < Runs) dots[entry][0] = totals[0], dots[entry][1] = totals[1];
            else scales.add(totals, terms[entry], sums);
        }
    }
}

template <Encoding Form, int Runs, class Reader>
[[gnu::noinline]] void multiply_runs(const Matrix& m, int tile, const Activations& input, Sums* sums, const Reader reader) {
    for_each_block<Form>(m, tile, [&](const Block& block, int g) __attribute__((always_inline)) {
        input.count(g) == 1 ? add_lone_entry<Form, Runs>(reader, block, input, g, sums) : add_all_entries<Form, Runs>(reader, block, input, g, sums);
    });
}

template <Encoding Form, class Reader = PlainRuns<Form>>
void multiply_in_words(const Matrix& m, int tile, const Activations& input, Sums* sums, const Reader reader = {}) {
    if constexpr (!kHasDots) m.group == 64 ? multiply_runs<Form, 4>(m, tile, input, sums, reader) : multiply_runs<Form, 2>(m, tile, input, sums, reader);
}

}  // namespace pagecast
