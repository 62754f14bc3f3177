#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/text.hpp>

#include <algorithm>
#include <string_view>
#include <vector>

namespace seedbed {

/// How deep entries that include each other may nest.
inline constexpr int deepest_nesting = 64;

namespace detail {

struct nesting_walk {
    const std::vector<std::string_view>& names;
    const std::vector<std::vector<int>>& includes;
    std::string_view path;
    std::vector<int> depth = std::vector<int>(names.size()); ///< 0 until an entry is done.
    std::vector<int> open{};
    std::vector<int> order{};

    fault visit(int at) {
        if (const auto again = std::find(open.begin(), open.end(), at); again != open.end()) {
            std::vector<std::string_view> loop;
            for (auto each = again; each != open.end(); ++each) loop.push_back(names[slot(*each)]);
            return bad_input(entry_path(path, names[slot(at)]), ": includes itself (", joined(loop, " > "), " > ",
                             names[slot(at)], "); take out one of these links");
        }
        if (count_of(open) + greater(depth[slot(at)], 1) > deepest_nesting) {
            return bad_input(entry_path(path, names[slot(open.front())]), ": nests more than ", deepest_nesting,
                             " deep; flatten it");
        }
        if (depth[slot(at)] > 0) return {};
        open.push_back(at);
        int below = 0;
        for (const int inner : includes[slot(at)]) {
            if (auto wrong = visit(inner)) return wrong;
            below = greater(below, depth[slot(inner)]);
        }
        open.pop_back();
        depth[slot(at)] = below + 1;
        order.push_back(at);
        return {};
    }
};

} // namespace detail

/// The indices of the entries at `path`, each after all that it includes. A loop is refused, and spelled out.
inline result<std::vector<int>> innermost_first(const std::vector<std::string_view>& names,
                                                const std::vector<std::vector<int>>& includes, std::string_view path) {
    detail::nesting_walk walk{names, includes, path};
    for (int at = 0; at < count_of(names); ++at) {
        if (auto wrong = walk.visit(at)) return *wrong;
    }
    return std::move(walk.order);
}

/// The index of the entry called `name` in a list that was sorted by name, or -1.
template <named_entry Entry> int index_in_sorted(const std::vector<Entry>& entries, std::string_view name) {
    const auto found = std::partition_point(entries.begin(), entries.end(),
                                            [&](const Entry& each) { return std::string_view(each.name) < name; });
    return found != entries.end() && found->name == name ? static_cast<int>(found - entries.begin()) : -1;
}

/// The same for a reference in content, which stands at `path` and should name a `what`.
template <named_entry Entry>
result<int> look_up(const std::vector<Entry>& sorted, std::string_view name, std::string_view what,
                    std::string_view path) {
    if (const int at = index_in_sorted(sorted, name); at >= 0) return at;
    return bad_input(path, ": there is no ", what, " \"", name, "\"; ", suggestion(name, names_in(sorted)));
}

} // namespace seedbed
