#include "attention.hpp"

#include "indexer.hpp"
#include "kv_floats.hpp"
#include "kv_int8_products.hpp"
#include "online_softmax.hpp"

namespace pagecast {
namespace {

constexpr int kTileQueries = 96;
// A sequence with one tile of queries has its context split, into at most so many pieces of at least so many
// tokens. That depends on neither the batch nor the threads, so results do not either.
constexpr int kMaxSplits = 32, kMinSplitTokens = 4 * kSpanTokens;

// A query's results from a piece of its context: these two, and then its outputs.
struct Partial {
    float max_score, weight_sum;
};
constexpr int kPartialHeader = sizeof(Partial) / sizeof(float);

std::vector<Append> list_appends(const Paging& paging) {
    std::vector<Append> appends;
    for (int s = 0; s < paging.sequences; ++s) {
        const int64_t* const table = paging.block_indices + paging.block_indices_begins[s];
        int position = paging.past_lens[s];
        for (int token = paging.subsequence_begins[s], count; token < paging.subsequence_begins[s + 1]; token += count, position += count) {
            count = std::min<int>(kBlockTokens - position % kBlockTokens, paging.subsequence_begins[s + 1] - token);
            appends.push_back({table[position / kBlockTokens], position % kBlockTokens, count, token});
        }
    }
    return appends;
}

// The position of the first key that a sequence's query at `position` can see.
int first_visible(const Attention& layer, int sequence, int position) {
    if (layer.chunked) return position - (position + layer.paging->dropped_lens[sequence]) % layer.window;
    return layer.window ? std::max(0, position - layer.window + 1) : 0;
}

// The position of the last key that a sequence's query at `position` can see.
int last_visible(const Attention& layer, int sequence, int position) {
    const Paging& paging = *layer.paging;
    if (layer.looks_ahead && paging.lookahead) return position + paging.lookahead[paging.subsequence_begins[sequence] + position - paging.past_lens[sequence]];
    if (!layer.bidirectional) return position;
    const int last = paging.subsequence_begins[sequence + 1] - paging.subsequence_begins[sequence] - 1;
    return layer.window ? std::min(last, position + layer.window - 1) : last;
}

// Adds the pieces of one tile of queries, whose `begin` and `end` span all that it can see.
void add_tile(AttentionPlan& plan, Piece tile, bool may_split) {
    const int length = std::max(kMinSplitTokens, round_up(divide_up(tile.end - tile.begin, kMaxSplits), kSpanTokens));
    if (!may_split || tile.end - tile.begin <= length) return plan.pieces.push_back(tile);
    plan.merges.push_back({int(plan.pieces.size()), divide_up(tile.end - tile.begin, length)});
    for (int begin = tile.begin; begin < tile.end; begin += length, plan.partials += tile.queries)
        plan.pieces.push_back({tile.sequence, tile.kv_head, tile.first_query, tile.queries, begin, std::min(begin + length, tile.end), plan.partials});
}

AttentionPlan make_plan(const Attention& layer) {
    const Paging& paging = *layer.paging;
    const int group = layer.heads / layer.kv_heads;
    AttentionPlan plan = {layer.heads, layer.kv_heads, layer.window, layer.chunked, layer.bidirectional, layer.looks_ahead, list_appends(paging)};
    for (int s = 0; s < paging.sequences; ++s) {
        const int past = paging.past_lens[s], queries = (paging.subsequence_begins[s + 1] - paging.subsequence_begins[s]) * group;
        for (int head = 0; head < layer.kv_heads; ++head) {
            // The last tiles see the most keys. They go first, so that the team ends on short items.
            for (int first = (queries - 1) / kTileQueries * kTileQueries; first >= 0; first -= kTileQueries) {
                const int count = std::min(kTileQueries, queries - first), end = last_visible(layer, s, past + (first + count - 1) / group) + 1;
                const int oldest = first_visible(layer, s, past + first / group);
                add_tile(plan, {s, head, first, count, oldest - oldest % kBlockTokens, end, kNone}, queries <= kTileQueries);
            }
        }
    }
    return plan;
}

// One layer's attention, for one worker.
template <class Format>
class Layer {
public:
    Layer(const Attention& layer, const AttentionTensors& tensors, float* partials, Query* queries)
        : layer_(layer), paging_(*layer.paging), tensors_(tensors), format_(layer.key_size, layer.value_size),
          head_bytes_(format_.bytes()), group_(layer.heads / layer.kv_heads), partials_(partials), queries_(queries) {}

