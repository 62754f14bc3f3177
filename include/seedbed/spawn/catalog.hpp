#pragma once

#include <seedbed/core/entry.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/spawn/bestiary.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::spawn::detail {

/// A creature as a level's spawner sees it.
struct candidate {
    int entry = 0;
    int cost = 1;
    int left = 0;               ///< How many more the level may have.
    std::uint64_t tags = 0;     ///< A bit for each tag.
    std::uint64_t reserved = 0; ///< If not 0, it stands only on markers with one of these.
    runner odds;
};

/// One list of a bestiary, indexed by theme, name and tag.
class catalog {
public:
    static constexpr int most_tags = 64;

    static result<catalog> make(std::vector<creature> entries, const std::vector<std::string>& reserved_tags,
                                std::string_view path) {
        catalog made;
        sort_by_name(entries);
        made.entries_ = std::move(entries);
        for (const creature& each : made.entries_) {
            for (const std::string& tag : each.tags) {
                if (made.bit_of(tag) != 0) continue;
                if (count_of(made.tags_) == most_tags) {
                    return bad_input(path, ": has more than ", most_tags, " different tags; merge some");
                }
                made.tags_.push_back(tag);
            }
        }
        made.index(reserved_tags);
        return made;
    }

    const creature& entry(int index) const { return entries_[slot(index)]; }
    const std::vector<creature>& entries() const { return entries_; }

    /// 0 for a tag that no entry has.
    std::uint64_t bit_of(std::string_view tag) const {
        for (std::size_t i = 0; i < tags_.size(); ++i) {
            if (tags_[i] == tag) return std::uint64_t{1} << i;
        }
        return 0;
    }

    /// The entries that may appear in a theme.
    std::vector<candidate> of_theme(std::string_view theme) const {
        const std::uint64_t wanted = hash_text(theme);
        std::vector<candidate> found;
        found.reserve(all_.size());
        for (std::size_t i = 0; i < all_.size(); ++i) {
            const std::vector<std::uint64_t>& themes = themes_[i];
            const bool at_home = themes.empty() || std::find(themes.begin(), themes.end(), wanted) != themes.end();
            if (at_home && all_[i].odds.weight > 0) found.push_back(all_[i]);
        }
        return found;
    }

    /// The entries with some names, each once.
    result<std::vector<candidate>> called(const std::vector<std::string>& names) const {
        std::vector<int> indices;
        for (const std::string& name : names) {
            const auto before = [](const creature& each, const std::string& key) { return each.name < key; };
            const auto at = std::lower_bound(entries_.begin(), entries_.end(), name, before);
            if (at == entries_.end() || at->name != name) {
                return bad_input("monsters: no enemy is called \"", name, "\"; ", suggestion(name, names_in(entries_)));
            }
            if (at->weight > decimal{}) indices.push_back(static_cast<int>(at - entries_.begin()));
        }
        std::sort(indices.begin(), indices.end());
        std::vector<candidate> found;
        for (const int i : indices) {
            if (found.empty() || found.back().entry != i) found.push_back(all_[slot(i)]);
        }
        return found;
    }

private:
    std::uint64_t bits_of(const std::vector<std::string>& tags) const {
        std::uint64_t bits = 0;
        for (const std::string& tag : tags) bits |= bit_of(tag);
        return bits;
    }

    void index(const std::vector<std::string>& reserved_tags) {
        const std::uint64_t reserved = bits_of(reserved_tags);
        for (const creature& each : entries_) {
            const std::uint64_t tags = bits_of(each.tags);
            all_.push_back({count_of(all_), each.cost, each.cap.value_or(most_points), tags, tags & reserved,
                            runner(each.name, each.weight)});
            themes_.emplace_back();
            for (const std::string& theme : each.themes) themes_.back().push_back(hash_text(theme));
        }
    }

    std::vector<creature> entries_;
    std::vector<candidate> all_;
    std::vector<std::vector<std::uint64_t>> themes_; ///< For each entry, the hashes of its themes.
    std::vector<std::string> tags_;
};

} // namespace seedbed::spawn::detail
