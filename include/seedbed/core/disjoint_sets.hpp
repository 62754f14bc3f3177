#pragma once

#include <seedbed/core/integer.hpp>

#include <vector>

namespace seedbed {

/// Numbers from 0, each in a set of its own until sets are joined (union-find).
class disjoint_sets {
public:
    explicit disjoint_sets(int count) : parents_(slot(count)) {
        for (int i = 0; i < count; ++i) parents_[slot(i)] = i;
    }

    /// The lowest number in the set of `item`.
    int root_of(int item) {
        while (parents_[slot(item)] != item) {
            int& parent = parents_[slot(item)];
            parent = parents_[slot(parent)];
            item = parent;
        }
        return item;
    }

    /// Joins the sets of two numbers. False if they were one already.
    bool join(int a, int b) {
        a = root_of(a);
        b = root_of(b);
        parents_[slot(greater(a, b))] = lesser(a, b);
        return a != b;
    }

private:
    std::vector<int> parents_;
};

} // namespace seedbed
