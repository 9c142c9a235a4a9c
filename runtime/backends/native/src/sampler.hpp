// From rows of logits to tokens, a row for each item of work. It draws as runtime/core/sampler.py does.
#pragma once

#include <vector>

#include "buffer.hpp"
#include "chain.hpp"
#include "team.hpp"

namespace pagecast {

// One worker's memory, with room for a number for each token.
struct SamplerScratch {
    Buffer<float> scores, segments;
    Buffer<int32_t> ids;
};

class Sampler {
public:
    // Takes all the memory that `run` needs.
    void reserve(const Sampling& sampling);
    // Fills in each of the rows' results, and writes its token to `tokens` too.
    void run(const Sampling& sampling, const float* logits, int width, float* tokens, Worker& worker) const;

private:
    std::vector<SamplerScratch> scratch_;
};

}  // namespace pagecast
