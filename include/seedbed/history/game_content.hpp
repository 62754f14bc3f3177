#pragma once

#include <seedbed/core/entry.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/dungeon/content.hpp>
#include <seedbed/history/content.hpp>
#include <seedbed/place/content.hpp>
#include <seedbed/quest/content.hpp>
#include <seedbed/world/content.hpp>

#include <mutex>
#include <string>

namespace seedbed::history {

/// All the content that a living world draws on.
struct game_content {
    history::content history{};
    world::content world{};
    quest::material quests = quest::content{}.material;
    place::content place{};
    dungeon::content dungeon{};
};

/// The content of a keeper, which its sagas remember. They share it, and it never changes.
struct given_content {
    game_content all;
    int edition = latest_edition;
    /// Why `all` is not what a save remembered, if this release could not read that.
    fault unreadable{};
    /// What a save holds of it. That takes long to write, so <seedbed/io/save.hpp> does it once.
    mutable std::string file{};
    mutable std::once_flag file_written{};
};

} // namespace seedbed::history
