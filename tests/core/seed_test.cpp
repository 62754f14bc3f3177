#include "support/testing.hpp"

#include <seedbed/core/seed.hpp>

#include <set>
#include <string>

namespace core_seed_test {

using namespace seedbed;

TEST_CASE("a seed ignores space around it and letter case") {
    CHECK(seed("78GH21J9") == seed(" 78gh21j9\r\n"));
    CHECK(seed("abc") == seed("\xC2\xA0 ABC\xE3\x80\x80"));
    CHECK(seed("a b") != seed("ab"));
    CHECK(root_seed(" my seed ").text() == "MY SEED");
    CHECK(root_seed(" \t").text().empty());
}

TEST_CASE("an integer is the same seed as its digits") {
    CHECK(seed(42) == seed("42"));
    CHECK(seed(0) == seed("0"));
    CHECK(seed(-7LL) == seed("-7"));
    CHECK(seed(18446744073709551615ULL) == seed(std::string("18446744073709551615")));
    CHECK(seed("18446744073709551616") != seed("18446744073709551617"));
    CHECK(seed("042") != seed(42));
}

TEST_CASE("a derived seed reads back from its text") {
    const seed derived = seed(1).child("level").child(3);
    CHECK(seed(derived.text()) == derived);
    CHECK(root_seed(derived).text() == derived.text());
    CHECK(seed("#00000000000000ff").bits() == 255);
}

TEST_CASE("children differ by parent, name, index and coordinates") {
    std::set<std::uint64_t> seen;
    std::size_t made = 0;
    const auto add = [&](seed child) {
        seen.insert(child.bits());
        ++made;
    };
    for (int parent = 0; parent < 20; ++parent) {
        for (int i = -20; i < 20; ++i) {
            add(seed(parent).child(i));
            add(seed(parent).child(std::to_string(i)));
            for (int j = -5; j < 5; ++j) add(seed(parent).child(i, j));
            add(seed(parent).child(i, 0, 1));
        }
    }
    CHECK(seen.size() == made);
}

TEST_CASE("every byte of a text reaches its hash") {
    for (std::size_t length = 1; length < 26; ++length) {
        const std::string plain(length, 'a');
        CHECK(hash_text(plain) != hash_text(plain + '\0'));
        for (std::size_t at = 0; at < length; ++at) {
            std::string changed = plain;
            changed[at] = '\xE1';
            CHECK(hash_text(changed) != hash_text(plain));
        }
    }
}

TEST_CASE("mix is the output function of SplitMix64") {
    // The generator's first outputs from state 0.
    CHECK(mix(0x9e3779b97f4a7c15U) == 0xe220a8397b1dcdafU);
    CHECK(combine(0, 1) == 0x6e789e6aa1b965f4U);
}

} // namespace core_seed_test
