#pragma once

#include <seedbed/pipeline/detail/run.hpp>
#include <seedbed/pipeline/detail/stage_rows.hpp>
#include <seedbed/pipeline/pipeline.hpp>

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace seedbed::detail {

SEEDBED_FUNC const stage_rows& stage_list::rows() const {
    static const stage_rows none;
    return rows_ ? *rows_ : none;
}

SEEDBED_FUNC stage_list stage_list::then(std::string_view name, new_stage&& added) const {
    const int end = count_of(rows().all);
    return spliced(end, end, rows_of("", name, std::move(added)));
}

SEEDBED_FUNC result<stage_list> stage_list::replace(std::string_view path, new_stage&& added) const {
    const result<int> at = rows().find(path);
    if (!at) return at.error();
    const stage_row& old = rows().all[*at];
    if (!added.options) {
        added.options = stage_options{old.attempts};
        added.copy_input = old.copy_input;
    }
    return fitted(*at, rows().end_of(*at), rows_of(old.folder(), old.name(), std::move(added)), old.input, old.output);
}

SEEDBED_FUNC result<stage_list> stage_list::insert_after(std::string_view path, std::string_view name,
                                                         new_stage&& added) const {
    const result<int> at = rows().find(path);
    if (!at) return at.error();
    const stage_row& before = rows().all[*at];
    const int end = rows().end_of(*at);
    return fitted(end, end, rows_of(before.folder(), name, std::move(added)), before.output, before.output);
}

SEEDBED_FUNC result<stage_list> stage_list::remove(std::string_view path) const {
    const result<int> at = rows().find(path);
    if (!at) return at.error();
    const stage_row& row = rows().all[*at];
    if (row.input == row.output) return spliced(*at, rows().end_of(*at), {});
    return bad_input("stage \"", path, "\" turns ", row.input.name, " into ", row.output.name,
                     ", so the pipeline cannot do without it; replace it instead");
}

SEEDBED_FUNC std::vector<std::string> stage_list::paths() const {
    std::vector<std::string> all;
    all.reserve(rows().all.size());
    for (const stage_row& row : rows().all) all.push_back(row.path);
    return all;
}

SEEDBED_FUNC fault stage_list::run(any_value& value, copier copy, const root_seed& from,
                                   const run_options& options) const {
    if (auto wrong = check_seed(from)) return wrong;
    context whole(options);
    fault wrong = pipeline_run(rows(), from.value(), whole).run(value, copy, options.reroll);
    if (wrong) wrong->seed = from.text();
    return wrong;
}

SEEDBED_FUNC fault stage_list::run(any_value& value, copier copy, seed from, context& outer) const {
    return pipeline_run(rows(), from, outer).run(value, copy, {});
}

SEEDBED_FUNC stage_rows stage_list::rows_of(std::string_view folder, std::string_view name, new_stage&& added) {
    const stage_list nested = added.nested != nullptr ? *added.nested : stage_list{};
    const int attempts = added.options.value_or(stage_options{}).attempts;
    stage_rows made{{}, nested.rows().broken};
    if (name.empty() || name.find('/') != std::string_view::npos) {
        made.broken = bad_input("\"", name, "\" cannot name a stage; use some text without a slash");
    }
    if (attempts < 1) made.broken = bad_input("stage \"", name, "\" needs at least 1 attempt");
    if (attempts > 1 && added.copy_input == nullptr) {
        made.broken = cannot_copy(concat("stage \"", name, "\" has several attempts, and a retry"), added.input);
    }
    made.add({concat(folder, name), std::move(added.body), added.input, added.output, attempts, added.copy_input});
    for (stage_row row : nested.rows().all) {
        row.path = concat(folder, name, '/', row.path);
        made.add(row);
    }
    return made;
}

SEEDBED_FUNC stage_list stage_list::spliced(int at, int end, const stage_rows& added) const {
    const span_of<const stage_row> old(rows().all);
    const auto made = std::make_shared<stage_rows>();
    made->broken = rows().broken ? rows().broken : added.broken;
    for (const auto& part : {old.first(at), span_of<const stage_row>(added.all), old.subspan(end)}) {
        for (const stage_row& row : part) made->add(row);
    }
    stage_list list;
    list.rows_ = made;
    return list;
}

SEEDBED_FUNC result<stage_list> stage_list::fitted(int at, int end, const stage_rows& added, type_id input,
                                                   type_id output) const {
    const stage_row& head = added.all.front();
    if (head.input != input || head.output != output) {
        const bool look_alike = head.input.name == input.name && head.output.name == output.name;
        return bad_input("stage \"", head.name(), "\" turns ", head.input.name, " into ", head.output.name,
                         ", but its place needs one that turns ", input.name, " into ", output.name,
                         look_alike ? "; two different types have one name" : "");
    }
    stage_list made = spliced(at, end, added);
    if (made.rows().broken) return *made.rows().broken;
    return made;
}

} // namespace seedbed::detail
