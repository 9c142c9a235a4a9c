// Products with a stack of matrices: a mixture's experts, or one for each head. Rows are grouped by matrix, so each is read once.
#pragma once

#include <numeric>
#include <utility>
#include <vector>

#include "buffer.hpp"
#include "matmul.hpp"
#include "team.hpp"

namespace pagecast {

// A choice is one of a row's experts. The choices are sorted by expert, and each then has a row.
class Experts {
public:
    // Takes all the memory that `run` needs.
    void reserve(const Step& step, int rows, int top_k) {
        const Matrix& down = step.matmuls[1].matrix;
        const size_t choices = size_t(rows) * top_k;
        rows_.reserve(choices), positions_.reserve(choices), ends_.reserve(step.experts + 1);
        groups_.reserve(step.experts + choices / kPanelRows);
        hidden_.reserve(choices * down.inputs), results_.reserve(choices * down.outputs);
        quantised_.reserve(rows, step.matmuls->matrix.inputs);
        reserve_inputs(choices, std::max(down.inputs, down.outputs));
    }

    void reserve_for_heads(const Step& step, int rows) {
        groups_.reserve(size_t(step.experts) * divide_up(rows, kPanelRows));
        reserve_inputs(rows, step.matmuls->matrix.inputs);
    }

    void run(const Step& step, int rows, Rows x, Rows chosen, Rows weights, Rows output, Worker& worker) {
        const int top_k = chosen.width;
        const Rows hidden = {hidden_.data(), step.matmuls[1].matrix.inputs}, results = {results_.data(), output.width};
        // A row is quantised once for all its experts. A lone one is not worth a barrier of its own.
        worker.parallel_for(1, [&](int) {
            group(step.experts, chosen.data, rows * top_k, top_k);
            quantised_.reset(rows, step.matmuls, 1);
            if (rows == 1) quantised_.set_row(0, x[0]);
        });
        worker.parallel_for(rows == 1 ? 0 : rows, [&](int row) { quantised_.set_row(row, x[row]); });
        // A late worker must not read how many groups there are: the team may be in the next layer.
        const int max_groups = std::min(rows * top_k, step.experts + rows * top_k / kPanelRows);
        const auto rows_in = [](Rows all) { return [all](const Group& batch) { return Rows{all[batch.first], all.width}; }; };
        const auto take_x = [&](Activations& to, const Group& batch, int row) { to.copy_row(row, quantised_, rows_.data()[batch.first + row]); };
        const auto take_hidden = [&](Activations& to, const Group& batch, int row) { to.set_row(row, hidden[batch.first + row]); };
        project(step.matmuls[0], max_groups, take_x, rows_in(hidden), worker);
        project(step.matmuls[1], max_groups, take_hidden, rows_in(results), worker);
        worker.parallel_for(rows, [&](int row) {
            const int32_t* const positions = positions_.data() + row * top_k;
            for (int k = 0; step.norm.gain && k < top_k; ++k) {
                Norm norm = step.norm;
                norm.gain += size_t(expert_of(chosen[row][k], step.experts)) * norm.size;
                normalise(norm, results[positions[k]], output.width, results[positions[k]]);
            }
            for (int c = 0; c < output.width; c += kLanes) {
                Floats sum = {};
                for (int k = 0; k < top_k; ++k) sum += load(results[positions[k]] + c, output.width - c) * weights[row][k];
                store(output[row] + c, sum, output.width - c);
            }
        });
    }

    void run_heads(const Step& step, int rows, Rows x, Rows output, Worker& worker) {
        const Matrix& matrix = step.matmuls->matrix;
        const int panels = divide_up(rows, kPanelRows);
        worker.parallel_for(1, [&](int) {
            group_count_ = 0;
            for (int head = 0; head < step.experts; ++head)
                for (int first = 0; first < rows; first += kPanelRows) groups_.data()[group_count_++] = {head, first, std::min(kPanelRows, rows - first)};
        });
        const auto take_head = [&](Activations& to, const Group& batch, int row) { to.set_row(row, x[batch.first + row] + batch.expert * matrix.inputs); };
        const auto output_of = [&](const Group& batch) { return Rows{output[batch.first] + batch.expert * matrix.outputs, output.width}; };
        project(*step.matmuls, step.experts * panels, take_head, output_of, worker);
    }

private:
    // Up to a panel of the sorted choices, all of one expert.
    struct Group {
        int expert, first, rows;
    };

    static int expert_of(float chosen, int experts) { return chosen >= 0 && chosen < experts ? int(chosen) : 0; }

    void reserve_inputs(size_t rows, int width) {
        inputs_.resize(team_size());
        for (Activations& input : inputs_) input.reserve(std::min<size_t>(rows, kPanelRows), width);
    }

    void group(int experts, const float* chosen, int choices, int top_k) {
        int32_t* const ends = ends_.data();
        std::fill_n(ends, experts + 1, 0);
        for (int choice = 0; choice < choices; ++choice) ++ends[expert_of(chosen[choice], experts) + 1];
        std::partial_sum(ends, ends + experts + 1, ends);
        group_count_ = 0;
        for (int expert = 0; expert < experts; ++expert)
            for (int first = ends[expert], size; first < ends[expert + 1]; first += size)
                groups_.data()[group_count_++] = {expert, first, size = balanced_batch(ends[expert + 1] - first, kPanelRows)};
        for (int choice = 0; choice < choices; ++choice) rows_.data()[positions_.data()[choice] = ends[expert_of(chosen[choice], experts)]++] = choice / top_k;
    }

    // An item is a tile of a group. A worker's items mostly follow one another, so it takes a group's rows for itself.
    template <class Input, class Output>
    void project(const FusedMatmul& stack, int max_groups, Input&& take_row, Output&& output_of, Worker& worker) {
        const int tiles = tile_count(stack.matrix);
        Activations& input = inputs_[worker.index()];
        FusedMatmul matmul = stack;
        int quantised = kNone;
        worker.parallel_for(max_groups * tiles, [&](int item) {
            // The count of items is an upper bound, so the real work is spread evenly over them.
            const int work_item = int64_t(item) * group_count_ / max_groups;
            if (work_item == int64_t(item + 1) * group_count_ / max_groups) return;
            const Group& batch = groups_.data()[work_item / tiles];
            if (std::exchange(quantised, work_item / tiles) != work_item / tiles) {
                const size_t biases = size_t(batch.expert) * stack.matrix.outputs;
                matmul.matrix = of_expert(stack.matrix, batch.expert), matmul.gate = of_expert(stack.gate, batch.expert);
                if (stack.bias) matmul.bias = stack.bias + biases;
                if (stack.gate_bias) matmul.gate_bias = stack.gate_bias + biases;
                input.reset(batch.rows, &stack, 1);
                for (int row = 0; row < batch.rows; ++row) take_row(input, batch, row);
            }
            multiply(matmul, work_item % tiles, input, batch.rows, output_of(batch), {});
        });
    }

    Buffer<int32_t> rows_, positions_, ends_;  // each sorted choice's row, each choice's sorted position, and each expert's end
    Buffer<Group> groups_;
    int group_count_ = 0;
    Buffer<float> hidden_, results_;
    Activations quantised_;
    std::vector<Activations> inputs_;  // for each worker
};

}  // namespace pagecast
