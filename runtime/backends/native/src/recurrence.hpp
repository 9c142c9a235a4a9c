// The recurrent ops of hybrid models. Each goes through a sequence's new tokens from one slot of state to another.
#pragma once

#include "chain.hpp"
#include "team.hpp"

namespace pagecast {

size_t state_bytes(Kind kind, const Recurrence* op);

// A worker's share of a step of a recurrent kind. Each tensor has a row for each of the step's tokens.
void run_recurrence(const Step& step, const float* const* inputs, float* output, Worker& worker);

}  // namespace pagecast
