#pragma once

// Documents, as `seedbed check` reads them.

#include "target.hpp"

#include <seedbed/registry/findings.hpp>
#include <seedbed/registry/lookup.hpp>

#include <string_view>

namespace fuzz {

inline void check(std::string_view text) {
    io::json_source source = io::json_source::text(text);
    for (auto next = registry::next_document(source); accepted(next) && *next; next = registry::next_document(source)) {
        const auto findings = registry::check_document(rows(), **next);
        if (!accepted(findings)) return;
        for (const registry::finding& found : *findings) {
            registry::finding_text(found, **next, "level.json");
            const std::string json = registry::finding_json(found, **next);
            demand(accepted(io::parse_json(io::json_source::text(json))), "a finding is JSON", json);
        }
    }
}

} // namespace fuzz
