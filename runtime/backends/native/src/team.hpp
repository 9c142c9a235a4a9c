// Threads that go through a series of short phases together, with one fork and join for them all.
#pragma once

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

#include "simd.hpp"

namespace pagecast {

// The threads of the caller's arena, which OpenVINO has sized and placed.
inline int team_size() { return tbb::this_task_arena::max_concurrency(); }

struct alignas(64) Counter {
    std::atomic<long> value{0};
};

// Items are numbered across phases. A worker waits only for items that another is busy with, never for
// a worker, so one that starts late or not at all holds nobody up.
class Worker {
public:
    Worker(std::vector<Counter>& cursors, Counter& done, int index) : cursors_(cursors), done_(done), index_(index) {}

    int index() const { return index_; }

    // Call work(item) for some of `count` items, and return when the team has done them all.
    // Each worker takes one consecutive run, which keeps its weights streaming, and then steals from the others'.
    template <class Work>
    void parallel_for(int count, Work&& work) {
        const long start = end_, size = cursors_.size();
        end_ += count;
        for (long offset = 0; offset < size && !all_done(); ++offset) {
            const long owner = (index_ + offset) % size, last = start + count * (owner + 1) / size;
            std::atomic<long>& cursor = cursors_[owner].value;
            long finished = 0;
            for (long seen = cursor.load(std::memory_order_relaxed);;) {
                const long item = std::max(seen, start + count * owner / size);
                if (item >= last) break;
                if (!cursor.compare_exchange_weak(seen, item + 1, std::memory_order_relaxed)) continue;
                work(int(item - start));
                seen = item + 1, ++finished;
            }
            if (finished) done_.value.fetch_add(finished, std::memory_order_release);
        }
        for (int spins = 0; !all_done(); ++spins) spins < 2000 ? spin_pause() : std::this_thread::yield();
    }

private:
    bool all_done() const { return done_.value.load(std::memory_order_acquire) >= end_; }

    std::vector<Counter>& cursors_;  // the next item of each worker's run
    Counter& done_;
    const int index_;
    long end_ = 0;
};

template <class Job>
void as_team(Job&& job) {
    std::vector<Counter> cursors(team_size());
    Counter done;
    tbb::parallel_for(0, team_size(), [&](int index) { job(Worker(cursors, done, index)); }, tbb::static_partitioner());
}

}  // namespace pagecast
