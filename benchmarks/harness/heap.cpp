// Replaces operator new and delete, to count the bytes in use. While nobody counts, that costs one branch.

#include "harness/measure.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>

namespace {

thread_local bool counting = false;
thread_local std::int64_t in_use = 0;
thread_local std::int64_t peak = 0;

void* taken(void* block) {
    if (block == nullptr) throw std::bad_alloc();
    if (counting) peak = std::max(peak, in_use += static_cast<std::int64_t>(malloc_usable_size(block)));
    return block;
}

void give_back(void* block) {
    if (counting) in_use -= static_cast<std::int64_t>(malloc_usable_size(block));
    std::free(block);
}

} // namespace

void* operator new(std::size_t size) { return taken(std::malloc(size)); }
void* operator new(std::size_t size, std::align_val_t to) {
    return taken(memalign(static_cast<std::size_t>(to), size));
}
void operator delete(void* block) noexcept { give_back(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { give_back(block); }
void operator delete(void* block, std::align_val_t /*to*/) noexcept { give_back(block); }
void operator delete(void* block, std::size_t /*size*/, std::align_val_t /*to*/) noexcept { give_back(block); }

std::int64_t bench::peak_heap(const std::function<void()>& job) {
    in_use = peak = 0;
    counting = true;
    job();
    counting = false;
    return peak;
}
