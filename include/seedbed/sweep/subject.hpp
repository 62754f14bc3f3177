#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/core/version.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::sweep {

/// A number that sweeps and searches can ask of a result.
template <class Out> struct metric {
    std::string name{};
    std::function<std::int64_t(const Out&)> measure{};
};

/// What was swept. Only sweeps with one label can be joined.
struct label {
    std::string generator{};
    std::string content{}; ///< Any text that changes when the content does, such as the check of `mark_of`.
    std::string version = concat(library_version, '/', output_version);

    friend bool operator==(const label&, const label&) = default;
};

/// The names by which stages count the entries of one edition: "list/name".
struct entry_list {
    int edition = latest_edition;
    vector_of<std::string> names{};
    /// The start of the paths of stages that use other content, whose counters are passed over. Empty for none.
    std::string foreign_stages{};

    template <named_entry Entry> entry_list& add(std::string_view list, const std::vector<Entry>& entries) {
        for (const Entry& each : entries) {
            if (has(each)) names.push_back(concat(list, '/', each.name));
        }
        return *this;
    }

    template <class Entry> bool has(const Entry& entry) const { return editions_of(entry).contains(edition); }
};

/// A generator with its metrics, and with its types erased. It may run on many threads at once.
struct subject {
    /// Runs one seed, and writes the value of each metric.
    std::function<fault(const root_seed&, const run_options&, std::span<std::int64_t> values)> measure{};
    vector_of<std::string> metrics{};
    sweep::label label{};
    /// The counters of the form "list/name" that are followed, and reported if no seed uses them. Others, which may be
    /// of generated names without end, are passed over. With no names, all are followed.
    entry_list entries{};

    fault check_ready() const {
        return measure ? fault{} : bad_input("the subject has no `measure`; make it with subject_of");
    }
};

/// The subject for anything with `output_type` and `run(seed, options)`. For a pipeline, give
/// `generator(input, stages)`.
template <class Generator>
subject subject_of(Generator source, std::vector<metric<typename Generator::output_type>> metrics = {}) {
    subject made;
    for (const auto& each : metrics) made.metrics.push_back(each.name);
    made.measure = [own = std::move(source), all = std::move(metrics)](
                       const root_seed& from, const run_options& options, std::span<std::int64_t> values) -> fault {
        const auto output = own.run(from, options);
        if (!output) return output.error();
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (!all[i].measure) return bad_input("the metric \"", all[i].name, "\" has no function; give it one");
            values[i] = all[i].measure(*output);
        }
        return {};
    };
    return made;
}

} // namespace seedbed::sweep
