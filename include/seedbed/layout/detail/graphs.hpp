#pragma once

// Turns the graphs of content into plans: as drawn, from the cyclic rules, and rewritten.

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/grammar/rewriter.hpp>
#include <seedbed/grammar/rulebook.hpp>
#include <seedbed/layout/arranger.hpp>
#include <seedbed/layout/content.hpp>
#include <seedbed/layout/plan.hpp>
#include <seedbed/mission/check.hpp>
#include <seedbed/mission/cycle_planner.hpp>

#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::layout::detail {

using rulebook = grammar::rulebook<room, passage>;

inline std::string path_of(const room_graph& graph) { return entry_path("layout.graphs", graph.name); }

inline bool fits_label(std::string_view word) { return word.size() <= grammar::label::longest && word != "void"; }

/// What rules know a drawn room by: its role, or else its tag.
inline std::string_view label_of(const graph_room& each) {
    if (!each.role.empty()) return each.role;
    return fits_label(each.tag) ? std::string_view(each.tag) : "room";
}

inline fault add_room(plan& made, const graph_room& each, std::string_view list) {
    const std::string path = entry_path(list, each.name);
    if (!fits_label(each.role))
        return bad_input(path, ".role: use a word of at most ", grammar::label::longest, " bytes, other than \"void\"");
    if (each.x.has_value() != each.y.has_value()) return bad_input(path, ": to pin it, give both x and y");
    room& added = made.node(made.add_node());
    added.label = grammar::label(each.role.empty() ? std::string_view("room") : each.role);
    added.danger = each.danger.value_or(each.role == "start" ? 0 : 1);
    added.prize = each.prize;
    added.name = each.name;
    added.tag = each.tag;
    added.data = each.data;
    if (each.x && each.y) added.pin = point{*each.x, *each.y};
    return {};
}

/// The room with a name, or else for "a>b" the passage between two.
inline result<level_part> part_named(const plan& made, const room_graph& graph, std::string_view name,
                                     std::string_view path) {
    if (name.empty()) return level_part{};
    const std::size_t arrow = index_named(graph.rooms, name) < 0 ? name.find('>') : std::string_view::npos;
    const result<int> first =
        look_up(graph.rooms, arrow == std::string_view::npos ? name : trimmed(name.substr(0, arrow)), "room", path);
    if (!first) return first.error();
    if (arrow == std::string_view::npos) return level_part{.room = *first};
    const result<int> second = look_up(graph.rooms, trimmed(name.substr(arrow + 1)), "room", path);
    if (!second) return second.error();
    for (const auto link : made.links(*first)) {
        if (link.other == *second && link.outgoing) return level_part{.passage = link.edge};
    }
    return bad_input(path, ": no passage leads from \"", graph.rooms[*first].name, "\" to \"",
                     graph.rooms[*second].name, "\"; name one as it is listed");
}

inline fault add_promises(plan& made, const room_graph& graph, std::string_view place) {
    for (const mission::stated_promise& each : graph.promises) {
        const std::string path = concat(place, ".promises[", made.promises.size(), ']');
        first_fault names;
        const auto part = [&](const std::string& name, std::string_view key) {
            const result<level_part> found = part_named(made, graph, name, concat(path, key));
            if (!found) names.note(found.error());
            return found ? *found : level_part{};
        };
        const promise own{each.kind,
                          part(each.what, ".what"),
                          part(each.other, ".other"),
                          part(each.from, ".from"),
                          part(each.to, ".to"),
                          each.within};
        if (names.wrong) return names.wrong;
        if (const std::string_view flaw = mission::flaw_in(own); !flaw.empty()) return bad_input(path, ": it ", flaw);
        mission::add_promise(made, own);
    }
    return {};
}

