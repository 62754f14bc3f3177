#pragma once

#include <seedbed/core/grid.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/draw/world/colors.hpp>
#include <seedbed/io/terminal.hpp>
#include <seedbed/io/world_quests.hpp>
#include <seedbed/world/map.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::io {

namespace detail {

/// An encounter in a few words.
inline std::string encounter_text(const world::encounter& met) {
    return concat(met.kind, met.allied ? " (allied, " : " (", "difficulty ", met.difficulty, ')');
}

/// A world in characters, each of which is about twice as high as wide.
class world_chart {
public:
    explicit world_chart(const world::map& land)
        : land_(land), marks_(columns_for(land), rows_for(land)), present_(land.biomes.size()) {
        int hint = 0;
        for (int i = 0; i < count_of(marks_.tiles()); ++i) {
            const point at = marks_.point_at(i);
            hint = land.cell_at(middle_of(at), hint);
            const world::cell& own = land.cells[hint];
            if (own.biome >= 0) present_[own.biome] = own.lake >= 0 ? lake_mark : letter_of(own.biome);
            marks_[at] = ground_of(own.biome);
        }
        for (const world::river& each : land.rivers) {
            for (std::size_t i = 1; i < each.course.size(); ++i) {
                stroke(each.course[i - 1].at, each.course[i].at, river_mark, draw::rgb(0x1050d0));
            }
        }
        for (const world::route& each : land.routes) add_route(each);
        const bool numbered = count_of(land.cells) <= most_numbered;
        for (int id = 0; id < count_of(land.cells); ++id) {
            const world::cell& own = land.cells[id];
            if (numbered && own.passable) write(own.at, own.site < 0 ? concat(id) : concat('[', id, ']'));
        }
        for (const auto& [at, text] : story_marks(land, land.height / marks_.height() + 1)) write(at, text);
        for (const int id : {land.start, land.goal}) {
            if (id >= 0) write(land.cells[id].at, concat('[', id == land.start ? 'S' : 'G', id, ']'));
        }
    }

    void print(text_writer& out) const {
        for (int y = 0; y < marks_.height(); ++y) {
            for (const mark& each : marks_.row(y)) out.add({&each.letter, 1}, each.style);
            out.end_line();
        }
        std::string_view gap;
        for (int biome = 0; biome < count_of(land_.biomes); ++biome) {
            if (present_[biome] == 0) continue;
            const mark own = ground_of(biome);
            out.add(std::exchange(gap, "  ")).add({&own.letter, 1}, own.style).add(" " + land_.biomes[biome].name);
        }
        const bool boats = std::ranges::any_of(land_.routes, &world::route::is_boat);
        out.end_line().line(concat(river_mark, " river  * road  H bridge  = ford  ", boats ? "+ boat  @ harbor  " : "",
                                   "[cell] site  S start  G goal"));
    }

private:
    static constexpr int most_numbered = 150;
    static constexpr char river_mark = '%';
    static constexpr char lake_mark = 'o';

    /// 108 for a map of 3:2, and about as many characters in all for others.
    static int columns_for(const world::map& land) {
        const std::int64_t squared = std::int64_t{108} * 72 * land.width / land.height;
        return clamped(static_cast<int>(square_root(static_cast<std::uint64_t>(squared))), 30, 160);
    }

    static int rows_for(const world::map& land) {
        return clamped(part_of(land.height, 2 * land.width, columns_for(land)), 1, 160);
    }

    struct mark {
        char letter = ' ';
        text_style style{};
    };

    char letter_of(int biome) const {
        constexpr std::string_view by_look = " ~^n\"!;.,";
        return by_look[static_cast<std::size_t>(land_.biomes[biome].look)];
    }

    mark ground_of(int biome) const {
        const draw::color paint = draw::color_of(land_, biome);
        return {biome < 0 ? ' ' : present_[biome], {.fill = draw::darker(paint, 0.3), .background = paint}};
    }

    static int part_of(std::int64_t value, int whole, int parts) { return static_cast<int>(value * parts / whole); }

    point middle_of(point at) const {
        return {part_of(2 * at.x + 1, 2 * marks_.width(), land_.width),
                part_of(2 * at.y + 1, 2 * marks_.height(), land_.height)};
    }

    point character_at(point at) const {
        return {part_of(at.x, land_.width + 1, marks_.width()), part_of(at.y, land_.height + 1, marks_.height())};
    }

