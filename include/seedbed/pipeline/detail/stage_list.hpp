#pragma once

#include <seedbed/core/any_value.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/pipeline/detail/any_stage.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::detail {

class stage_list;
struct stage_rows;

/// A stage, a condition or a nested pipeline on its way into a list.
struct new_stage {
    type_id input;
    type_id output;
    std::unique_ptr<const any_stage> body{};
    const stage_list* nested = nullptr;
    std::optional<stage_options> options{};
    copier copy_input = nullptr; ///< It comes with the options.
};

/// The untyped core of a pipeline: its rows, the edits that give other lists, and the run. Copies share their rows.
class stage_list {
public:
    stage_list then(std::string_view name, new_stage&& added) const;
    result<stage_list> replace(std::string_view path, new_stage&& added) const;
    result<stage_list> insert_after(std::string_view path, std::string_view name, new_stage&& added) const;
    result<stage_list> remove(std::string_view path) const;

    std::vector<std::string> paths() const;

    /// Turns the input in `value` into the output, as a whole run. A reroll needs `copy`.
    fault run(any_value& value, copier copy, const root_seed& from, const run_options& options) const;

    /// The same inside another stage.
    fault run(any_value& value, copier copy, seed from, context& outer) const;

private:
    const stage_rows& rows() const;

    /// The rows of one stage, or of one nested pipeline.
    static stage_rows rows_of(std::string_view folder, std::string_view name, new_stage&& added);

    /// With `added` in place of the rows from `at` to just before `end`.
    stage_list spliced(int at, int end, const stage_rows& added) const;

    /// The same, for a place that needs certain types.
    result<stage_list> fitted(int at, int end, const stage_rows& added, type_id input, type_id output) const;

    std::shared_ptr<const stage_rows> rows_;
};

} // namespace seedbed::detail
