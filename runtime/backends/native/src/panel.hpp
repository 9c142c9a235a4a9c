// One worker's view of a panel of rows, and its share of the steps that run on them.
#pragma once

#include <utility>

#include "matmul.hpp"
#include "team.hpp"

namespace pagecast {

// Up to so many rows, each worker quantises them all for itself, which is quicker than meeting twice.
constexpr int kFewRows = 2;

// What a worker needs of its own for matmuls.
struct MatmulScratch {
    Activations activations;
    std::vector<float> normalised;
};

class Panel {
public:
    // `slots` start at row 0, except those that hold only a panel. The team shares `activations`.
    Panel(const Chain& chain, float* const* slots, int first, int rows, Activations& activations, MatmulScratch& own)
        : chain_(chain), slots_(slots), first_(first), rows_(rows), shared_(activations), own_(own) {}

    Rows operator()(int index) const {
        if (index == kNone) return {};
        const Slot& slot = chain_.slots[index];
        return {slots_[index] + (slot.storage == Storage::panel ? 0 : size_t(first_) * slot.width), slot.width};
    }

    void run(const Step* step, const Step* end, Worker& worker) {
        while (step < end) {
            const Step* const matmuls = std::find_if(step, end, [](const Step& s) { return s.kind == Kind::matmuls; });
            worker.share(step < matmuls ? rows_ : 0, [&](int row) {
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
        bool is_quantised = rows_ > kFewRows;
        Activations& input = is_quantised ? shared_ : own_.activations;
        if (is_quantised) {
            worker.share(1, [&](int) { input.reset(rows_, matmuls, step.matmul_count); });
            worker.share(rows_, [&](int row) { quantise(step, row, input); });
        }
        int tiles = 0;
        for (int p = 0; p < step.matmul_count; ++p) tiles += tile_count(matmuls[p].matrix);
        worker.share(tiles, [&](int tile) {
            const FusedMatmul* matmul = matmuls;
            while (tile >= tile_count(matmul->matrix)) tile -= tile_count(matmul++->matrix);
            // Only while a worker holds an item is it sure that the team has not moved on, and reused the input.
            if (!std::exchange(is_quantised, true)) {
                input.reset(rows_, matmuls, step.matmul_count);
                for (int row = 0; row < rows_; ++row) quantise(step, row, input);
            }
            multiply(*matmul, tile, input, rows_, (*this)(matmul->output), (*this)(matmul->residual));
        });
    }

    void quantise(const Step& step, int row, Activations& to) {
        const Rows input = (*this)(step.inputs[0]);
        if (step.norm.gain) normalise(step.norm, input[row], input.width, own_.normalised.data());
        to.set_row(row, step.norm.gain ? own_.normalised.data() : input[row]);
    }

    const Chain& chain_;
    float* const* const slots_;
    const int first_, rows_;
    Activations& shared_;
    MatmulScratch& own_;
};

}  // namespace pagecast
