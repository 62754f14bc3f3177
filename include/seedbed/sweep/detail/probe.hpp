#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/hash.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/pipeline/journal.hpp>
#include <seedbed/sweep/subject.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace seedbed::sweep::detail {

/// A `T` for each name, which is cheap to look up by a view.
template <class T> class name_table {
public:
    /// The index of a name, if it is known.
    std::optional<std::size_t> find(std::string_view name) const {
        const auto found = indices_.find(name);
        return found == indices_.end() ? std::nullopt : std::optional(found->second);
    }

    /// The index of a name, which is added if it is new. Indices are in the order of first sight.
    std::size_t index_of(std::string_view name) {
        if (const std::optional<std::size_t> known = find(name)) return *known;
        items.emplace_back(name, T{});
        return indices_.emplace(name, items.size() - 1).first->second;
    }

    T& operator[](std::string_view name) { return items[index_of(name)].second; }

    vector_of<std::pair<std::string, T>> items;

private:
    struct by_text {
        using is_transparent = void;
        std::size_t operator()(std::string_view text) const { return static_cast<std::size_t>(hash_text(text)); }
    };

    std::unordered_map<std::string, std::size_t, by_text, std::equal_to<>> indices_;
};

/// Runs seeds one by one on one thread, and holds what the last one measured and counted.
class probe {
public:
    explicit probe(const subject& swept) : values(swept.metrics.size()), subject_(swept) {}
    probe(const probe&) = delete;
    probe& operator=(const probe&) = delete;

    /// Has the runs count. That takes time, so it is left to those who ask.
    void count_uses() {
        for (const std::string& name : subject_.entries.names) counters.index_of(name);
        options.count = [this](std::string_view stage, std::string_view counter, std::int64_t amount) {
            const std::string& foreign = subject_.entries.foreign_stages;
            if (!foreign.empty() && stage.starts_with(foreign)) return;
            if (const std::optional<std::size_t> known = counters.find(counter)) counted_.add({*known, amount});
            else if (subject_.entries.names.empty() || counter.find('/') == std::string_view::npos)
                counted_.add({counters.index_of(counter), amount});
        };
        options.begin = [this](std::string_view stage, int attempt) { counted_.begin(stage, attempt); };
    }

    fault run(std::uint64_t number) {
        for (const std::size_t index : touched) counters.items[index].second = {};
        touched.clear();
        counted_.clear();
        if (auto wrong = subject_.measure(number, options, values)) return wrong;
        for (const auto& [index, amount] : counted_.notes()) {
            total& own = counters.items[index].second;
            if (!std::exchange(own.touched, true)) touched.push_back(index);
            own.amount += amount;
        }
        return {};
    }

    struct total {
        std::int64_t amount = 0;
        bool touched = false;
    };

    run_options options;
    vector_of<std::int64_t> values; ///< Of the metrics.
    name_table<total> counters;
    vector_of<std::size_t> touched; ///< The indices of the counters that went into the result.

private:
    const subject& subject_;
    journal<std::pair<std::size_t, std::int64_t>> counted_;
};

} // namespace seedbed::sweep::detail
