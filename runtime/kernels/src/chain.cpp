// Running a chain, a panel of rows at a time, so that what passes between its steps stays in cache.
#include "chain.hpp"

#include "team.hpp"
#include "tile.hpp"

namespace pagecast {
namespace {

// What a panel's quantised rows may take of the second-level cache.
constexpr int kPanelBytes = 512 << 10;

struct Workspace {
    Activations activations;
    std::vector<float> inner_slots;
    std::vector<float> normalised;  // a row for each thread
};

class Panel {
public:
    Panel(const Chain& chain, std::vector<float*> slots, int rows, Activations& activations, float* spare_row)
        : chain_(chain), slots_(std::move(slots)), rows_(rows), activations_(activations), spare_row_(spare_row) {}

    void run(const Step& step, Member& member) {
        const Product* const products = step.products;
        const Matrix& first = products[0].matrix;
        if (step.front == Front::lookup) {
            member.share(rows_, [&](int row) { look_up(products[0], *at(step.input, row), row); });
            return;
        }
        member.share(1, [&](int) { activations_.reset(rows_, first.inputs, first.group); });
        member.share(rows_, [&](int row) { quantise(step, row); });

        int tiles = 0;
        bool rotates = false;
        for (int p = 0; p < step.product_count; ++p)
            tiles += tile_count(products[p].matrix), rotates |= products[p].cos != kNone;
        member.share(tiles, [&](int tile) {
            const Product* product = products;
            while (tile >= tile_count(product->matrix)) tile -= tile_count(product++->matrix);
            multiply(*product, tile);
        });
        member.share(rotates ? rows_ : 0, [&](int row) {
            for (int p = 0; p < step.product_count; ++p)
                if (products[p].cos != kNone) rotate(products[p], row);
        });
    }

private:
    float* at(int slot, int row) const { return slots_[slot] + size_t(row) * chain_.widths[slot]; }

    void look_up(const Product& product, float id, int row) {
        float* const to = at(product.output, row);
        if (id >= 0 && id < product.matrix.outputs) unpack_row(product.matrix, int(id), to);
        else std::fill_n(to, product.matrix.inputs, NAN);
    }

    void quantise(const Step& step, int row) {
        const float* x = at(step.input, row);
        if (step.front != Front::plain) normalise(step, x, chain_.widths[step.input], spare_row_), x = spare_row_;
        activations_.set_row(row, x);
    }

    void multiply(const Product& product, int tile) {
        // These lines are a row apart, and often in another core's cache.
        for (int row = 0; row < rows_; ++row) {
            for (int column = tile * kTile; column < (tile + 1) * kTile; column += 16) {
                __builtin_prefetch(at(product.output, row) + column, 1, 2);
                if (product.residual != kNone) __builtin_prefetch(at(product.residual, row) + column, 0, 2);
            }
        }
        Sums sums[kPanelRows], gates[kPanelRows];
        multiply_tile(product.matrix, tile, activations_, rows_, sums);
        if (product.activation == Activation::swiglu) multiply_tile(product.gate, tile, activations_, rows_, gates);
        for (int row = 0; row < rows_; ++row) {
            for (int h = 0; h < 2; ++h) {
                const int column = tile * kTile + h * kLanes, count = product.matrix.outputs - column;
                if (count <= 0) break;
                Floats y = sums[row][h];
                if (product.bias) y += load(product.bias + column, count);
                if (product.activation == Activation::swiglu) y *= silu(gates[row][h]);
                else if (product.activation == Activation::gelu_tanh) y = gelu_tanh(y);
                else if (product.activation == Activation::gelu_erf) y = gelu_erf(y);
                if (product.residual != kNone) y += load(at(product.residual, row) + column, count);
                store(at(product.output, row) + column, y, count);
            }
        }
    }

    // Rotary embedding, which pairs each head's first half with its second.
    void rotate(const Product& product, int row) {
        const int half = chain_.widths[product.cos] / 2;
        const float *cos = at(product.cos, row), *sin = at(product.sin, row);
        for (float* head = at(product.output, row); head < at(product.output, row + 1); head += 2 * half) {
            for (int k = 0; k < half; k += kLanes) {
                const int count = half - k, j = half + k;
                const Floats a = load(head + k, count), b = load(head + j, count);
                store(head + k, a * load(cos + k, count) - b * load(sin + k, count), count);
                store(head + j, b * load(cos + j, count) + a * load(sin + j, count), count);
            }
        }
    }

    const Chain& chain_;
    const std::vector<float*> slots_;
    const int rows_;
    Activations& activations_;
    float* const spare_row_;
};

}  // namespace

void run_chain(const Chain& chain, float* const* ports, int rows) {
    if (!rows) return;
    const int port_count = chain.input_count + chain.output_count;
    int widest = 1, inner_width = 0;
    for (int s = 0; s < chain.step_count; ++s) widest = std::max(widest, chain.widths[chain.steps[s].input]);
    for (int slot = port_count; slot < chain.slot_count; ++slot) inner_width += chain.widths[slot];
    const int most_rows = std::clamp(kPanelBytes / widest, kPanelRows / 2, kPanelRows);
    const int panels = (rows + most_rows - 1) / most_rows, panel_rows = (rows + panels - 1) / panels;

    static thread_local Workspace own;
    Workspace& workspace = own;  // the other threads must see this thread's
    const auto grow = [](std::vector<float>& v, size_t size) { v.resize(std::max(v.size(), size)); };
    grow(workspace.inner_slots, size_t(panel_rows) * inner_width);
    grow(workspace.normalised, size_t(team_size()) * widest);

    as_team([&](Member member) {
        for (int first = 0; first < rows; first += panel_rows) {
            std::vector<float*> slots(chain.slot_count);
            float* inner = workspace.inner_slots.data();
            for (int slot = 0; slot < chain.slot_count; ++slot) {
                if (slot < port_count) slots[slot] = ports[slot] + size_t(first) * chain.widths[slot];
                else slots[slot] = inner, inner += size_t(panel_rows) * chain.widths[slot];
            }
            Panel panel(chain, std::move(slots), std::min(panel_rows, rows - first), workspace.activations,
                        &workspace.normalised[size_t(member.index()) * widest]);
            for (int s = 0; s < chain.step_count; ++s) panel.run(chain.steps[s], member);
        }
    });
}

}  // namespace pagecast

extern "C" [[gnu::visibility("default")]] size_t pagecast_packed_bytes(const pagecast::Matrix* matrix) {
    return packed_bytes(*matrix);
}

// `first` and `end` are outputs, each a multiple of 32 or the last.
extern "C" [[gnu::visibility("default")]] void pagecast_pack(const pagecast::Matrix* matrix,
                                                            const pagecast::Stored* stored, int first, int end) {
    using pagecast::kTile;
    pack_tiles(*matrix, *stored, first / kTile, (end + kTile - 1) / kTile);
}
