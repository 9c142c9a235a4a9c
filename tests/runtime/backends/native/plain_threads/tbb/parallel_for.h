// Stands in for TBB, whose fork and join ThreadSanitizer cannot see, with a thread for each index.
#pragma once

#include <thread>
#include <vector>

namespace tbb {

struct static_partitioner {};

template <class Work>
void parallel_for(int first, int end, const Work& work, static_partitioner) {
    std::vector<std::thread> threads;
    for (int index = first; index < end; ++index) threads.emplace_back(work, index);
    for (std::thread& thread : threads) thread.join();
}

}  // namespace tbb
