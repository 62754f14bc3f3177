#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/noise/scatter.hpp>
#include <seedbed/noise/settings.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace seedbed::terrain {

/// What pictures draw a feature as.
enum class feature_look : std::uint8_t { dot, tree, pine, rock, peak, beast, spikes };

constexpr std::array<std::string_view, 7> names_of(feature_look /*tag*/) {
    return {"dot", "tree", "pine", "rock", "peak", "beast", "spikes"};
}

/// Something that is scattered over a band in clusters: trees, herds, traps.
struct feature {
    std::string name{};
    std::string glyph{};
    decimal chance = 0.1;
    decimal from = 0.5;
    decimal to = 0.7;
    int spacing = 1;
    decimal period = 16;
    feature_look look = feature_look::dot;
    std::string color{};
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("glyph", self.glyph, "The one character that stands for it.");
        noise::scatter_rules::fields(self, field);
        field("period", self.period, "The size of its clusters and of the gaps between.",
              limits{1, noise::longest_period});
        field("look", self.look, "What pictures draw it as.");
        field("color", self.color, "Its colour in pictures, as #rrggbb.");
    }

    friend bool operator==(const feature&, const feature&) = default;
};

/// The ground between two heights.
struct band {
    std::string name{};
    std::string glyph{};
    decimal from = 0;
    bool walk = true;
    bool water = false;
    std::string color{};
    vector_of<feature> features{};
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("glyph", self.glyph, "The one character that stands for it.");
        field("from", self.from, "The height at which it begins. The lowest band also has all below.", limits{0, 100});
        field("walk", self.walk, "Whether the hero can step on it.");
        field("water", self.water, "Whether pictures draw it level, with a shore.");
        field("color", self.color, "Its colour in pictures, as #rrggbb.");
        field("features", self.features, "What is scattered over it.", limits{.longest = 64});
    }

    friend bool operator==(const band&, const band&) = default;
};

} // namespace seedbed::terrain
