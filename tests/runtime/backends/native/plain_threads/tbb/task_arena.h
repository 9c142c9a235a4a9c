// A team of three, whatever the machine, so that runs are uneven and some workers come late.
#pragma once

namespace tbb::this_task_arena {

inline int max_concurrency() { return 3; }

}  // namespace tbb::this_task_arena
