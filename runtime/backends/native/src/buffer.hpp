// Scratch memory that starts on a cache line, only grows, and is resident only where it is used.
#pragma once

#include <cstdlib>
#include <memory>
#include <new>

namespace pagecast {

template <class Item>
class Buffer {
public:
    // Room for `count` items. What the buffer held may be lost.
    Item* reserve(size_t count) {
        if (count > count_) {
            count_ = 0;
            items_.reset(static_cast<Item*>(std::aligned_alloc(64, (count * sizeof(Item) / 64 + 1) * 64)));
            if (!items_) throw std::bad_alloc();
            count_ = count;
        }
        return data();
    }

    Item* data() const { return items_.get(); }

private:
    struct Free {
        void operator()(Item* items) const { std::free(items); }
    };

    std::unique_ptr<Item, Free> items_;
    size_t count_ = 0;
};

}  // namespace pagecast
