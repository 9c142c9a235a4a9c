// Running a chain with one fork, a panel of rows at a time, so that what passes between its steps stays in cache.
#include "chain.hpp"

#include "attention.hpp"
#include "experts.hpp"
#include "indexer.hpp"
#include "panel.hpp"
#include "recurrence.hpp"
#include "sampler.hpp"

namespace pagecast {
namespace {

// What a panel's quantised rows may take of the second-level cache.
constexpr int kPanelBytes = 512 << 10;

// Memory that a calling thread keeps from one call to the next.
struct Workspace {
    Buffer<float> whole_slots, panel_slots, shrunk;
    Activations activations;
    std::vector<MatmulScratch> scratch;  // for each worker
    PagedAttention attention;
    Indexer indexer;
    Experts experts;
    Sampler sampler;
};

// One call of a chain. All memory is taken before the fork, so that no worker can fail while others wait.
class Run {
public:
    Run(const Chain& chain, const Port* ports, Workspace& workspace) : chain_(chain), ports_(ports), workspace_(workspace) {}

    bool fits() const {
        for (int slot = 0; slot < chain_.input_count + chain_.output_count; ++slot)
            if (ports_[slot].size != size_t(rows_of(slot)) * chain_.slots[slot].width) return false;
        return std::all_of(chain_.steps, steps_end(), [&](const Step& step) {
            if (step.sampling) return !step.sampling->row_count || step.sampling->row_count == rows_of(step.output);
            const auto has_its_tokens = [&](const auto* batch) { return rows_of(step.output) == batch->subsequence_begins[batch->sequences]; };
            return step.attention ? has_its_tokens(step.attention->paging) : !step.recurrence || has_its_tokens(step.recurrence->states);
        });
    }

    void prepare() {
        int rows = 0, widest = 0, max_shrunk = 0;
        for (int slot = 0; slot < chain_.input_count; ++slot) rows = std::max(rows, rows_of(slot));
        const int panel_rows = std::min(rows, kPanelRows);
        place_slots(rows, panel_rows);
        workspace_.attention.forget_plans();
        for (const Step* step = chain_.steps; step < steps_end(); ++step) {
            if (step->kind == Kind::matmuls) widest = std::max(widest, step->matmuls->matrix.inputs);
            max_shrunk = std::max(max_shrunk, 2 * step->matmul_count * shrunk_width(*step));
            if (step->kind == Kind::attention) workspace_.attention.plan(*step->attention);
            if (step->kind == Kind::indexer) workspace_.indexer.plan(*step->attention);
            if (step->kind == Kind::experts) workspace_.experts.reserve(*step, rows_of(step->output), chain_.slots[step->inputs[1]].width);
            if (step->sampling && step->sampling->row_count) workspace_.sampler.reserve(*step->sampling);
            if (step->kind == Kind::head_matmuls) workspace_.experts.reserve_for_heads(*step, rows_of(step->output));
        }
        workspace_.activations.reserve(panel_rows, widest);
        workspace_.shrunk.reserve(size_t(panel_rows) * max_shrunk);
        workspace_.scratch.resize(team_size());
        for (MatmulScratch& scratch : workspace_.scratch) {
            scratch.activations.reserve(kFewRows, widest);
            scratch.normalised.resize(std::max<size_t>(scratch.normalised.size(), kGroupRows * widest));
        }
    }

    void work(Worker& worker) const {
        const Step* step = chain_.steps;
        for (int segment = 0; segment < chain_.segment_count; ++segment) {
            const Step* const end = chain_.steps + chain_.segment_ends[segment];
            const int32_t* const inputs = step->inputs;
            const float* data[std::extent_v<decltype(Step::inputs)>];
            std::transform(inputs, std::end(step->inputs), data, [&](int slot) { return slot == kNone ? nullptr : slots_[slot]; });
            if (step->kind == Kind::indexer) workspace_.indexer.run(*step->attention, data, slots_[step->output], worker);
            else if (step->attention) workspace_.attention.run(*step->attention, {data[0], data[1], data[2], data[3], slots_[step->output]}, worker);
            else if (step->recurrence) run_recurrence(*step, data, slots_[step->output], worker);
            else if (step->kind == Kind::experts)
                workspace_.experts.run(*step, rows_of(inputs[0]), whole(inputs[0]), whole(inputs[1]), whole(inputs[2]), whole(step->output), worker);
            else if (step->kind == Kind::head_matmuls) workspace_.experts.run_heads(*step, rows_of(inputs[0]), whole(inputs[0]), whole(step->output), worker);
            else if (step->kind == Kind::take_rows) worker.parallel_for(rows_of(inputs[0]), [&](int row) { take_row(*step, row); });
            else if (step->kind == Kind::router) route(*step, worker);
            else if (step->sampling) workspace_.sampler.run(*step->sampling, data[0], chain_.slots[inputs[0]].width, slots_[step->output], worker);
            else run_panels(step, end, worker);
            step = end;
        }
    }

private:
    const Step* steps_end() const { return chain_.steps + chain_.segment_ends[chain_.segment_count - 1]; }

