// Threads that go through a series of short phases together, with one fork and join for them all.
#pragma once

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

#include "chain.hpp"
#include "vectors/simd.hpp"

namespace pagecast {

// The threads of the caller's arena, which OpenVINO has sized and placed.
inline int team_size() { return tbb::this_task_arena::max_concurrency(); }

struct alignas(kFalseSharingBytes) Counter {
    std::atomic<long> value{0};
};

// Items are numbered across phases. A worker waits only for items that another is busy with, never for
// a worker, so one that starts late or not at all holds nobody up.
//
// Only `done` orders memory, which is enough on ARM too. Every addition to it is a release, and continues the release
// sequences of those before. So a worker that acquires a phase's total sees all that the phase wrote, and what it then
// writes cannot reach that phase's reads. A cursor publishes nothing, and needs only to be atomic.
class Worker {
public:
    Worker(std::vector<Counter>& cursors, Counter& done, int index) : cursors_(cursors), done_(done), index_(index) {}

    int index() const { return index_; }
    long barriers() const { return barriers_; }

    // Call work(item) for some of `count` items, and return when the team has done them all.
    //
    // Each worker takes one consecutive run, which keeps its weights streaming, and then steals from the next ones'.
    // Reading another's cursor takes its cache line away, so after a run with nothing left it waits a little.
    template <class Work>
    void parallel_for(int count, Work&& work) {
        const long start = end_, size = cursors_.size();
        end_ += count, barriers_ += count > 0;
        for (long offset = 0; offset < size && !all_done(); ++offset) {
            const long owner = (index_ + offset) % size, first = start + count * owner / size, last = start + count * (owner + 1) / size;
            if (first == last) continue;
            std::atomic<long>& cursor = cursors_[owner].value;
            long finished = 0;
            for (long seen = cursor.load(std::memory_order_relaxed), item; (item = std::max(seen, first)) < last;) {
                if (!cursor.compare_exchange_weak(seen, item + 1, std::memory_order_relaxed)) continue;
                work(int(item - start));
                seen = item + 1, ++finished;
            }
            if (finished) done_.value.fetch_add(finished, std::memory_order_release);
            else for (int spins = 0; offset && spins < kSpinsBetweenSteals && !all_done(); ++spins) spin_pause();
        }
        for (int spins = 0; !all_done(); ++spins) spins < kSpinsBeforeYield ? spin_pause() : std::this_thread::yield();
    }

private:
    static constexpr int kSpinsBetweenSteals = 64, kSpinsBeforeYield = 2000;  // a spin takes 20 to 50 ns

    bool all_done() const { return done_.value.load(std::memory_order_acquire) >= end_; }

    std::vector<Counter>& cursors_;  // the next item of each worker's run
    Counter& done_;
    const int index_;
    long end_ = 0, barriers_ = 0;
};

template <class Job>
void as_team(TeamStats& stats, Job&& job) {
    const auto start = std::chrono::steady_clock::now();
    std::vector<Counter> cursors(team_size());
    Counter done;
    tbb::parallel_for(0, team_size(), [&](int index) {
        Worker worker(cursors, done, index);
        job(worker);
        if (!index) stats.barriers += worker.barriers();
    }, tbb::static_partitioner());
    stats.seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace pagecast
