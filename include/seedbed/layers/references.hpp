#pragma once

#include <seedbed/core/containers.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>

namespace seedbed::layers {

/// Indices into a list of the blackboard. The first few need no allocation, since a map has many such lists.
class references {
public:
    references() = default;
    references(std::initializer_list<int> indices) {
        for (const int index : indices) push_back(index);
    }

    std::size_t size() const { return many_.empty() ? few_count_ : many_.size(); }
    bool empty() const { return size() == 0; }

    int* begin() { return many_.empty() ? few_.data() : many_.data(); }
    const int* begin() const { return many_.empty() ? few_.data() : many_.data(); }
    int* end() { return begin() + size(); }
    const int* end() const { return begin() + size(); }
    int& operator[](std::size_t at) { return begin()[at]; }
    int operator[](std::size_t at) const { return begin()[at]; }

    void push_back(int index) {
        if (few_count_ < few_.size()) {
            few_[few_count_++] = index;
            return;
        }
        if (many_.empty()) many_.assign(few_.begin(), few_.end());
        many_.push_back(index);
    }

    void clear() { *this = {}; }

    friend bool operator==(const references& a, const references& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    std::array<int, 5> few_{};
    unsigned few_count_ = 0;
    vector_of<int> many_; ///< All of them, once there are more than `few_` holds.
};

} // namespace seedbed::layers
