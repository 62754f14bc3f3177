#pragma once

#include <seedbed/core/entry.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/dungeon/content.hpp>
#include <seedbed/history/content.hpp>
#include <seedbed/place/content.hpp>
#include <seedbed/quest/content.hpp>
#include <seedbed/world/content.hpp>

#include <atomic>
#include <memory>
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

/// Text that is made when it is first asked for, on any thread. <mutex> would not compile under engines' macros.
class cached_text {
public:
    cached_text() = default;
    cached_text(const cached_text&) = delete;
    cached_text& operator=(const cached_text&) = delete;
    ~cached_text() { delete text_.load(); }

    template <class Make> const std::string& get(Make make) const {
        if (const std::string* known = text_.load()) return *known;
        auto made = std::make_unique<const std::string>(make());
        const std::string* other = nullptr;
        return text_.compare_exchange_strong(other, made.get()) ? *made.release() : *other;
    }

private:
    mutable std::atomic<const std::string*> text_{nullptr};
};

/// The content of a keeper, which its sagas remember. They share it, and it never changes.
struct given_content {
    game_content all;
    int edition = latest_edition;
    /// Why `all` is not what a save remembered, if this release could not read that.
    fault unreadable{};
    /// What a save holds of it. That takes long to write, so <seedbed/io/save.hpp> does it once.
    cached_text file{};
};

} // namespace seedbed::history
