// The fastest that this machine reads memory: the best of several ways to stream through a buffer.
#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>

using Line = uint64_t __attribute__((vector_size(64), aligned(1)));
volatile uint64_t sink;

template <int Streams, int Ahead>
double read_all(const Line* lines, size_t count, int threads) {
    const size_t share = count / threads / Streams - 9;  // not a power of two, or the streams would collide
    const auto start = std::chrono::steady_clock::now();
#pragma omp parallel for num_threads(threads)
    for (int t = 0; t < threads; ++t) {
        uint64_t total = 0;
        for (size_t i = 0; i < share; ++i) {
            for (int s = 0; s < Streams; ++s) {
                const Line* line = lines + (t * Streams + s) * share + i;
                if (Ahead) __builtin_prefetch(line + Ahead, 0, 2);
                total += (*line)[0];
            }
        }
        sink = total;
    }
    return share * Streams * threads * sizeof(Line) / std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

extern "C" double bytes_per_second(const Line* lines, size_t bytes, int threads) {
    const size_t count = bytes / sizeof(Line);
    return std::max({read_all<1, 0>(lines, count, threads), read_all<1, 64>(lines, count, threads),
                     read_all<4, 16>(lines, count, threads), read_all<8, 8>(lines, count, threads), read_all<16, 4>(lines, count, threads)});
}
