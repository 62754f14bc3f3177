#pragma once

#include <seedbed/core/box.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/pipeline/stage.hpp>

#include <memory>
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

/// The untyped core of a pipeline: its rows, and the edits on them.
class stage_list {
public:
    stage_list() = default;

    /// A list of one stage, or of one nested pipeline.
    stage_list(stage_row head, const stage_list& nested) : broken_(nested.broken_) {
        if (head.path.empty() || head.path.find('/') != std::string::npos) {
            broken_ = bad_input("\"", head.path, "\" cannot name a stage; use some text without a slash");
        }
        if (head.attempts < 1) broken_ = bad_input("stage \"", head.path, "\" needs at least 1 attempt");
        const std::string folder = head.path + '/';
        rows_.push_back(std::move(head));
        splice(1, folder, nested);
    }

    const std::vector<stage_row>& rows() const { return rows_; }

    /// The first mistake made in building it. Chained calls cannot return one, so `run` does.
    const fault& broken() const { return broken_; }

    result<int> find(std::string_view path) const {
        std::vector<std::string_view> known;
        for (const stage_row& row : rows_) {
            if (row.path == path) return count_of(known);
            known.emplace_back(row.path);
        }
        return bad_input("there is no stage \"", path, "\"; ", suggestion(path, known));
    }

    void append(const stage_list& added) { splice(count_of(rows_), "", added); }

    fault replace(std::string_view path, const stage_list& added) {
        const result<int> at = find(path);
        if (!at) return at.error();
        const stage_row old = rows_[slot(*at)];
        if (auto wrong = fits(added.rows_.front(), old.input, old.output)) return wrong;
        erase(*at);
        splice(*at, old.folder(), added);
        return broken_;
    }

    fault insert_after(std::string_view path, const stage_list& added) {
        const result<int> at = find(path);
        if (!at) return at.error();
        const stage_row before = rows_[slot(*at)];
        if (auto wrong = fits(added.rows_.front(), before.output, before.output)) return wrong;
        splice(end_of(*at), before.folder(), added);
        return broken_;
    }

    fault remove(std::string_view path) {
        const result<int> at = find(path);
        if (!at) return at.error();
        const stage_row& row = rows_[slot(*at)];
        if (row.input != row.output) {
            return bad_input("stage \"", path, "\" turns ", row.input.name, " into ", row.output.name,
                             ", so the pipeline cannot do without it; replace it instead");
        }
        erase(*at);
        return {};
    }

private:
    static fault fits(const stage_row& row, const type_id& input, const type_id& output) {
        if (row.input == input && row.output == output) return {};
        return bad_input("stage \"", row.path, "\" turns ", row.input.name, " into ", row.output.name,
                         ", but its place needs one that turns ", input.name, " into ", output.name);
    }

    /// The row after a stage and all that it holds.
    int end_of(int at) const {
        int end = at + 1;
        while (end < count_of(rows_) && rows_[slot(at)].holds(rows_[slot(end)])) ++end;
        return end;
    }

    void erase(int at) { rows_.erase(rows_.begin() + at, rows_.begin() + end_of(at)); }

    void splice(int at, std::string_view folder, const stage_list& added) {
        if (!broken_) broken_ = added.broken_;
        for (stage_row row : added.rows_) {
            row.path.insert(0, folder);
            for (const stage_row& other : rows_) {
                if (broken_ || other.path != row.path) continue;
                broken_ = bad_input("two stages are called \"", row.path, "\" and would share a seed; rename one");
            }
            rows_.insert(rows_.begin() + at++, std::move(row));
        }
    }

    std::vector<stage_row> rows_;
    fault broken_;
};

} // namespace seedbed::detail