/// `place` is the graph's path, for errors.
inline result<plan> drawn_plan(const room_graph& graph, std::string_view place) {
    plan made;
    made.name = graph.name;
    std::map<std::string_view, int> ids;
    for (const graph_room& each : graph.rooms) {
        ids[each.name] = made.node_ids();
        if (auto wrong = add_room(made, each, concat(place, ".rooms"))) return *wrong;
    }
    first_fault names;
    for (const graph_passage& each : graph.passages) {
        const std::string path = concat(place, ".passages[", made.edge_ids(), ']');
        const auto id_of = [&](const std::string& name, std::string_view key) {
            const auto found = ids.find(name);
            return found != ids.end() ? found->second
                                      : names.found(look_up(graph.rooms, name, "room", concat(path, key)));
        };
        const bool locked = each.kind == barrier::lock || each.kind == barrier::gate;
        if (locked == each.key.empty() || (each.kind != barrier::lock && !each.second_key.empty())) {
            return bad_input(path, locked && each.key.empty()
                                       ? ": it is locked; set \"key\" to the room that holds its key or lever"
                                       : ": only a lock or a gate has a key, and only a lock a second; set \"kind\"");
        }
        if (each.shuts && each.kind != barrier::gate) return bad_input(path, ": only a gate shuts; set \"kind\"");
        if (each.once && each.kind != barrier::gate) return bad_input(path, ": only a gate has \"once\"; set \"kind\"");
        if (each.type != mission::lock_request::any && each.kind != barrier::lock)
            return bad_input(path, ": only a lock has a type; set \"kind\"");
        if (each.dig && each.via) return bad_input(path, ": it has both \"via\" and \"dig\"; keep one");
        passage way;
        way.label = grammar::label(name_of(each.kind));
        way.key = locked ? id_of(each.key, ".key") : -1;
        way.second_key = each.second_key.empty() ? -1 : id_of(each.second_key, ".second_key");
        way.shuts = each.shuts ? 1 : 0;
        way.type = each.type;
        way.once = each.once;
        way.via = each.via.value_or("");
        way.dig = each.dig;
        const int from = id_of(each.from, ".from");
        const int to = id_of(each.to, ".to");
        if (names.wrong) return *names.wrong;
        made.add_edge(from, to, std::move(way));
    }
    if (auto wrong = add_promises(made, graph, place)) return *wrong;
    return made;
}

/// Empty if a room that rules made with this label can take no template.
inline std::string_view tag_for(const room_graph& graph, const arranger& places, std::string_view label) {
    if (const int given = index_named(graph.tags, label); given >= 0) return graph.tags[given].tag;
    return places.has_tag(label) ? label : std::string_view(graph.tag);
}

/// Gives a room that rules made or relabeled its tag, and a name if it has none.
inline fault adopt(plan& made, int node, const room_graph& graph, const arranger& places) {
    room& each = made.node(node);
    each.tag = tag_for(graph, places, each.role());
    if (each.name.empty()) {
        each.name = concat(each.role(), ' ', node);
        while (index_named(graph.rooms, each.name) >= 0) each.name += '\'';
    }
    if (places.has_tag(each.tag)) return {};
    return failure("rules make a room with the label \"", each.role(), "\", and no template has the tag \"",
                   each.tag.empty() ? each.role() : each.tag, "\"; draw one, or set the graph's \"tags\" or \"tag\"");
}

