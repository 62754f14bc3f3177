#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/integer.hpp>

namespace seedbed {

/// Numbers from 0, each in a set of its own until sets are joined (union-find).
class disjoint_sets {
public:
    explicit disjoint_sets(int count) : parents_(count) {
        for (int i = 0; i < count; ++i) parents_[i] = i;
    }

    /// The lowest number in the set of `item`.
    int root_of(int item) {
        while (parents_[item] != item) {
            int& parent = parents_[item];
            parent = parents_[parent];
            item = parent;
        }
        return item;
    }

    /// Joins the sets of two numbers. False if they were one already.
    bool join(int a, int b) {
        a = root_of(a);
        b = root_of(b);
        parents_[greater(a, b)] = lesser(a, b);
        return a != b;
    }

private:
    vector_of<int> parents_;
};

} // namespace seedbed
