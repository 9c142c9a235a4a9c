// A mixture of experts. Rows are grouped by expert, so each chosen expert's weights are read once.
#pragma once

#include <numeric>
#include <utility>
#include <vector>

#include "buffer.hpp"
#include "matmul.hpp"
#include "team.hpp"

namespace pagecast {

// A choice is one of a row's experts. The choices are sorted by expert, and each then has a row of its own.
class Experts {
public:
    // Takes all the memory that `run` needs.
    void reserve(const Step& step, int rows, int active) {
        const Matrix& down = step.matmuls[1].matrix;
        const size_t choices = size_t(rows) * active;
        rows_.reserve(choices), places_.reserve(choices), ends_.reserve(step.experts + 1);
        groups_.reserve(step.experts + choices / kPanelRows);
        hidden_.reserve(choices * down.inputs), results_.reserve(choices * down.outputs);
        inputs_.resize(team_size());
        for (Activations& own : inputs_) own.reserve(std::min<size_t>(choices, kPanelRows), std::max(down.inputs, down.outputs));
    }

    void run(const Step& step, int rows, Rows x, Rows chosen, Rows weights, Rows output, Worker& worker) {
        const int active = chosen.width;
        const Rows hidden = {hidden_.data(), step.matmuls[1].matrix.inputs}, results = {results_.data(), output.width};
        worker.share(1, [&](int) { group(step.experts, chosen.data, rows * active, active); });
        // A worker that is late must not read how many groups there are: the team may be in the next layer.
        const int most = std::min(rows * active, step.experts + rows * active / kPanelRows);
        project(step.matmuls[0], most, [&](int place) { return x[rows_.data()[place]]; }, hidden, worker);
        project(step.matmuls[1], most, [&](int place) { return hidden[place]; }, results, worker);
        worker.share(rows, [&](int row) {
            const int32_t* const places = places_.data() + row * active;
            for (int c = 0; c < output.width; c += kLanes) {
                Floats sum = {};
                for (int k = 0; k < active; ++k) sum += load(results[places[k]] + c, output.width - c) * weights[row][k];
                store(output[row] + c, sum, output.width - c);
            }
        });
    }

private:
    // Up to a panel of the sorted choices, all of one expert.
    struct Group {
        int expert, first, rows;
    };

    void group(int experts, const float* chosen, int choices, int active) {
        const auto expert_of = [&](int choice) { return chosen[choice] >= 0 && chosen[choice] < experts ? int(chosen[choice]) : 0; };
        int32_t* const ends = ends_.data();
        std::fill_n(ends, experts + 1, 0);
        for (int choice = 0; choice < choices; ++choice) ++ends[expert_of(choice) + 1];
        std::partial_sum(ends, ends + experts + 1, ends);
        group_count_ = 0;
        for (int expert = 0; expert < experts; ++expert)
            for (int first = ends[expert], now; first < ends[expert + 1]; first += now)
                groups_.data()[group_count_++] = {expert, first, now = even_share(ends[expert + 1] - first, kPanelRows)};
        for (int choice = 0; choice < choices; ++choice) rows_.data()[places_.data()[choice] = ends[expert_of(choice)]++] = choice / active;
    }

    // An item is a tile of a group. A worker's items mostly follow one another, so it quantises a group's rows for itself.
    template <class Input>
    void project(const FusedMatmul& stack, int most_groups, Input&& input_at, Rows output, Worker& worker) {
        const int tiles = tile_count(stack.matrix);
        Activations& input = inputs_[worker.index()];
        FusedMatmul matmul = stack;
        int quantised = kNone;
        worker.share(most_groups * tiles, [&](int item) {
            // The real items are spread evenly over those that there might have been.
            const int real = int64_t(item) * group_count_ / most_groups;
            if (real == int64_t(item + 1) * group_count_ / most_groups) return;
            const Group& own = groups_.data()[real / tiles];
            if (std::exchange(quantised, real / tiles) != real / tiles) {
                const size_t biases = size_t(own.expert) * stack.matrix.outputs;
                matmul.matrix = of_expert(stack.matrix, own.expert), matmul.gate = of_expert(stack.gate, own.expert);
                if (stack.bias) matmul.bias = stack.bias + biases;
                if (stack.gate_bias) matmul.gate_bias = stack.gate_bias + biases;
                input.reset(own.rows, &stack, 1);
                for (int row = 0; row < own.rows; ++row) input.set_row(row, input_at(own.first + row));
            }
            multiply(matmul, real % tiles, input, own.rows, {output[own.first], output.width}, {});
        });
    }

    Buffer<int32_t> rows_, places_, ends_;  // each sorted choice's row, each choice's place, and each expert's last
    Buffer<Group> groups_;
    int group_count_ = 0;
    Buffer<float> hidden_, results_;
    std::vector<Activations> inputs_;  // for each worker
};

}  // namespace pagecast
