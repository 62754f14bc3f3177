#pragma once

// Catch2 2.13 or 3, and the few helpers that most tests use.

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <seedbed/core/result.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace testing {

/// The value of a result. If it holds an error, the test fails with that message.
template <class T> T value_of(seedbed::result<T> made) {
    if (!made) FAIL(made.error().text());
    return *std::move(made);
}

/// Checks that an error has a code, and that its message has each of some words.
inline void expect_error(const seedbed::fault& wrong, std::initializer_list<std::string_view> words,
                         seedbed::error_code code = seedbed::error_code::bad_input) {
    REQUIRE(wrong.has_value());
    INFO(wrong->text());
    CHECK(wrong->code == code);
    for (const std::string_view word : words) {
        INFO(std::string(word));
        CHECK(wrong->message.find(word) != std::string::npos);
    }
}

template <class T>
void expect_error(const seedbed::result<T>& made, std::initializer_list<std::string_view> words,
                  seedbed::error_code code = seedbed::error_code::bad_input) {
    expect_error(made ? seedbed::fault{} : made.error(), words, code);
}

/// Whether counts fit some odds, by a chi-square test that true odds fail about once in 10,000 times.
inline bool fits_odds(const std::vector<std::int64_t>& counts, const std::vector<double>& odds) {
    double draws = 0;
    double all_odds = 0;
    for (const std::int64_t count : counts) draws += static_cast<double>(count);
    for (const double each : odds) all_odds += each;
    double chi_square = 0;
    double freedom = -1;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const double expected = draws * odds[i] / all_odds;
        const double off = static_cast<double>(counts[i]) - expected;
        if (odds[i] == 0 && counts[i] != 0) return false;
        if (odds[i] == 0) continue;
        chi_square += off * off / expected;
        freedom += 1;
    }
    // Wilson and Hilferty's approximation of the critical value, at 3.72 deviations.
    const double spread = 2 / (9 * freedom);
    const double root = 1 - spread + 3.72 * std::sqrt(spread);
    return freedom < 1 || chi_square < freedom * root * root * root;
}

} // namespace testing
