#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/history/chronicle.hpp>
#include <seedbed/level/entity.hpp>
#include <seedbed/place/scene.hpp>

#include <algorithm>

namespace seedbed::history {

/// The uid that stands for a place itself. No entity has it.
inline constexpr entity_uid whole_place = 0;

/// What the game has recorded of one entity.
struct record {
    entity_uid uid = whole_place;
    bool taken = false;
    bool opened = false;
    json_text data{};

    bool empty() const { return !taken && !opened && data.text.empty(); }

    static void fields(auto& self, auto& field) {
        field("uid", self.uid, "The entity, above or below; 0 for the place itself.");
        field("taken", self.taken, "Whether it was picked up, slain or used up.");
        field("opened", self.opened, "Whether it was opened, found or flipped.");
        field("data", self.data, "The game's own JSON.");
    }

    friend bool operator==(const record&, const record&) = default;
};

/// A place as the wayfarer last saw it.
struct visited_place {
    int cell = 0;
    place::scene scene{};
    vector_of<record> records{};

    static void fields(auto& self, auto& field) {
        field("cell", self.cell, "Where it is.");
        field("scene", self.scene, "Its level, and the dungeon below.");
        field("records", self.records, "In the order of their uids.", detail::any_length);
    }

    /// What was recorded of an entity. It is `empty` if nothing was.
    record record_of(entity_uid uid) const {
        const auto found =
            std::partition_point(records.begin(), records.end(), [&](const record& each) { return each.uid < uid; });
        return found != records.end() && found->uid == uid ? *found : record{uid};
    }

    friend bool operator==(const visited_place&, const visited_place&) = default;
};

} // namespace seedbed::history
