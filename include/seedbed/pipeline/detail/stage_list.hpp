#pragma once

#include <seedbed/core/box.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/pipeline/stage.hpp>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::detail {

/// One row of a pipeline. A nested pipeline is a row without a body, and then its own rows, one level deeper.
struct stage_row {
    std::string path;
    std::shared_ptr<const any_stage> body;
    type_id input;
    type_id output;
    int attempts = 1;

    /// The path of the nested pipeline that holds it, with a closing slash. Empty at the top.
    std::string_view folder() const { return std::string_view(path).substr(0, path.rfind('/') + 1); }
    std::string_view name() const { return std::string_view(path).substr(folder().size()); }
    bool holds(const stage_row& other) const {
        return other.path.size() > path.size() && other.path.starts_with(path) && other.path[path.size()] == '/';
    }
};

class stage_list;

/// A stage, a condition or a nested pipeline on its way into a list.
struct new_stage {
    type_id input;
    type_id output;
    std::unique_ptr<const any_stage> body{};
    const stage_list* nested = nullptr;
};

/// The untyped core of a pipeline: its rows, and the edits that give other lists. Copies share their rows.
class stage_list {
public:
    stage_list() = default;
    stage_list(const stage_list&) = default;
    stage_list& operator=(const stage_list&) = default;
    // A chain of `then` has many of these, which are slow to compile in line.
    SEEDBED_OUTLINE ~stage_list() = default;

    span_of<const stage_row> rows() const { return shared_ ? shared_->rows : std::span<const stage_row>{}; }

    /// The first mistake made in building it. Chained calls cannot return one, so `run` does.
    fault broken() const { return shared_ ? shared_->broken : fault{}; }

    result<int> find(std::string_view path) const {
        std::vector<std::string_view> known(rows().size());
        for (std::size_t i = 0; i < known.size(); ++i) known[i] = rows()[i].path;
        if (const int at = index_in(known, path); at >= 0) return at;
        return no_such(known, path, "stage");
    }

    stage_list then(std::string_view name, new_stage&& added, int attempts) const {
        return spliced(count_of(rows()), count_of(rows()), single("", name, std::move(added), attempts));
    }

    result<stage_list> replace(std::string_view path, new_stage&& added, std::optional<stage_options> options) const {
        const result<int> at = find(path);
        if (!at) return at.error();
        const stage_row& old = rows()[*at];
        const int attempts = options ? options->attempts : old.attempts;
        return fitted(*at, end_of(*at), single(old.folder(), old.name(), std::move(added), attempts), old.input,
                      old.output);
    }

    result<stage_list> insert_after(std::string_view path, std::string_view name, new_stage&& added,
                                    int attempts) const {
        const result<int> at = find(path);
        if (!at) return at.error();
        const stage_row& before = rows()[*at];
        return fitted(end_of(*at), end_of(*at), single(before.folder(), name, std::move(added), attempts),
                      before.output, before.output);
    }

    result<stage_list> remove(std::string_view path) const {
        const result<int> at = find(path);
        if (!at) return at.error();
        const stage_row& row = rows()[*at];
        if (row.input == row.output) return spliced(*at, end_of(*at), {});
        return bad_input("stage \"", path, "\" turns ", row.input.name, " into ", row.output.name,
                         ", so the pipeline cannot do without it; replace it instead");
    }

private:
    struct contents {
        vector_of<stage_row> rows;
        fault broken;

        void add(const stage_row& row) {
            for (const stage_row& other : rows) {
                if (broken || other.path != row.path) continue;
                broken = bad_input("two stages are called \"", row.path, "\" and would share a seed; rename one");
            }
            rows.push_back(row);
        }
    };

    /// The rows of one stage, or of one nested pipeline.
    static contents single(std::string_view folder, std::string_view name, new_stage&& added, int attempts) {
        const stage_list nested = added.nested != nullptr ? *added.nested : stage_list{};
        contents made{{}, nested.broken()};
        if (name.empty() || name.find('/') != std::string_view::npos) {
            made.broken = bad_input("\"", name, "\" cannot name a stage; use some text without a slash");
        }
        if (attempts < 1) made.broken = bad_input("stage \"", name, "\" needs at least 1 attempt");
        made.add({concat(folder, name), std::move(added.body), added.input, added.output, attempts});
        for (const stage_row& row : nested.rows()) {
            made.add({concat(folder, name, '/', row.path), row.body, row.input, row.output, row.attempts});
        }
        return made;
    }

    /// With `added` in place of the rows from `at` to just before `end`.
    stage_list spliced(int at, int end, const contents& added) const {
        const auto made = std::make_shared<contents>();
        made->broken = broken() ? broken() : added.broken;
        for (const auto& part : {rows().first(at), span_of<const stage_row>(added.rows), rows().subspan(end)}) {
            for (const stage_row& row : part) made->add(row);
        }
        stage_list list;
        list.shared_ = made;
        return list;
    }

    /// The same, for a place that needs certain types.
    result<stage_list> fitted(int at, int end, const contents& added, type_id input, type_id output) const {
        const stage_row& head = added.rows.front();
        if (head.input != input || head.output != output) {
            return bad_input("stage \"", head.name(), "\" turns ", head.input.name, " into ", head.output.name,
                             ", but its place needs one that turns ", input.name, " into ", output.name);
        }
        stage_list made = spliced(at, end, added);
        if (auto wrong = made.broken()) return *wrong;
        return made;
    }

    /// The row after a stage and all that it holds.
    int end_of(int at) const {
        int end = at + 1;
        while (end < count_of(rows()) && rows()[at].holds(rows()[end])) ++end;
        return end;
    }

    std::shared_ptr<const contents> shared_;
};

} // namespace seedbed::detail
