// Asking for weights before they are needed: the hardware's own prefetcher stops at every page.
#pragma once

#include <cstdint>

namespace pagecast {

// An Intel core pulls a quarter more from memory through several streams than through one, and an AMD core less.
constexpr bool kPlanes = PAGECAST_PLANES;
constexpr int kPrefetchAhead = kPlanes ? 512 : 8192;

template <int Bytes>
[[gnu::always_inline]] inline void prefetch_beyond(const uint8_t* now) {
#pragma GCC unroll 4
    for (int line = 0; line < Bytes; line += 64) __builtin_prefetch(now + kPrefetchAhead + line);
}

}  // namespace pagecast
