#pragma once

#include <seedbed/core/hash.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/core/text.hpp>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seeds {

/// What one seed gave: a hash of all of it, and its start in words.
class record {
public:
    void add(std::int64_t number) {
        hash_ = seedbed::combine(hash_, static_cast<std::uint64_t>(number));
        if (has_room()) summary_ += seedbed::concat(' ', number);
    }

    void add(std::string_view text) {
        add_unseen(text);
        if (has_room()) summary_ += seedbed::concat(' ', text);
    }

    void add(seedbed::point at) { add(seedbed::concat(at.x, ',', at.y)); }

    template <class Items> void add_all(const Items& items) {
        for (const auto& item : items) add(item);
    }

    /// For what is too long for the summary.
    void add_unseen(std::string_view bytes) { hash_ = seedbed::combine(hash_, seedbed::hash_text(bytes)); }

    std::uint64_t hash() const { return hash_; }
    const std::string& summary() const { return summary_; }

private:
    bool has_room() const { return summary_.size() < 110; }

    std::uint64_t hash_ = 0;
    std::string summary_;
};

/// A generator or a part with one choice of settings.
struct series {
    std::string title{};
    int seeds = 0; ///< It is run on the seeds from 1 to this.
    std::function<void(const seedbed::root_seed&, record&)> run{};
};

/// One file of tests/seeds/catalogs.
struct catalog {
    std::string name{};
    std::vector<series> all{};
    std::string exhibit{}; ///< One result as people read it.
};

/// Ends the program, since settings that are refused would pin nothing.
[[noreturn]] inline void give_up(const std::string& cause) {
    std::fprintf(stderr, "%s\n", cause.c_str());
    std::exit(1);
}

template <class T> T value_of(seedbed::result<T> made) {
    if (!made) give_up(made.error().text());
    return *std::move(made);
}

/// A catalog for each row of the table of generators.
std::vector<catalog> generator_catalogs();

/// The tools and parts, called as a game calls them.
std::vector<catalog> part_catalogs();

} // namespace seeds