    void append(const Append& tokens, int kv_head) const {
        const size_t head = size_t(tokens.token) * layer_.kv_heads + kv_head;
        format_.append(head_at(tokens.block, kv_head), tokens.position, tokens.count, tensors_.keys + head * layer_.key_size,
                       layer_.kv_heads * layer_.key_size, tensors_.values + head * layer_.value_size, layer_.kv_heads * layer_.value_size);
    }

    // `next` is the piece that this worker is likely to take afterwards.
    void attend(const Piece& piece, const Piece& next) const {
        OnlineSoftmax<Format> softmax(layer_);
        for (int q = 0; q < piece.queries; ++q) {  // these lines are far apart, and often in another core's cache
            const size_t row = row_of(piece, q);
            for (int c = 0; c < layer_.key_size; c += 16) prefetch<kCacheLine>(tensors_.queries + row * layer_.key_size + c);
            for (int c = 0; piece.partial == kNone && c < layer_.value_size; c += 16) prefetch<kCacheLine>(tensors_.output + row * layer_.value_size + c);
        }
        for (int q = 0; q < piece.queries; ++q) {
            const int position = paging_.past_lens[piece.sequence] + (piece.first_query + q) / group_;
            softmax.start(queries_[q], tensors_.queries + row_of(piece, q) * layer_.key_size, head_of(piece, q), position,
                          first_visible(layer_, piece.sequence, position), last_visible(layer_, piece.sequence, position));
        }
        tensors_.selection ? attend_selected(piece, softmax) : attend_all(piece, next, softmax);
        for (int q = 0; q < piece.queries; ++q) {
            Query& query = queries_[q];
            const float offset = sum_of(query.offsets);
            const Partial partial = {query.max_score, query.weight_sum};
            for (int c = 0; c < layer_.value_size; c += kLanes) store(query.output + c, load(query.output + c) + offset);
            if (piece.partial == kNone) {
                finish(piece, q, partial, query.output);
            } else {
                store(partial_at(piece, q), partial);
                std::copy_n(query.output, layer_.value_size, partial_at(piece, q) + kPartialHeader);
            }
        }
    }

    void merge(const Piece* pieces, int count) const {
        float* const output = queries_->output;
        for (int q = 0; q < pieces->queries; ++q) {
            Partial merged = {kMasked, 0};
            std::fill_n(output, padded(layer_.value_size), 0);
            for (int p = 0; p < count; ++p) {
                const float* const from = partial_at(pieces[p], q);
                const Partial part = load<Partial>(from);
                const Rescale rescale = merge_max(merged.max_score, part.max_score);
                merged.weight_sum = merged.weight_sum * rescale.old_factor + part.weight_sum * rescale.new_factor;
                for (int c = 0; c < layer_.value_size; c += kLanes)
                    store(output + c, load(output + c) * rescale.old_factor + load(from + kPartialHeader + c, layer_.value_size - c) * rescale.new_factor);
            }
            finish(*pieces, q, merged, output);
        }
    }

private:
    void attend_all(const Piece& piece, const Piece& next, OnlineSoftmax<Format>& softmax) const {
        for (int begin = piece.begin; begin < piece.end; begin += kSpanTokens) {
            const int end = std::min(begin + kSpanTokens, piece.end);
            Span span;
            for (int b = 0, t = 0; b < kSpanBlocks; ++b, t += kBlockTokens) {
                span.blocks[b] = block_of(piece, begin + t);
                span.prefetch_offset[b] = (end < piece.end ? block_of(piece, end + t) : block_of(next, next.begin + t)) - span.blocks[b];
            }
            softmax.attend(span, begin, end, queries_, piece.queries);
        }
    }

    // Reads only the blocks in which one of the piece's queries has selected a token.
    void attend_selected(const Piece& piece, OnlineSoftmax<Format>& softmax) const {
        Selection selections[kTileQueries];
        for (int q = 0; q < piece.queries; ++q)
            selections[q] = {layer_, tensors_.selection + row_of(piece, q) / layer_.heads * layer_.selected_groups, queries_[q].position, piece.begin};
        for (int begin = piece.begin; begin < piece.end;) {
            Span span = {};
            int tokens = 0;
            for (int q = 0; q < piece.queries; ++q) std::fill_n(queries_[q].selected, kSpanBlocks, 0);
            for (int b = 0; b < kSpanBlocks && begin < piece.end; begin += kBlockTokens) {
                uint32_t any = 0;
                for (int q = 0; q < piece.queries; ++q) any |= queries_[q].selected[b] = selections[q].take_block(begin);
                if (!any) continue;
                span.blocks[b] = block_of(piece, begin);
                tokens = b++ * kBlockTokens + std::min(kBlockTokens, piece.end - begin);
            }
            if (tokens) softmax.attend_selected(span, tokens, queries_, piece.queries);
        }
    }

