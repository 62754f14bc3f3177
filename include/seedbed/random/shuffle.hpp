#pragma once

#include <seedbed/core/assert.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/random/stream.hpp>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

namespace seedbed {

/// Moves a random choice of `count` items to the front, in random order.
template <class Items> constexpr void shuffle_front(Items&& items, std::size_t count, stream& source) {
    const std::size_t size = std::size(items);
    for (std::size_t i = 0; i < count && i + 1 < size; ++i) {
        using std::swap;
        const std::size_t other = i + source.below(size - i);
        if (other != i) swap(items[i], items[other]);
    }
}

/// Puts an array, vector or span in random order.
template <class Items> constexpr void shuffle(Items&& items, stream& source) {
    shuffle_front(items, std::size(items), source);
}

/// One item, each as likely as any other.
template <class Items> constexpr auto& one_of(Items& items, stream& source) {
    return items[source.below(std::size(items))];
}

/// `count` different items in random order, or all of them if there are fewer.
template <class Item> std::vector<Item> sample(std::vector<Item> items, std::size_t count, stream& source) {
    shuffle_front(items, count, source);
    if (count < items.size()) items.erase(items.begin() + static_cast<std::ptrdiff_t>(count), items.end());
    return items;
}

/// Deals every item once in random order, and then starts again. Of three or more items, none is dealt twice
/// in a row, and two take turns.
template <class Item> class shuffle_bag {
public:
    /// To restore a saved bag, pass the same items and seed, and what `dealt()` gave.
    shuffle_bag(std::vector<Item> items, seed from, std::uint64_t dealt = 0)
        : items_(std::move(items)), seed_(from), dealt_(dealt) {
        SEEDBED_ASSERT(!items_.empty(), "a bag needs an item");
        order_ = order_of_round(dealt_ / items_.size());
    }

    const Item& next() {
        const auto at = static_cast<std::size_t>(dealt_++ % items_.size());
        const Item& item = items_[order_[at]];
        if (at + 1 == items_.size()) order_ = order_of_round(dealt_ / items_.size());
        return item;
    }

    /// How many items have been dealt: the bag's whole state.
    std::uint64_t dealt() const { return dealt_; }

private:
    std::vector<std::size_t> shuffled(std::uint64_t round) const {
        std::vector<std::size_t> order(items_.size());
        for (std::size_t i = 0; i < order.size(); ++i) order[i] = i;
        stream source(seed_.child(round));
        seedbed::shuffle(order, source);
        return order;
    }

    // The swap leaves a round's last item alone, so any round can be had without those before it.
    std::vector<std::size_t> order_of_round(std::uint64_t round) const {
        if (items_.size() < 3 || round == 0) return shuffled(0);
        std::vector<std::size_t> order = shuffled(round);
        if (order[0] == shuffled(round - 1).back()) std::swap(order[0], order[1]);
        return order;
    }

    vector_of<Item> items_;
    seed seed_;
    std::uint64_t dealt_;
    vector_of<std::size_t> order_;
};

} // namespace seedbed
