#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/draw/level_colors.hpp>
#include <seedbed/io/level_json.hpp>
#include <seedbed/io/terminal.hpp>
#include <seedbed/level/level.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace seedbed::io {

/// One line of a text legend.
struct legend_item {
    std::string glyph{};
    std::string meaning{};
    text_style style{};
};

/// Prints a legend in lines of about `width` columns.
inline void print_legend(text_writer& out, const std::vector<legend_item>& items, int width = 80) {
    int column = 0;
    for (const legend_item& item : items) {
        const int length = count_of(item.meaning) + 5;
        if (column > 0 && column + length > width) {
            out.end_line();
            column = 0;
        }
        out.add(column > 0 ? "   " : "").add(item.glyph, item.style).add(" ").add(item.meaning);
        column += length;
    }
    if (column > 0) out.end_line();
}

namespace detail {

class level_printer {
public:
    level_printer(const level& map, const draw::lock_marks& marks)
        : map_(map), marks_(marks), shown_(map.tiles.width(), map.tiles.height()) {
        const std::vector<std::string_view> glyphs = glyphs_of(map.legend);
        for (std::size_t id = 0; id < glyphs.size(); ++id) {
            const tile_kind& kind = map.legend[id];
            const std::string needs = kind.needs.empty() ? "" : " (needs " + joined(kind.needs) + ')';
            items_.push_back({std::string(glyphs[id]), kind.name + needs, ground_style(kind)});
        }
        for (std::size_t i = 0; i < shown_.tiles().size(); ++i) shown_.tiles()[i] = map.tiles.tiles()[i];
        // Fixtures go on last, since they matter most where a tile holds two things.
        for (const bool fixtures : {false, true}) {
            for (const entity& thing : map.entities) {
                if (is_fixture(thing.role) != fixtures) continue;
                const rect covered =
                    rect{thing.at.x, thing.at.y - thing.height + 1, 1, thing.height}.clipped(shown_.bounds());
                if (!covered.empty()) shown_.fill(covered, item_for(thing));
            }
        }
    }

    void print(text_writer& out) const {
        vector_of<bool> used(items_.size());
        for (int y = 0; y < shown_.height(); ++y) {
            for (const int index : shown_.row(y)) {
                used[index] = true;
                out.add(items_[index].glyph, items_[index].style);
            }
            out.end_line();
        }
        std::array<std::vector<legend_item>, 3> parts; // the ground, signs, and keys with their locks
        for (std::size_t i = 0; i < items_.size(); ++i) {
            const std::size_t part = i < map_.legend.size() ? 0 : items_[i].style.background.clear() ? 1 : 2;
            if (used[i] && items_[i].glyph != " ") parts[part].push_back(items_[i]);
        }
        const auto rank = [](const legend_item& item) {
            return std::tuple(ascii_upper(item.glyph[0]), item.glyph[0] < 'a', item.meaning);
        };
        std::sort(parts[2].begin(), parts[2].end(),
                  [&](const legend_item& a, const legend_item& b) { return rank(a) < rank(b); });
        for (const std::vector<legend_item>& part : parts) print_legend(out, part, greater(80, shown_.width()));
    }

private:
    text_style ground_style(const tile_kind& kind) const {
        const draw::color own = draw::ground_color(kind, map_.hero.has_value());
        if (map_.hero) return {own, kind.physics == tile_physics::solid ? draw::darker(own, 0.55) : draw::color{}};
        switch (kind.look) {
        case tile_look::wall: return {draw::lighter(own, 0.2), draw::darker(own, 0.45)};
        case tile_look::liquid: return {draw::lighter(own, 0.3), draw::darker(own, 0.45)};
        case tile_look::pit: return {draw::lighter(own, 0.3)};
        case tile_look::paving:
        case tile_look::earth: return {draw::darker(own, 0.4)};
        default: return {own};
        }
    }