    Rows whole(int slot) const { return {slots_[slot], chain_.slots[slot].width}; }

    int rows_of(int slot) const {
        const int input = chain_.slots[slot].rows_like;
        return int(ports_[input].size / chain_.slots[input].width);
    }

    void place_slots(size_t rows, size_t panel_rows) {
        const Slot* const slots = chain_.slots;
        size_t whole_width = 0, panel_width = 0;
        for (int s = 0; s < chain_.slot_count; ++s) {
            size_t& width = slots[s].storage == Storage::whole ? whole_width : panel_width;
            if (slots[s].storage != Storage::port) width = std::max<size_t>(width, slots[s].offset + slots[s].width);
        }
        float* const all = workspace_.whole_slots.reserve(whole_width * rows);
        float* const panel = workspace_.panel_slots.reserve(panel_width * panel_rows);
        for (int s = 0; s < chain_.slot_count; ++s) {
            if (slots[s].storage == Storage::port) slots_.push_back(ports_[s].data);
            else slots_.push_back(slots[s].storage == Storage::whole ? all + slots[s].offset * rows : panel + slots[s].offset * panel_rows);
        }
    }

    void take_row(const Step& step, int row) const {
        const size_t width = chain_.slots[step.output].width;
        const float wanted = slots_[step.inputs[0]][row];
        float* const to = slots_[step.output] + row * width;
        if (wanted >= 0 && wanted < rows_of(step.inputs[1])) std::copy_n(slots_[step.inputs[1]] + size_t(wanted) * width, width, to);
        else std::fill_n(to, width, NAN);
    }

    void route(const Step& step, Worker& worker) const {
        const Rows x = whole(step.inputs[0]), scores = whole(step.output);
        const int rows = rows_of(step.output), parts = divide_up(scores.width, kRouterOutputs);
        worker.parallel_for(parts * divide_up(rows, kRouterRows), [&](int item) {
            const int output = item % parts * kRouterOutputs, count = std::min(kRouterOutputs, scores.width - output), first = item / parts * kRouterRows;
            for (int row = first; row < std::min(first + kRouterRows, rows); ++row) {
                if (step.halves) dot_products(x[row], x.width, step.halves + size_t(output) * x.width, count, scores[row] + output);
                else dot_products(x[row], x.width, step.constant + size_t(output) * x.width, count, scores[row] + output);
            }
        });
    }

    void run_panels(const Step* steps, const Step* end, Worker& worker) const {
        const int rows = rows_of(steps->inputs[0]);
        if (!rows) return;
        int widest = 1;
        for (const Step* step = steps; step < end; ++step)
            if (step->kind == Kind::matmuls) widest = std::max(widest, step->matmuls->matrix.inputs);
        const int panels = divide_up(rows, std::clamp(kPanelBytes / widest, kPanelRows / 2, kPanelRows));
        for (int first = 0, height = divide_up(rows, panels); first < rows; first += height) {
            MatmulScratch& scratch = workspace_.scratch[worker.index()];
            Panel(chain_, slots_.data(), first, std::min(height, rows - first), workspace_.activations, workspace_.shrunk.data(), scratch).run(steps, end, worker);
        }
    }

    const Chain& chain_;
    const Port* const ports_;
    Workspace& workspace_;
    std::vector<float*> slots_;
};

Status run_chain(const Chain* chain, const Port* ports) {
    static thread_local Workspace workspace;
    try {
        Run run(*chain, ports, workspace);
        if (!run.fits()) return Status::mismatched;
        run.prepare();
        as_team(*chain->stats, [&](Worker& worker) { run.work(worker); });
        return Status::done;
    } catch (const std::bad_alloc&) {
        return Status::out_of_memory;
    }
}

}  // namespace

extern "C" [[gnu::visibility("default")]] const Kernels pagecast_kernels = {
    [](const Matrix* matrix) { return packed_bytes(*matrix); },
    [](const Matrix* matrix, const Stored* stored, int32_t expert, int32_t first, int32_t end) {
        pack_tiles(*matrix, *stored, expert, first / kTile, divide_up(end, kTile));
    },
    head_bytes,
    index_bytes,
    state_bytes,
    run_chain,
    kLanes,
};

}  // namespace pagecast
