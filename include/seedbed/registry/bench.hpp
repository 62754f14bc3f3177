#pragma once

// A row made ready for the calls in sweep/.

#include <seedbed/core/hash.hpp>
#include <seedbed/registry/lookup.hpp>
#include <seedbed/registry/row.hpp>
#include <seedbed/sweep/compare.hpp>
#include <seedbed/sweep/subject.hpp>

#include <fmt/format.h>

#include <optional>
#include <utility>
#include <vector>

namespace seedbed::registry {

/// One of the rows for `sweep::run` and `sweep::find`, with a label that tells its content from any other.
inline result<sweep::subject> subject_of(const std::vector<row>& rows, const row& generator, const io::content_set& all,
                                         int edition = latest_edition) {
    result<sweep::subject> made = generator.subject(all, edition);
    if (!made) return made;
    if (auto wrong = check_content(rows, all, &generator)) return *wrong;
    made->label = {generator.name, fmt::format("{:016x}", all.mark(generator.sections, edition).check)};
    return made;
}

/// One of the rows for `sweep::compare`. Results and the outputs of stages are compared by their JSON.
inline result<sweep::contender> contender_of(const std::vector<row>& rows, const row& generator,
                                             const io::content_set& all, int edition = latest_edition) {
    result<ready_row> ready = start(rows, generator, all, edition);
    if (!ready) return ready.error();
    sweep::contender made;
    made.run = [own = *std::move(ready)](const root_seed& from, const run_options& options) {
        const auto output = own(from, options);
        return output ? std::optional((*output)->hash()) : std::nullopt;
    };
    made.hash = [views = generator.views(all, edition)](const stage_event& event) {
        return hash_text(output_json(views, event));
    };
    return made;
}

} // namespace seedbed::registry
