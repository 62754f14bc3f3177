#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/fields.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace seedbed::layers {

inline constexpr int greatest_depth = 100'000;
inline constexpr int most_rooms_per_depth = 1000;

/// The most that `depth` times `max_rooms_per_depth` may be.
inline constexpr int most_rooms = 1'000'000;

inline constexpr int most_room_kinds = 64;

/// What a kind of room holds.
enum class room_type : std::uint8_t {
    fight, ///< Enemies and an event, as a plain encounter has.
    elite, ///< Stronger enemies, and an event.
    rest,  ///< Nothing.
    event, ///< A reward or a merchant, and no enemy.
};

constexpr std::array<std::string_view, 4> names_of(room_type /*tag*/) { return {"fight", "elite", "rest", "event"}; }

/// A sort of room beside the plain encounter. In all its depths, -1 is the last before the end.
struct room_kind {
    std::string name{};
    std::optional<room_type> type{};
    decimal weight = 1;
    int min_count = 0;
    std::optional<int> max_count{};
    vector_of<int> depths{};
    int min_depth = 1;
    int max_depth = -1;
    int strength = 2;
    std::optional<decimal> merchant_chance{};
    std::string color{};
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        const limits any_depth{-greatest_depth, greatest_depth};
        entry_fields(self, field);
        field("type", self.type,
              "A fight is like a plain encounter. An elite has stronger enemies. A rest is empty. An event has a "
              "reward or a merchant and no enemies. If left out, the name is the type.");
        field("min_count", self.min_count,
              "The smallest number of these rooms in a map, not counting those in depths. They must fit even when each "
              "depth has only min_rooms_per_depth rooms.",
              limits{0, most_rooms});
        field("max_count", self.max_count, "The largest number of these rooms in a map, not counting those in depths.",
              limits{0, most_rooms});
        field("depths", self.depths, "The depths at which every room is of this kind. -1 is the last depth.",
              any_depth);
        field("min_depth", self.min_depth, "The first depth at which this kind may be picked. -1 is the last depth.",
              any_depth);
        field("max_depth", self.max_depth, "The last depth at which this kind may be picked. -1 is the last depth.",
              any_depth);
        field(
            "strength", self.strength,
            "For an elite, multiplies the budget. With no budget, each enemy is the most expensive of this many picks.",
            limits{1, 10});
        field(
            "merchant_chance", self.merchant_chance,
            "The chance that the room has a merchant instead of a reward. If left out, layers.merchant_chance is used.",
            limits{0, 1});
        field("color", self.color, "Its colour in pictures, as #rrggbb. If empty, the type decides.");
    }

    /// Its `type`, or else the one that has its name. `make` refuses a kind with neither.
    room_type holds() const { return type.value_or(value_named<room_type>(name).value_or(room_type::fight)); }

    friend bool operator==(const room_kind&, const room_kind&) = default;
};

/// A depth of a kind, counted from the start of a map with so many depths.
constexpr int depth_from_start(int given, int depths) { return given < 0 ? depths + (given + 1) : given; }

} // namespace seedbed::layers
