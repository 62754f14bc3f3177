#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/world/parts.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace seedbed::place {

/// What time has done to a place's buildings.
enum class condition : std::uint8_t { standing, ruined, rebuilt };

constexpr std::array<std::string_view, 3> names_of(condition /*tag*/) { return {"standing", "ruined", "rebuilt"}; }

/// The strongest encounter.
inline constexpr int greatest_strength = 10;

/// Who is at a place.
struct tenancy {
    std::string story{};
    int strength = 3;
    std::string owner{};
    int turn = 0;
    vector_of<std::string> creatures{};

    static void fields(auto& self, auto& field) {
        field("story", self.story, "The name of a story; empty to let the seed choose.");
        field("strength", self.strength, "How many and how strong they are.", limits{1, greatest_strength});
        field("owner", self.owner, "The name of the faction that holds the place, if any.");
        field("turn", self.turn, "How many tenants came before. Those of each turn have ids of their own.",
              limits{0, 1'000'000'000});
        field("creatures", self.creatures, "Names from the bestiary, in place of the story's own.");
    }

    friend bool operator==(const tenancy&, const tenancy&) = default;
};

/// Lists the fields that an outline shares with the content, which holds the usual outline.
template <class Self, class Field> void outline_fields(Self& self, Field& field) {
    field("template", self.template_name, "The name of a template; empty to let the seed choose.");
    field("heart", self.heart, "The name of the piece round the focal point; empty to let the seed choose.");
    field("biome", self.biome, "The name of a biome; empty to let the seed choose.");
    field("title", self.title, "What the place is called, if anything.");
    field("routes", self.routes, "The sides that routes come in by, the start's first; empty to let the seed choose.",
          limits{.longest = 4});
    field("river", self.river, "The side that a river runs along. A crossing has one anyway.");
    field("crossing", self.crossing, "How a route on that side gets over it; left out, the seed chooses.");
    field("coast", self.coast, "The side that the sea lies on.");
    field("variation", self.variation, "The name of a variation; empty to let the seed choose.");
    field("state", self.state, "What time has done to the buildings.");
    field("encounter", self.encounter, "Who is there.");
}

/// What the world says of a place: the input of the pipeline.
struct outline {
    std::string template_name{};
    std::string heart{};
    std::string biome{};
    std::string title{};
    vector_of<direction> routes{};
    std::optional<direction> river{};
    std::optional<world::crossing> crossing{};
    std::optional<direction> coast{};
    std::string variation{};
    condition state = condition::standing;
    tenancy encounter{};

    static void fields(auto& self, auto& field) { outline_fields(self, field); }

    friend bool operator==(const outline&, const outline&) = default;
};

} // namespace seedbed::place
