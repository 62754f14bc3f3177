#pragma once

// The library's own notations. The first line of an input says which one the rest is in.

#include "target.hpp"

#include <seedbed/core/phrase.hpp>
#include <seedbed/grammar.hpp>
#include <seedbed/random/dice.hpp>
#include <seedbed/random/share_code.hpp>
#include <seedbed/registry/lookup.hpp>
#include <seedbed/rooms.hpp>

#include <string>
#include <string_view>

namespace fuzz {

struct counted {
    grammar::label label{};
    int depth = 0;
    int key = 0;

    static void fields(auto& self, auto& field) {
        field("depth", self.depth, "");
        field("key", self.key, "");
    }
};

/// Three by three nodes, joined to their neighbors, as a dungeon starts.
inline graph<counted, counted> small_grid() {
    graph<counted, counted> made;
    for (int id = 0; id < 9; ++id) {
        made.add_node({id == 4 ? "back" : "void", id});
        if (id % 3 > 0) made.add_edge(id - 1, id, {id == 4 ? "path" : "gap"});
        if (id >= 3) made.add_edge(id - 3, id, {"gap"});
    }
    return made;
}

/// Each line is a name, a space, and a rule or a recipe. Those whose names start with g form the group "group".
inline void rules(std::string_view text) {
    grammar::rule_set source{.inputs = {"growth", "side", "half"}};
    std::vector<std::string> names;
    for (const std::string_view line : split(text, '\n')) {
        const std::string& name = names.emplace_back(line.substr(0, line.find(' ')));
        const std::string body(line.substr(name.size()));
        const std::string group = name.starts_with('g') ? "group" : "";
        if (body.find("=>") != std::string::npos) source.rules.push_back({name, body, group});
        else source.recipes.push_back({name, body, group});
    }
    const auto book = grammar::rulebook<counted, counted>::make(std::move(source));
    if (!accepted(book)) return;
    graph<counted, counted> made = small_grid();
    for (const std::string& name : names) {
        context run;
        grammar::rewriter writer(*book, made, run, 3000);
        writer.variable("growth") = 3;
        const int nodes = made.node_ids();
        const int edges = made.edge_ids();
        const auto done = writer.apply(name, seed(name));
        const bool changed = made.node_ids() != nodes || made.edge_ids() != edges;
        demand((accepted(done) && *done) || !changed, "a rule that does not fit leaves the graph as it was");
    }
    for (int id = 0; id < made.edge_ids(); ++id) {
        demand(!made.has_edge(id) || (made.has_node(made.from(id)) && made.has_node(made.to(id))), "no edge dangles");
    }
}

inline void dice_roll(std::string_view text) {
    const result<dice> read = dice::parse(text);
    if (!accepted(read)) return;
    stream source{seed(text)};
    const int roll = read->roll(source);
    demand(read->least() <= roll && roll <= read->most(), "a roll lies between the least and the most");
}

inline void phrase_text(std::string_view text) {
    accepted(phrase::parse(text, "phrase", {"item", "value"}));
    const result<phrase> read = phrase::parse(text, "phrase");
    if (!accepted(read)) return;
    demand(read->with("{").size() == read->with("").size() + read->blanks().size(), "a filling is not read again");
}

/// Drawings between blank lines. Each starts with a line that has its kind, or the slot glyph of a chunk.
inline rooms::room_book<tile_physics> room_book_of(std::string_view text) {
    using enum tile_physics;
    rooms::room_book<tile_physics> book{
        .glyphs =
            {{'#', solid}, {'%', solid}, {'.', open}, {'H', ladder}, {'=', platform}, {'^', hazard}, {'$', open, true}},
        .kinds = {{"hall", rooms::sides_of({direction::west, direction::east})}, {"side"}},
        .chances = {
            {"rock", "?", "#."}, {"spikes", "!", "^."}, {"left", "1", "#.", "way"}, {"right", "2", ".#", "way"}}};
    while (!text.empty()) {
        const std::string heading(take_line(text));
        std::vector<std::string> rows;
        for (std::string_view row = take_line(text); !row.empty(); row = take_line(text)) rows.emplace_back(row);
        const std::string name = concat(text.size());
        if (heading.size() == 1) book.chunks.push_back({name, heading, rows});
        else book.templates.push_back({name, heading, rows});
    }
    // The first drawing is one cell, so that any size can be reached.
    if (!book.templates.empty() && !book.templates[0].rows.empty()) {
        book.cell = {count_of(book.templates[0].rows[0]), count_of(book.templates[0].rows)};
    }
    return book;
}

inline void room_drawings(std::string_view text) {
    using set_type = rooms::room_set<tile_physics>;
    const auto walkable = [](tile_physics each) { return each != tile_physics::solid; };
    const auto physics = [](tile_physics each) { return each; };
    const set_type::survey survey = text.size() % 2 == 0 ? set_type::survey(rooms::survey_from_above(walkable))
                                                         : rooms::survey_from_side(physics, hero_moves{});
    const result<set_type> set = set_type::make(room_book_of(text), survey);
    if (accepted(set)) accepted(rooms::link(*set, {{{0, 0}, "hall"}, {{1, 0}, "hall"}}, tile_physics::solid, 1));
}

/// The text is read as a code, and is also the seed of one.
inline void share_codes(std::string_view text) {
    if (const result<share_code> read = share_code::parse(text); accepted(read)) {
        demand(accepted(share_code::parse(read->text())), "a code that was read can be passed on");
        read->mismatch("dungeon", {});
    }
    const result<share_code> made = share_code::make("dungeon", {}, text);
    if (!accepted(made)) return;
    const result<share_code> again = share_code::parse(made->text());
    demand(again && again->seed == made->seed, "a code gives its seed back", made->text());
}

/// Each line is a PATH=VALUE.
inline void settings(std::string_view text) {
    io::content_set all = registry::builtin_content(rows());
    for (const std::string_view line : split(text, '\n')) {
        if (all.set(line)) return;
    }
}

inline void notation(std::string_view text) {
    const std::string_view which = take_line(text);
    if (which == "rules") rules(text);
    if (which == "dice") dice_roll(text);
    if (which == "phrase") phrase_text(text);
    if (which == "rooms") room_drawings(text);
    if (which == "code") share_codes(text);
    if (which == "set") settings(text);
}

} // namespace fuzz
