// Threads that go through a series of short phases together, with one fork and join for them all.
#pragma once

#include <immintrin.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <thread>

namespace pagecast {

// Items are numbered across phases. A member waits only for items that another is busy with, never for
// a member, so one that starts late or not at all holds nobody up.
class Member {
public:
    struct Tally {
        alignas(64) std::atomic<long> claimed{0};
        alignas(64) std::atomic<long> done{0};
    };

    Member(Tally& tally, int team_size) : tally_(tally), team_size_(team_size) {}

    // Call work(item) for a share of `count` items, and return when the team has done them all.
    template <class Work>
    void share(int count, Work&& work) {
        const long start = end_;
        end_ += count;
        for (long first = tally_.claimed.load(std::memory_order_relaxed); first < end_;) {
            // Long runs keep the weights streaming; the short ones at the end even out the threads.
            const long run = std::max(1L, (end_ - first) / (2 * team_size_));
            if (!tally_.claimed.compare_exchange_weak(first, first + run, std::memory_order_relaxed)) continue;
            for (long item = first; item < first + run; ++item) work(int(item - start));
            tally_.done.fetch_add(run, std::memory_order_release);
            first += run;
        }
        for (int spins = 0; tally_.done.load(std::memory_order_acquire) < end_; ++spins)
            spins < 2000 ? _mm_pause() : std::this_thread::yield();
    }

private:
    Tally& tally_;
    const int team_size_;
    long end_ = 0;
};

// The threads of the caller's arena, which OpenVINO has sized and placed.
inline int team_size() { return tbb::this_task_arena::max_concurrency(); }

template <class Job>
void as_team(Job&& job) {
    Member::Tally tally;
    const int size = team_size();
    tbb::parallel_for(0, size, [&](int index) { job(Member(tally, size), index); }, tbb::static_partitioner());
}

}  // namespace pagecast
