// One worker's view of a panel of rows, and its share of the steps that run on them.
#pragma once

#include <utility>

#include "matmul.hpp"
#include "team.hpp"

namespace pagecast {

// Up to so many rows, each worker quantises them all for itself, which is quicker than two barriers.
constexpr int kFewRows = 2;

// One worker's scratch memory for matmuls.
struct MatmulScratch {
    Activations activations;
    std::vector<float> normalised;  // a group's rows
    RowGroups groups;
};

class Panel {
public:
    // `slots` start at row 0, except those that hold only a panel. The team shares `activations` and `shrunk`.
    Panel(const Chain& chain, float* const* slots, int first, int rows, Activations& activations, float* shrunk, MatmulScratch& scratch)
        : chain_(chain), slots_(slots), first_(first), rows_(rows), shared_(activations), shrunk_(shrunk), scratch_(scratch) {}

    Rows operator()(int index) const {
        if (index == kNone) return {};
        const Slot& slot = chain_.slots[index];
        return {slots_[index] + (slot.storage == Storage::panel ? 0 : size_t(first_) * slot.width), slot.width};
    }

    void run(const Step* step, const Step* end, Worker& worker) {
        while (step < end) {
            const Step* const matmuls = std::find_if(step, end, [](const Step& s) { return s.kind == Kind::matmuls; });
            worker.parallel_for(step < matmuls ? rows_ : 0, [&](int row) {
                for (const Step* s = step; s < matmuls; ++s) run_row(*s, *this, row);
            });
            if (matmuls == end) return;
            run_matmuls(*matmuls, worker);
            step = matmuls + 1;
        }
    }

private:
    void run_matmuls(const Step& step, Worker& worker) {
        const FusedMatmul* const matmuls = step.matmuls;
        const int groups = group_rows(step), matrices = 2 * step.matmul_count, width = groups ? shrunk_width(step) : 0;
        const auto updates = [&](int matrix) {
            return groups ? Updates{factors_of(step, matrix), &scratch_.groups, {shrunk_ + size_t(matrix) * rows_ * width, width}} : Updates{};
        };
        bool is_quantised = rows_ > kFewRows || groups;
        Activations& input = is_quantised ? shared_ : scratch_.activations;
        if (is_quantised) {
            worker.parallel_for(1, [&](int) { input.reset(rows_, matmuls, step.matmul_count, chain_.precise); });
            // An item is a group and a matrix, with some rows to quantise.
            const int items = groups ? groups * matrices : rows_;
            worker.parallel_for(items, [&](int item) {
                if (groups) shrink_group(step, updates(item % matrices), scratch_.groups.begin()[item / matrices]);
                for (int row = rows_ * item / items; row < rows_ * (item + 1) / items; ++row) quantise(step, row, input);
            });
        }
        int tiles = 0;
        for (int p = 0; p < step.matmul_count; ++p) tiles += tile_count(matmuls[p].matrix);
        worker.parallel_for(tiles, [&](int tile) {
            const FusedMatmul* matmul = matmuls;
            while (tile >= tile_count(matmul->matrix)) tile -= tile_count(matmul++->matrix);
            // Only while a worker holds an item is it sure that the team has not moved on, and reused the input.
            if (!std::exchange(is_quantised, true)) {
                input.reset(rows_, matmuls, step.matmul_count, chain_.precise);
                for (int row = 0; row < rows_; ++row) quantise(step, row, input);
            }
            const int matrix = 2 * (matmul - matmuls);
            multiply(*matmul, tile, input, rows_, (*this)(matmul->output), (*this)(matmul->residual), updates(matrix), updates(matrix + 1));
        });
    }

    // The numbers are an input of the op, so every worker finds the same groups, however late it comes.
    int group_rows(const Step& step) {
        if (!step.adapters) return 0;
        if (std::exchange(grouped_by_, step.inputs[1]) != step.inputs[1]) scratch_.groups.assign((*this)(grouped_by_)[0], rows_, step.adapters);
        return scratch_.groups.size();
    }

    void shrink_group(const Step& step, const Updates& updates, const RowGroup& group) {
        if (!updates.factors || !updates.factors[group.adapter].rank) return;
        prefetch<16 * kCacheLine>(updates.factors[group.adapter].a);
        const float* inputs[kGroupRows];
        for (int r = 0; r < group.count; ++r) inputs[r] = input_row(step, group.rows[r], r);
        shrink(updates, group, inputs, step.matmuls->matrix.inputs);
    }

    void quantise(const Step& step, int row, Activations& to) { to.set_row(row, input_row(step, row, 0)); }

    // A row as the matmuls read it. If it has to be normalised, it is written to `scratch_row` of this worker's scratch.
    const float* input_row(const Step& step, int row, int scratch_row) {
        const Rows input = (*this)(step.inputs[0]);
        if (!step.norm.gain) return input[row];
        float* const to = scratch_.normalised.data() + scratch_row * input.width;
        normalise(step.norm, input[row], input.width, to);
        return to;
    }

    const Chain& chain_;
    float* const* const slots_;
    const int first_, rows_;
    Activations& shared_;
    float* const shrunk_;
    MatmulScratch& scratch_;
    int grouped_by_ = kNone;
};

}  // namespace pagecast
