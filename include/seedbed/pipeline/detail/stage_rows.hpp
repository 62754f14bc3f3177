#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/pipeline/detail/any_stage.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::detail {

/// One row of a pipeline. A nested pipeline is a row without a body, and then its own rows, one level deeper.
struct stage_row {
    std::string path;
    std::shared_ptr<const any_stage> body;
    type_id input;
    type_id output;
    int attempts = 1;
    copier copy_input = nullptr; ///< For a retry.

    /// The path of the nested pipeline that holds it, with a closing slash. Empty at the top.
    std::string_view folder() const { return std::string_view(path).substr(0, path.rfind('/') + 1); }
    std::string_view name() const { return std::string_view(path).substr(folder().size()); }
    bool holds(const stage_row& other) const {
        return other.path.size() > path.size() && other.path.starts_with(path) && other.path[path.size()] == '/';
    }
};

/// What a pipeline is made of, with its types erased.
struct stage_rows {
    vector_of<stage_row> all;
    fault broken; ///< The first mistake made in building it. Chained calls cannot return one, so `run` does.

    void add(const stage_row& row) {
        for (const stage_row& other : all) {
            if (broken || other.path != row.path) continue;
            broken = bad_input("two stages are called \"", row.path, "\" and would share a seed; rename one");
        }
        all.push_back(row);
    }

    result<int> find(std::string_view path) const {
        std::vector<std::string_view> known;
        known.reserve(all.size());
        for (const stage_row& row : all) known.emplace_back(row.path);
        if (const int at = index_in(known, path); at >= 0) return at;
        return no_such(known, path, "stage");
    }

    /// The row after a stage and all that it holds.
    int end_of(int at) const {
        int end = at + 1;
        while (end < count_of(all) && all[at].holds(all[end])) ++end;
        return end;
    }
};

inline error cannot_copy(std::string_view what, const type_id& type) {
    return bad_input(what, " needs an input that can be copied, and ", type.name,
                     " cannot be; give it a copy constructor, or do this in a pipeline that starts from another type");
}

} // namespace seedbed::detail