    uint8_t* head_at(int64_t block, int kv_head) const {
        return paging_.blocks + block * paging_.block_bytes + layer_.offset + kv_head * head_bytes_;
    }

    // The block that holds `position` or, past the piece's end, its last one.
    const uint8_t* block_of(const Piece& piece, int position) const {
        const int64_t* const table = paging_.block_indices + paging_.block_indices_begins[piece.sequence];
        return head_at(table[std::min(position, piece.end - 1) / kBlockTokens], piece.kv_head);
    }

    int head_of(const Piece& piece, int q) const { return piece.kv_head * group_ + (piece.first_query + q) % group_; }
    // In the queries and the output, taken as [tokens * heads, size].
    size_t row_of(const Piece& piece, int q) const {
        return (paging_.subsequence_begins[piece.sequence] + (piece.first_query + q) / group_) * layer_.heads + head_of(piece, q);
    }
    float* partial_at(const Piece& piece, int q) const {
        return partials_ + size_t(piece.partial + q) * (kPartialHeader + layer_.value_size);
    }

    // A sink is one more score, which has no value.
    void finish(const Piece& piece, int q, Partial merged, const float* sums) const {
        const Rescale rescale = layer_.sinks ? merge_max(merged.max_score, layer_.sinks[head_of(piece, q)] * kLog2E) : Rescale{1, 0};
        const float factor = rescale.old_factor / (merged.weight_sum * rescale.old_factor + rescale.new_factor);
        float* const to = tensors_.output + row_of(piece, q) * layer_.value_size;
        for (int c = 0; c < layer_.value_size; c += kLanes) store(to + c, load(sums + c) * factor, layer_.value_size - c);
    }

    const Attention& layer_;
    const Paging& paging_;
    const AttentionTensors& tensors_;
    const Format format_;
    const size_t head_bytes_;
    const int group_;
    float* const partials_;
    Query* const queries_;
};

template <class Format>
struct Tag {
    using type = Format;
};

template <class Work>
auto with_format(CacheFormat format, Work&& work) {
    if (format == CacheFormat::int8) return work(Tag<Int8Cache>());
    return format == CacheFormat::f16 ? work(Tag<FloatCache<uint16_t>>()) : work(Tag<FloatCache<float>>());
}

}  // namespace

size_t head_bytes(CacheFormat format, int32_t key_size, int32_t value_size) {
    return with_format(format, [&](auto tag) { return typename decltype(tag)::type(key_size, value_size).bytes(); });
}

const AttentionPlan* PagedAttention::plan_for(const Attention& layer) const {
    for (const AttentionPlan& plan : plans_)
        if (plan.heads == layer.heads && plan.kv_heads == layer.kv_heads && plan.window == layer.window && plan.chunked == layer.chunked &&
            plan.bidirectional == layer.bidirectional && plan.looks_ahead == layer.looks_ahead) return &plan;
    return nullptr;
}

void PagedAttention::plan(const Attention& layer) {
    if (!plan_for(layer)) plans_.push_back(make_plan(layer));
    partials_.reserve(size_t(plan_for(layer)->partials) * (kPartialHeader + layer.value_size));
    queries_.reserve(size_t(team_size()) * kTileQueries);
}

void PagedAttention::run(const Attention& layer, const AttentionTensors& tensors, Worker& worker) const {
    with_format(layer.paging->format, [&](auto tag) {
        const Layer<typename decltype(tag)::type> kernel(layer, tensors, partials_.data(), queries_.data() + worker.index() * kTileQueries);
        const AttentionPlan& plan = *plan_for(layer);
        const int pieces = plan.pieces.size();
        // All appends come first, because a sequence may read a block that another fills in this step.
        const int appends = tensors.keys ? plan.appends.size() * layer.kv_heads : 0;
        worker.parallel_for(appends, [&](int i) { kernel.append(plan.appends[i / layer.kv_heads], i % layer.kv_heads); });
        worker.parallel_for(pieces, [&](int i) { kernel.attend(plan.pieces[i], plan.pieces[std::min(i + 1, pieces - 1)]); });
        worker.parallel_for(plan.merges.size(), [&](int i) { kernel.merge(&plan.pieces[plan.merges[i].first_piece], plan.merges[i].pieces); });
    });
}

}  // namespace pagecast
