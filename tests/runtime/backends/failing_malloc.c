// A preloaded allocator that refuses chosen allocations, on whichever thread they are made.
#include <errno.h>
#include <stdatomic.h>
#include <stddef.h>

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void*, size_t), *__libc_memalign(size_t, size_t);

static atomic_long seen, first, end;
static atomic_size_t min_size = -1;

// Count allocations of `size` bytes or more from 0, and refuse numbers `from` to `to` - 1. Returns the last count.
long refuse(size_t size, long from, long to) {
    min_size = -1, first = from, end = to;
    const long count = atomic_exchange(&seen, 0);
    min_size = size;
    return count;
}

static int is_refused(size_t size) {
    if (size < min_size) return 0;
    const long number = seen++;
    if (number < first || number >= end) return 0;
    errno = ENOMEM;
    return 1;
}

void* malloc(size_t size) { return is_refused(size) ? NULL : __libc_malloc(size); }
void* calloc(size_t count, size_t size) { return is_refused(count * size) ? NULL : __libc_calloc(count, size); }
void* realloc(void* old, size_t size) { return is_refused(size) ? NULL : __libc_realloc(old, size); }
void* memalign(size_t alignment, size_t size) { return is_refused(size) ? NULL : __libc_memalign(alignment, size); }
void* aligned_alloc(size_t alignment, size_t size) { return memalign(alignment, size); }
int posix_memalign(void** to, size_t alignment, size_t size) { return (*to = memalign(alignment, size)) ? 0 : ENOMEM; }
