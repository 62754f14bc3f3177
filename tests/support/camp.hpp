#pragma once

// A tiny generator with every kind of field, for the tests of the adapters.

#include <seedbed/io/level_json.hpp>
#include <seedbed/io/level_text.hpp>
#include <seedbed/pipeline.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/registry/row.hpp>

#include <optional>
#include <string>
#include <vector>

namespace camp {

using namespace seedbed;

struct guard {
    std::string name{};
    int cost = 1;
    std::vector<std::string> tags{"awake"};
    decimal weight = 1;
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("cost", self.cost, "", limits{1, 100});
        field("tags", self.tags, "");
    }
    friend bool operator==(const guard&, const guard&) = default;
};

struct content {
    std::string title = "Camp";
    int tents = 3;
    std::uint8_t fires = 1;
    bool fenced = true;
    decimal rain = 0.25;
    double width = 0.1;
    direction gate = direction::north;
    std::optional<hero_moves> hero{};
    std::vector<std::string> songs{"march", "lullaby"};
    std::vector<std::vector<double>> points{};
    std::vector<guard> guards{{.name = "scout"}, {.name = "ogre", .cost = 9, .tags = {}, .weight = 0.5}};

    static void fields(auto& self, auto& field) {
        field("title", self.title, "");
        field("tents", self.tents, "", limits{1, 20});
        field("fires", self.fires, "");
        field("fenced", self.fenced, "");
        field("rain", self.rain, "", limits{0, 1});
        field("width", self.width, "");
        field("gate", self.gate, "");
        field("hero", self.hero, "");
        field("songs", self.songs, "", limits{.longest = 4});
        field("points", self.points, "", limits{0, 100});
        field("guards", self.guards, "", not_empty);
    }
    friend bool operator==(const content&, const content&) = default;
};

struct site {
    std::string title{};
    int tents = 0;
};

using generator = seedbed::generator<content, site>;

/// A camp called "unlucky" fails for some seeds.
inline result<generator> make(const content& written, std::string_view section, int edition) {
    result<content> kept = for_edition(written, section, edition);
    if (!kept) return kept.error();
    if (auto wrong = check_weights(kept->guards, concat(section, ".guards"))) return *wrong;
    return generator(*kept, pipeline<content>{}.then("pitch", [](const content& plan, seed from) -> result<site> {
        if (plan.title == "unlucky" && stream(from).below(2) == 0) return failure("it rained; try another seed");
        return site{plan.title, plan.tents};
    }));
}

/// The rows "camp", with text and a picture, and "fort", with JSON only.
inline std::vector<registry::row> rows() {
    const auto json = [](io::json_writer& out, const site& made) {
        out.member("title", made.title).member("tents", made.tents);
    };
    return {registry::row_from<generator>({
                .name = "camp",
                .sections = {io::section_of<content>("camp")},
                .make = [](const io::content_set& all,
                           int edition) { return make(all.get<content>("camp"), "camp", edition); },
                .json = json,
                .text = [](io::text_writer& out, const site& made) { out.line(made.title); },
                .picture = [](const site& made,
                              std::string_view) { return draw::picture{.width = 4, .height = 2, .title = made.title}; },
                .metrics = {{"tents", [](const site& made) -> std::int64_t { return made.tents; }}},
            }),
            registry::row_from<generator>({
                .name = "fort",
                .sections = {io::section_of<content>("fort")},
                .make = [](const io::content_set& all,
                           int edition) { return make(all.get<content>("fort"), "fort", edition); },
                .json = json,
            })};
}

} // namespace camp
