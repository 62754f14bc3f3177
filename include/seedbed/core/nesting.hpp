#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/lookup.hpp>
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
    span_of<const std::string_view> names;
    span_of<const std::vector<int>> includes;
    std::string_view path;
    vector_of<int> depth = std::vector<int>(names.size()); ///< 0 until an entry is done.
    vector_of<int> open{};
    vector_of<int> order{};

    fault visit(int at) {
        if (const auto again = std::find(open.begin(), open.end(), at); again != open.end()) {
            std::vector<std::string_view> loop;
            for (auto each = again; each != open.end(); ++each) loop.push_back(names[*each]);
            return bad_input(entry_path(path, names[at]), ": includes itself (", joined(loop, " > "), " > ", names[at],
                             "); take out one of these links");
        }
        if (count_of(open) + greater(depth[at], 1) > deepest_nesting) {
            return bad_input(entry_path(path, names[open.front()]), ": nests more than ", deepest_nesting,
                             " deep; flatten it");
        }
        if (depth[at] > 0) return {};
        open.push_back(at);
        int below = 0;
        for (const int inner : includes[at]) {
            if (auto wrong = visit(inner)) return wrong;
            below = greater(below, depth[inner]);
        }
        open.pop_back();
        depth[at] = below + 1;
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

} // namespace seedbed