/// A plan from the cyclic rules. It loses its windows, which only their grid called for, and from the side its secrets
/// lie open. A pattern counts on the grid for what is seen, short or calm, so those promises stay only where they hold.
inline result<plan> adopted_plan(const mission::plan<>& cells, const room_graph& graph, const arranger& places,
                                 bool from_side) {
    plan made;
    made.name = graph.name;
    made.cycles = cells.cycles;
    made.reserve(cells.node_ids(), cells.edge_ids());
    for (int node = 0; node < cells.node_ids(); ++node) {
        made.add_node({cells.node(node)});
        if (!cells.is_room(node)) continue;
        if (auto wrong = adopt(made, node, graph, places)) return *wrong;
    }
    vector_of<int> edge_ids(cells.edge_ids(), -1);
    for (int edge = 0; edge < cells.edge_ids(); ++edge) {
        if (!cells.is_passage(edge) || cells.edge(edge).kind() == mission::link_kind::window) continue;
        passage way{cells.edge(edge), graph.via, graph.dig};
        if (from_side && way.kind() == mission::link_kind::secret) way.label = "path";
        edge_ids[edge] = made.add_edge(cells.from(edge), cells.to(edge), std::move(way));
    }
    for (promise each : cells.promises) {
        bool is_whole = true;
        each.for_parts([&](level_part& part) {
            if (part.passage >= 0) part.passage = edge_ids[part.passage];
            is_whole = is_whole && part.is_set();
        });
        each.required = !from_side && graph.rewrite.empty() &&
                        (each.kind == promise_kind::needed || each.kind == promise_kind::no_return);
        if (is_whole) made.promises.push_back(each);
    }
    return made;
}

inline fault rewrite(plan& made, const room_graph& graph, const rulebook& book, const arranger& places, seed from,
                     context& run) {
    vector_of<grammar::label> before;
    for (int node = 0; node < made.node_ids(); ++node) {
        if (!graph.cyclic) made.node(node).label = grammar::label(label_of(graph.rooms[node]));
        before.push_back(made.node(node).label);
    }
    const int drawn_edges = made.edge_ids();
    grammar::rewriter<room, passage> rules(book, made, run);
    const result<grammar::application> done = rules.apply(graph.rewrite, from);
    if (!done) return done.error();
    mission::take_promises(made, rules.notes());
    // What is promised of a room that a rule has removed goes with it.
    std::erase_if(made.promises, [&](promise each) {
        bool is_gone = false;
        each.for_parts(
            [&](level_part part) { is_gone = is_gone || !(made.is_room(part.room) || made.is_passage(part.passage)); });
        return is_gone;
    });
    if (!*done) return failure("\"", graph.rewrite, "\" does not fit it: the rule \"", done->name, "\" has no match");
    for (int node = 0; node < made.node_ids(); ++node) {
        if (!made.is_room(node)) continue;
        if (node >= count_of(before) || !(made.node(node).label == before[node])) {
            if (auto wrong = adopt(made, node, graph, places)) return wrong;
        } else if (!graph.cyclic && graph.rooms[node].role.empty()) {
            made.node(node).label = "room";
        }
    }
    for (int edge = drawn_edges; edge < made.edge_ids(); ++edge) {
        made.edge(edge).via = graph.via;
        made.edge(edge).dig = made.edge(edge).dig || graph.dig;
    }
    return {};
}

inline result<rulebook> read_rules(const content& all, span_of<const std::string> cyclic_labels, int edition) {
    grammar::rule_set rules{
        .rules = all.rules, .recipes = all.recipes, .path = "layout", .notes = mission::promise_notes()};
    for (const std::string_view name : names_of(barrier{})) rules.edge_labels.emplace_back(name);
    rules.node_labels.assign(cyclic_labels.begin(), cyclic_labels.end());
    if (!cyclic_labels.empty()) rules.node_labels.insert(rules.node_labels.end(), {"out", "back", "void"});
    for (const room_graph& graph : all.graphs) {
        if (!graph.rewrite.empty()) rules.applied.push_back(graph.rewrite);
        for (const graph_room& each : graph.rooms) add_once(rules.node_labels, label_of(each));
    }
    result<rulebook> book = rulebook::make(std::move(rules), edition);
    if (!book) return book;
    for (const grammar::symbol& label : book->edge_labels()) {
        if (value_named<mission::link_kind>(label.name)) continue;
        return bad_input(label.set_by, ": there is no passage \"", label.name, "\"; use one of ",
                         joined(names_of(barrier{})));
    }
    return book;
}

} // namespace seedbed::layout::detail