    legend_item describe(const entity& thing) const {
        struct sign {
            std::string_view glyph;
            std::string_view meaning;
            std::uint32_t hex;
        };
        constexpr std::array<sign, names_of(entity_role{}).size()> signs{{{"@", "start", 0x30c060},
                                                                          {"*", "goal", 0xffc020},
                                                                          {"(", "key", 0xffd75f},
                                                                          {"+", "door", 0xd79a4f},
                                                                          {"^>v<", "one way", 0x4fc3e8},
                                                                          {"S", "secret door", 0xc080ff},
                                                                          {"/", "lever", 0x5fd7d7},
                                                                          {"]", "gate", 0x5fd7d7},
                                                                          {"0", "block", 0xa8a8a8},
                                                                          {"}", "arrival", 0x30c060},
                                                                          {"$", "treasure", 0xe8b820},
                                                                          {"x", "enemy", 0xff5f5f},
                                                                          {"!", "trap", 0xff8f3f},
                                                                          {"?", "hint", 0xc080ff},
                                                                          {"'", "prop", 0xa8a8a8},
                                                                          {"O\\[_;", "portal", 0x4fc3e8}}};
        const sign& usual = signs[static_cast<std::size_t>(thing.role)];
        const std::size_t way = thing.role == entity_role::valve ? static_cast<std::size_t>(thing.facing)
                                                                 : static_cast<std::size_t>(marks_.portal(thing).kind);
        legend_item item{std::string(usual.glyph.substr(way, 1)),
                         std::string(usual.meaning),
                         {.fill = draw::rgb(usual.hex), .bold = true}};
        const bool goes_by_name = thing.role == entity_role::prop || thing.role == entity_role::portal;
        if (goes_by_name && !thing.kind.empty()) item.meaning = thing.kind;
        if (is_friend(map_, thing)) item = {"X", "friend", {.fill = draw::rgb(0x5fafff), .bold = true}};
        const draw::lock_mark* mark = marks_.find(thing);
        if (mark == nullptr) return item;
        const bool opens = thing.role == entity_role::key || thing.role == entity_role::lever;
        item.meaning = thing.role == entity_role::door ? concat("door (", joined(thing.needs, " + "), ')')
                                                       : concat(item.meaning, " (", thing.id, ')');
        if (thing.role == entity_role::gate && !thing.open_when) item.meaning = "open " + item.meaning;
        if (thing.role == entity_role::lever && thing.once) item.meaning += ", once";
        item.style = {draw::rgb(0xffffff), mark->paint, true};
        // A key is a small letter and its door the capital.
        if (!is_digit(mark->letter[0])) item.glyph = static_cast<char>(mark->letter[0] + (opens ? 'a' - 'A' : 0));
        return item;
    }

    /// A glyph that the ground has taken gives way to a digit, so that plain text is never ambiguous.
    std::string free_glyph(const std::string& wanted) {
        const auto is_ground = [&](const std::string& glyph) {
            return std::any_of(map_.legend.begin(), map_.legend.end(),
                               [&](const tile_kind& kind) { return kind.glyph == glyph; });
        };
        std::string& glyph = stand_ins_.emplace(wanted, wanted).first->second;
        while (is_ground(glyph) && next_digit_ <= '9') glyph = next_digit_++;
        return glyph;
    }

    int item_for(const entity& thing) {
        legend_item item = describe(thing);
        const auto [found, fresh] = index_.emplace(item.glyph + item.meaning, count_of(items_));
        if (fresh) {
            item.glyph = free_glyph(item.glyph);
            items_.push_back(std::move(item));
        }
        return found->second;
    }

    const level& map_;
    const draw::lock_marks& marks_;
    vector_of<legend_item> items_; ///< The kinds of ground, and then those of entities.
    std::map<std::string, int> index_;
    std::map<std::string, std::string> stand_ins_;
    char next_digit_ = '1';
    grid<int> shown_;
};

} // namespace detail

/// Prints a tile level, seen from above or from the side, with its entities and a legend.
inline void print_level(text_writer& out, const level& map) {
    std::vector<std::string> facts;
    if (!map.theme.empty()) facts.push_back("theme: " + map.theme);
    if (!map.cycles.empty()) facts.push_back("cycles: " + joined(map.cycles));
    if (!map.carried.empty()) facts.push_back("carried: " + joined(map.carried));
    if (map.diagonals) facts.emplace_back("diagonal steps");
    if (!map.walk.empty())
        facts.push_back(concat("won in ", map.walk.size() - 1, map.hero ? " moves" : " steps",
                               map.round_trip ? ", there and back" : ""));
    if (!facts.empty()) out.line(joined(facts, "; "));
    const draw::lock_marks marks(map);
    for (int floor = 0; floor < map.floor_count(); ++floor) {
        if (map.floor_count() > 1) out.end_line().line(concat("floor ", floor), {.bold = true});
        detail::level_printer(map.floor(floor), marks).print(out);
    }
}

/// A tile level as text, plain or in a terminal's colours.
inline std::string to_text(const level& map, bool colored = false) {
    text_writer out(colored);
    print_level(out, map);
    return out.take();
}

} // namespace seedbed::io
