#pragma once

#include <seedbed/core/entry.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/level/tile.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed {

namespace detail {

/// Looks up the names that content refers to, and keeps the first fault. Entry 0 stands in for one that is missing,
/// since what is made of faulty content is thrown away.
class references {
public:
    void note(fault found) {
        if (!wrong) wrong = std::move(found);
    }

    /// The index of the `what` called `name`, to which the value at `path` refers.
    template <named_entry Entry>
    int find(const std::vector<Entry>& list, std::string_view name, std::string_view what, std::string_view path) {
        const int index = index_named(list, name);
        if (index < 0) miss(names_in(list), name, what, path);
        return greater(index, 0);
    }

    /// Checks that a list has each of some `names`.
    template <named_entry Entry>
    void find_all(const std::vector<Entry>& list, const std::vector<std::string>& names, std::string_view what,
                  std::string_view path) {
        for (const std::string& name : names) find(list, name, what, path);
    }

    /// The id of a tile. If `walk` is given, the tile must agree with it and need no gear.
    tile_id tile(const std::vector<tile_kind>& legend, std::string_view name, std::string_view path,
                 std::optional<bool> walk = {}) {
        const int index = find(legend, name, "tile", path);
        if (walk && (legend[slot(index)].walk != *walk || !legend[slot(index)].needs.empty())) {
            note(bad_input(path, ": the tile \"", name, "\" must have \"walk\": ", *walk ? "true" : "false",
                           " and no needs"));
        }
        return static_cast<tile_id>(index);
    }

    fault wrong;

private:
    SEEDBED_COLD void miss(const std::vector<std::string_view>& known, std::string_view name, std::string_view what,
                           std::string_view path) {
        if (!wrong) wrong = bad_input(path, ": there is no ", what, " \"", name, "\"; ", suggestion(name, known));
    }
};

} // namespace detail
} // namespace seedbed
