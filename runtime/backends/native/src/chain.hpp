// What Python asks of the kernels. runtime/backends/native/abi.py mirrors these structs, and owns their memory.
#pragma once

#include <cstddef>
#include <cstdint>

namespace pagecast {

constexpr int32_t kNone = -1;

enum class Layout : int32_t { planes, stream };

enum class Encoding : int32_t { int8, int4, mxfp4, codes };

// A weight matrix in a layout of matrix.hpp, or the first of a stack. Each output channel is a row of the stored matrix.
struct Matrix {
    uint8_t* data;
    int32_t outputs;
    int32_t inputs;  // a multiple of group
    int32_t group;   // 32 or 64
    Encoding encoding;
    Layout layout;
    int32_t bits;              // of a value or a code
    int32_t weights_per_code;  // 1 or 2
    const int8_t* codebook;    // each code's first weight, and then any second. It is repeated if it has fewer than 16 entries
};

// A matrix as the artifact has it: row by row, with `groups` scales in each. 4-bit values go low half first.
struct Stored {
    const uint8_t* values;
    const uint8_t* scales;
    const uint8_t* extras;  // int4's zero points, or the row scales of codes
    int32_t groups;
};

// clamped_swiglu is gpt-oss's gate, which also changes what it multiplies. Those after it are never fused with a matmul.
enum class Activation : int32_t { none, silu, gelu_tanh, gelu_erf, relu, relu2, sigmoid, softplus, clamped_swiglu, exp, tanh, sqrt, reciprocal };

// What one LoRA adapter adds to a matrix, in the layout of low_rank.hpp. Rank 0 adds nothing.
struct LowRank {
    const uint32_t* a;
    const uint32_t* b;
    int32_t rank;
};

// output = activation(input * matrix + bias) + residual. With a gate, that is
// activation(input * gate + gate_bias) * (input * matrix + bias) + residual. All but the matrix are optional.
struct FusedMatmul {
    Matrix matrix;
    Matrix gate;
    const float* bias;
    const float* gate_bias;
    Activation activation;
    int32_t residual;  // this and the next are slots
    int32_t output;
    const LowRank* updates;  // this and the next have one for each of the step's adapters
    const LowRank* gate_updates;
    float gate_limit;  // unless these two are 0, the activated gate is held below the first,
    float up_limit;    // and what it multiplies within the second of 0
};

// An RMS norm of each run of `size` values or, with a shift, a layer norm. With no gain there is no norm.
struct Norm {
    const float* gain;
    const float* shift;
    float epsilon;
    int32_t size;
};

enum class CacheFormat : int32_t { int8, f16, f32 };

// The KV cache, and the current step's sequences as StepBatch has them. Python has checked their bounds.
struct Paging {
    uint8_t* blocks;
    size_t block_bytes;  // over all layers
    const int64_t* past_lens;
    const int64_t* subsequence_begins;
    const int64_t* block_indices;
    const int64_t* block_indices_begins;
    const int64_t* dropped_lens;  // the tokens before a window's table, which past_lens leaves out
    const int64_t* lookahead;     // for each token, how many later ones of its image it may see; or null
    int32_t sequences;
    CacheFormat format;
};

// One layer's attention, or its indexer. A null or a zero turns an option off.
struct Attention {
    const Paging* paging;
    size_t offset;  // of this layer in each block
    const float* alibi_slopes;
    const float* sinks;
    float scale;
    float soft_cap;
    int32_t window;
    int32_t heads;
    int32_t kv_heads;
    int32_t key_size;
    int32_t value_size;
    int32_t bidirectional;  // then each sequence is whole, and a window reaches both ways
    int32_t bias_reach;     // each head has a bias for each distance up to this, either way
    const float* relative_bias;
    int32_t chunked;          // then a token sees back to the last multiple of `window`
    int32_t selected_groups;  // an indexer selects so many groups,
    int32_t group_tokens;     // of so many tokens each: a divisor of a block's
    int32_t looks_ahead;      // whether it applies the paging's lookahead
};

// Slots of recurrent state, and the current step's sequences. Each reads its first slot, and then writes
// one for its last token or one for each. Python has checked their bounds.
struct States {
    uint8_t* slots;
    size_t slot_bytes;  // over all layers
    const int64_t* subsequence_begins;
    const int64_t* indices;
    const int64_t* indices_begins;
    int32_t sequences;
};

// A causal convolution of channels, or else a matrix of state for each of some heads.
struct Recurrence {
    const States* states;
    size_t offset;           // of this op in each slot
    const float* constants;  // a convolution's weights tap by tap, and then its bias; or Mamba's A, key by key
    int32_t channels;
    int32_t taps;  // at most 16
    int32_t heads;
    int32_t key_heads;
    int32_t key_size;
    int32_t value_size;
};

// What changes a row's logits before a token is chosen. Python has checked that `biased` and `early_stops` are tokens.
struct LogitEdits {
    float repetition_penalty;
    float presence_penalty;
    float frequency_penalty;
    int32_t seen_count;
    int32_t bias_count;
    int32_t stop_count;
    const int32_t* seen;       // the sequence's distinct ids in order,
    const int32_t* generated;  // and how often each was generated
    const int32_t* biased;
    const float* biases;
    const int32_t* early_stops;  // forbidden, unless nothing else is allowed
    const uint8_t* mask;         // a bit for each token that is allowed, or null
};

// How to treat one row of logits, as in runtime/core/sampler.py, and from `token` on, the results.
struct SamplingRow {
    uint64_t seed;
    int64_t position;
    int32_t given;      // the token to score in place of choosing one, or kNone
    float temperature;  // 0 is greedy
    float top_p;
    float min_p;
    int32_t top_k;
    int32_t top_count;  // kNone asks for no logprobs
    const LogitEdits* edits;
    int32_t token;  // kNone if the logits are not finite
    int32_t rank;
    float logprob;
    int32_t* top_ids;
    float* top_logprobs;
};

// The current step's rows: one for each row of logits, or none.
struct Sampling {
    SamplingRow* rows;
    int32_t row_count;
    int32_t token_count;  // later ids are padding
};

// What a step makes of its inputs a to e. Indices come as floats. From `lookup` on, each row stands alone.
enum class Kind : int32_t {
    attention,       // of queries a and, unless an earlier layer has cached them, keys b and values c. d is any indexer's output
    indexer,         // of queries a, key b and the heads' weights c
    convolution,     // of a
    delta_net,       // of queries a, keys b, values c, log decays d and betas e
    kimi_delta,      // likewise, with a decay for each channel of the keys
    selective_scan,  // of Mamba 2's C, B, x and dt
    mamba,           // likewise, with a head for each channel, and an A for each key too
    experts,         // a through those that b names, normalised if there is a norm, and summed by weights c. Its two matmuls are of stacks
    head_matmuls,    // each of a's heads by its own matrix of a stack
    take_rows,       // the rows of b that a names
    router,          // a times the rows of `halves`, or else of the constant
    sample,          // a token for each row of logits a
    matmuls,         // each reads a, which is normalised and quantised once for them all. b names each row's adapter
    lookup,          // the rows of the first matmul's matrix that a names
    norm,
    rotate,    // the rotary embedding of a's heads, by cosines b and sines c
    add,       // a and either b, which may be one number, or the constant. Each is read through any `indices`
    subtract,  // these four likewise
    multiply,
    divide,
    maximum,
    activate,
    slice,   // of each of a's runs, from `start`
    concat,  // each of a's runs with one of each other input's
    gather,  // a through `indices`
    sum,     // of the equal parts of each of a's runs, times the constant
    softmax,      // of each of a's runs. The next three are of each run too
    top_values,   // the largest, best first
    top_indices,  // where those are
    pick,         // the values at indices b
    mark,         // ones at indices a, among zeros
    mask,         // a, or the constant where b is zero
};

struct Step {
    Kind kind;
    int32_t inputs[5];  // these and the output are slots
    int32_t output;
    int32_t matmul_count;
    const FusedMatmul* matmuls;
    const Attention* attention;
    const Recurrence* recurrence;
    const Sampling* sampling;
    Norm norm;
    const float* constant;
    const uint16_t* halves;  // f16
    Activation activation;
    int32_t runs;
    int32_t start;
    int32_t experts;
    int32_t adapters;
    const int32_t* indices[2];  // for each value of the output, its place in a row of a and of b
};

// Where a slot is: in a tensor of OpenVINO's, or in scratch memory for all rows or for the current panel's.
enum class Storage : int32_t { port, whole, panel };

// An array of floats that steps read or write.
struct Slot {
    int32_t width;
    int32_t rows_like;  // an input that has as many rows
    Storage storage;
    int32_t offset;  // in scratch memory, in floats for each row
};

// What the team has done for a model so far.
struct TeamStats {
    int64_t barriers;
    double seconds;
};

// All that happens between two ops of OpenVINO's. Its slots are first the op's inputs, then its outputs,
// then those that never leave it. A segment's steps run together, a panel of rows at a time.
struct Chain {
    const Step* steps;
    const int32_t* segment_ends;
    const Slot* slots;
    TeamStats* stats;
    int32_t segment_count;
    int32_t input_count;
    int32_t output_count;
    int32_t slot_count;
    int32_t precise;  // whether every activation gets 16 bits in this call, and not only the outliers
};

// An input or an output of the op, and how many floats it holds.
struct Port {
    float* data;
    size_t size;
};

enum class Status : int32_t { done, out_of_memory, mismatched };

using RunChain = Status (*)(const Chain* chain, const Port* ports);

// All that a library exports. It is plain C, so no OpenVINO release has a part in it.
struct Kernels {
    size_t (*packed_bytes)(const Matrix* matrix);
    // `first` and `end` are outputs, each a multiple of 32 or the last.
    void (*pack)(const Matrix* matrix, const Stored* stored, int32_t expert, int32_t first, int32_t end);
    // What one KV head takes of a block.
    size_t (*head_bytes)(CacheFormat format, int32_t key_size, int32_t value_size);
    // What an indexer takes of a block.
    size_t (*index_bytes)(CacheFormat format, int32_t key_size, int32_t group_tokens);
    // What one op takes of a slot.
    size_t (*state_bytes)(Kind kind, const Recurrence* recurrence);
    RunChain run_chain;
    int32_t lanes;  // the floats in a vector
};

}  // namespace pagecast
