#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/io/json_writer.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::registry {

/// The seed and the rerolls of a result. The seed alone names another result, so each format shows both.
class origin {
public:
    explicit origin(std::string_view seed_text, const std::vector<stage_reroll>& rerolls = {}) : seed_(seed_text) {
        for (const stage_reroll& each : rerolls) counts_[each.stage] = each.count;
        std::erase_if(counts_, [](const auto& each) { return each.second == 0; });
    }

    const std::string& seed_text() const { return seed_; }

    /// For a heading or a caption: "7", or "7, reroll monsters=1".
    std::string text() const {
        std::string out = seed_;
        for (const auto& [stage, count] : counts_) out += concat(", reroll ", stage, '=', count);
        return out;
    }

    /// The count for each stage that was rerolled, as a JSON object. Empty if none was.
    json_text rerolls() const {
        if (counts_.empty()) return {};
        io::json_writer out;
        out.begin_object();
        for (const auto& [stage, count] : counts_) out.member(stage, count);
        return {out.end_object().take()};
    }

    /// As `json_writer::begin_document`, with the member `reroll` if there is any.
    io::json_writer& begin_document(io::json_writer& out, std::string_view kind) const {
        return out.begin_document(kind, seed_).member_if_any("reroll", rerolls());
    }

private:
    std::string seed_;
    std::map<std::string, int> counts_;
};

} // namespace seedbed::registry
