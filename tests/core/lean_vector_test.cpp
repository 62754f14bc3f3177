#include "support/testing.hpp"

#include <seedbed/core/lean_vector.hpp>
#include <seedbed/core/sort_keys.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>

namespace core_lean_vector_test {

using namespace seedbed;

namespace {

template <class Make> void compare_with_standard(Make make) {
    using item = decltype(make(0));
    lean_vector<item> lean;
    std::vector<item> standard;
    stream source(seed(1));
    for (int i = 0; i < 600; ++i) {
        const int action = source.below(40);
        if (action == 0) {
            standard.resize(source.below(slot(70)));
            lean.resize(standard.size());
        } else if (action == 1) {
            const lean_vector<item> copy = lean;
            lean.clear();
            lean = copy;
        } else if (action < 10 && !lean.empty()) {
            lean.pop_back();
            standard.pop_back();
        } else {
            const bool own = action < 20 && !lean.empty(); // it must outlast the move to a larger block
            lean.push_back(own ? lean[0] : make(i));
            standard.push_back(own ? standard[0] : make(i));
        }
        REQUIRE(std::equal(lean.begin(), lean.end(), standard.begin(), standard.end()));
    }
}

} // namespace

TEST_CASE("a lean vector holds what a standard one does") {
    compare_with_standard([](int i) { return i; });
    compare_with_standard([](int i) { return std::string(slot(i % 40), 'x'); });
}

TEST_CASE("a lean vector aligns its items") {
    struct alignas(128) wide_item {
        int value = 0;
    };
    lean_vector<wide_item> items;
    for (int i = 0; i < 20; ++i) REQUIRE(reinterpret_cast<std::uintptr_t>(&items.push_back({i})) % 128 == 0);
    CHECK(items[7].value == 7);
}

TEST_CASE("keys are sorted, few or many") {
    stream source(seed(2));
    for (std::size_t count = 0; count < 50; ++count) {
        std::vector<std::uint64_t> keys(count);
        for (std::uint64_t& key : keys) key = source() << 59;
        std::vector<std::uint64_t> sorted = keys;
        std::sort(sorted.begin(), sorted.end());
        sort_keys(keys.data(), count);
        CHECK(keys == sorted);
    }
}

} // namespace core_lean_vector_test
