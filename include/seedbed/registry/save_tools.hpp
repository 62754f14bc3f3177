#pragma once

#include <seedbed/history/game_content.hpp>
#include <seedbed/history/keeper.hpp>
#include <seedbed/registry/row.hpp>

#include <memory>
#include <string>

namespace seedbed::registry {

/// What a host needs to play saves. It hangs on a row, so that the generators are compiled once, with the table.
struct save_tools {
    history::game_content (*content)(const io::content_set&) = nullptr;
    result<history::keeper> (*make)(history::game_content, int edition) = nullptr;
    result<history::keeper> (*keeper_for)(const history::saga&) = nullptr;
    /// A `world` document, and a `place` document.
    std::shared_ptr<const product> (*world)(history::saga) = nullptr;
    std::shared_ptr<const product> (*place)(history::visited_place, const std::string& seed_text) = nullptr;
};

} // namespace seedbed::registry
