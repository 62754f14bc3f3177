#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/spawn/bestiary.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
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
    int fit = 0; ///< How well it suits the marker at hand, cost aside. Below 0 if it may not stand there.
};

/// One list of a bestiary, indexed by theme, name and tag.
class catalog {
public:
    static constexpr int most_tags = 64;

    catalog(vector_of<creature> entries, const std::vector<std::string>& reserved_tags) : entries_(std::move(entries)) {
        sort_by_name(entries_);
        for (const creature& each : entries_) {
            for (const std::string& tag : each.tags) {
                if (!has_too_many_tags() && bit_of(tag) == 0) tags_.push_back(tag);
            }
        }
        const std::uint64_t reserved = bits_of(reserved_tags);
        for (const creature& each : entries_) {
            const std::uint64_t tags = bits_of(each.tags);
            const int entry = count_of(all_);
            all_.push_back({entry, each.cost, each.cap.value_or(most_points), tags, tags & reserved,
                            runner(each.name, each.weight)});
            if (each.weight > decimal{} && each.themes.empty()) homes_.push_back({entry, true});
            for (std::size_t i = 0; each.weight > decimal{} && i < each.themes.size(); ++i) {
                homes_.push_back({entry, false, hash_text(each.themes[i])});
            }
        }
    }

    bool has_too_many_tags() const { return count_of(tags_) > most_tags; }

    const vector_of<creature>& entries() const { return entries_; }

    /// 0 for a tag that no entry has.
    std::uint64_t bit_of(std::string_view tag) const {
        const int index = index_in(tags_, tag);
        return index < 0 ? 0 : std::uint64_t{1} << (index % most_tags);
    }

    /// The entries that may appear in a theme.
    vector_of<candidate> of_theme(std::string_view theme) const {
        const std::uint64_t wanted = hash_text(theme);
        vector_of<candidate> found;
        found.reserve(16);
        for (const home& each : homes_) {
            if (each.theme == wanted || each.anywhere) add_once(found, each.entry);
        }
        return found;
    }

    /// Adds to `found` the entries with some names, each once.
    fault find(const std::vector<std::string>& names, vector_of<candidate>& found) const {
        vector_of<int> indices;
        for (const std::string& name : names) {
            const int index = index_in_sorted(entries_, name);
            if (index < 0) return no_such(names_in(entries_), name, "enemy", "monsters");
            if (entries_[index].weight > decimal{}) indices.push_back(index);
        }
        std::sort(indices.begin(), indices.end());
        for (const int index : indices) add_once(found, index);
        return {};
    }

private:
    /// A theme in which an entry appears.
    struct home {
        int entry = 0;
        bool anywhere = false;
        std::uint64_t theme = 0; ///< The hash of its name.
    };

    /// Entries come in order.
    void add_once(vector_of<candidate>& found, int entry) const {
        if (found.empty() || found.back().entry != entry) found.push_back(all_[entry]);
    }

    std::uint64_t bits_of(const std::vector<std::string>& tags) const {
        std::uint64_t bits = 0;
        for (const std::string& tag : tags) bits |= bit_of(tag);
        return bits;
    }

    vector_of<creature> entries_;
    vector_of<candidate> all_;
    vector_of<home> homes_;
    vector_of<std::string> tags_;
};

} // namespace seedbed::spawn::detail
