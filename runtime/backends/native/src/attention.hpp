// Paged attention for a step's sequences: what is split into which items of work, for a team to share.
#pragma once

#include <vector>

#include "buffer.hpp"
#include "chain.hpp"
#include "kv_block.hpp"
#include "team.hpp"

namespace pagecast {

size_t head_bytes(CacheFormat format, int32_t key_size, int32_t value_size);

// Each has a row for each of the step's tokens. There are no keys or values if an earlier layer has cached them.
struct AttentionTensors {
    const float* queries;
    const float* keys;
    const float* values;
    const float* selection;  // for sparse attention, the indexer's output
    float* output;
};

// New tokens that go into one block.
struct Append {
    int64_t block;
    int position;  // in the block
    int count;
    int token;  // in the step
};

// Some queries of one KV head, and the keys from `begin` to `end` of its sequence.
// A sequence's queries are numbered by token, and then by their place among the heads that share a KV head.
struct Piece {
    int sequence, kv_head;
    int first_query, queries;
    int begin, end;
    int partial;  // where its results wait for the rest of a split context, or kNone
};

// The pieces of one split context, which follow one another.
struct Merge {
    int first_piece, pieces;
};

// The work of all layers that have the same heads and window, and so the same block tables.
struct AttentionPlan {
    int heads, kv_heads, window, chunked, bidirectional, looks_ahead;
    std::vector<Append> appends;
    std::vector<Piece> pieces;
    std::vector<Merge> merges;
    int partials = 0;
};

class PagedAttention {
public:
    // Before a step, forget the last one and then plan for each layer. That takes all the memory that `run` needs.
    void forget_plans() { plans_.clear(); }
    void plan(const Attention& layer);

    // A worker's share of appending the keys and values to the cache, and then of attending.
    void run(const Attention& layer, const AttentionTensors& tensors, Worker& worker) const;

private:
    const AttentionPlan* plan_for(const Attention& layer) const;

    std::vector<AttentionPlan> plans_;
    Buffer<float> partials_;
    Buffer<Query> queries_;  // a tile for each worker
};

}  // namespace pagecast