    void put(point at, char letter, draw::color fill) {
        marks_[at] = {letter, {fill, marks_[at].style.background, true}};
    }

    void stroke(point from, point to, char letter, draw::color fill) {
        const point start = character_at(from);
        const point way = character_at(to) - start;
        const int steps = greater(greater(magnitude(way.x), magnitude(way.y)), 1);
        for (int i = 0; i <= steps; ++i) put(start + point{way.x * i / steps, way.y * i / steps}, letter, fill);
    }

    void add_route(const world::route& own) {
        constexpr draw::color brown = draw::rgb(0x5f3000);
        for (const int end : {own.a, own.b}) {
            if (own.road) stroke(land_.cells[end].at, land_.gate_of(own, end), '*', brown);
        }
        if (own.is_boat()) add_boat(own);
        else if (own.crossing != world::crossing::none)
            put(character_at(own.at), own.crossing == world::crossing::bridge ? 'H' : '=', brown);
    }

    void add_boat(const world::route& own) {
        constexpr draw::color navy = draw::rgb(0x0c2a50);
        point last = land_.gate_of(own, own.a);
        for (const int id : own.waters) stroke(std::exchange(last, land_.cells[id].at), land_.cells[id].at, '+', navy);
        stroke(last, land_.gate_of(own, own.b), '+', navy);
        for (const int end : {own.a, own.b}) put(character_at(land_.gate_of(own, end)), '@', navy);
    }

    void write(point at, const std::string& text) {
        point pen = character_at(at);
        pen.x = clamped(pen.x - count_of(text) / 2, 0, marks_.width() - count_of(text));
        for (const char letter : text) {
            put(pen, letter, draw::rgb(0x000000));
            ++pen.x;
        }
    }

    const world::map& land_;
    grid<mark> marks_;
    vector_of<char> present_; ///< The letter of each biome that is shown, and else 0.
};

inline void print_sites(text_writer& out, const world::map& land) {
    out.line("Sites", {.bold = true});
    for (const world::site& each : land.sites) {
        const world::cell& own = land.cells[each.cell];
        out.add(concat("  ", each.cell, ": ", each.name, ", ", each.state == world::site_state::ruined ? "ruined " : "",
                       each.kind));
        if (own.region >= 0) out.add(" in " + land.regions[own.region].name);
        if (each.owner >= 0) out.add(", held by " + land.factions[each.owner].name);
        out.line(each.cell == land.start ? " (start)" : each.cell == land.goal ? " (goal)" : "");
    }
}

inline void print_waters(text_writer& out, const world::map& land) {
    if (!land.lakes.empty()) out.line("Lakes", {.bold = true});
    for (int id = 0; id < count_of(land.lakes); ++id) {
        out.add(concat("  ", land.lakes[id].name, ", at a height of ", land.lakes[id].level));
        for (const world::river& each : land.rivers) {
            if (each.into_lake == id || each.from_lake == id)
                out.add(concat(each.into_lake == id ? ", fed by " : ", drained by ", each.name));
        }
        out.end_line();
    }
    if (std::ranges::any_of(land.routes, &world::route::is_boat)) out.line("Boats", {.bold = true});
    for (const world::route& each : land.routes) {
        if (each.is_boat()) out.line(concat("  ", each.a, " to ", each.b, ": ", each.days, " days"));
    }
}

inline void print_encounters(text_writer& out, const world::map& land) {
    out.line("Encounters", {.bold = true});
    for (int id = 0; id < count_of(land.cells); ++id) {
        const std::optional<world::encounter>& met = land.cells[id].encounter;
        if (met) out.line(concat("  ", id, ": ", encounter_text(*met)));
    }
    for (const world::route& each : land.routes) {
        if (each.encounter) out.line(concat("  ", each.a, " to ", each.b, ": ", encounter_text(*each.encounter)));
    }
}

} // namespace detail

/// The map in characters, with the numbers of up to 150 cells, and then its sites, lakes, boats, encounters and quests.
inline void print_world(text_writer& out, const world::map& land) {
    out.line(concat(land.name, ": ", land.cells.size(), " cells"));
    if (land.cells.empty()) return;
    detail::world_chart(land).print(out);
    detail::print_sites(out, land);
    detail::print_waters(out, land);
    detail::print_encounters(out, land);
    print_world_quests(out, land);
}

} // namespace seedbed::io
