#pragma once

#include <seedbed/draw/layers.hpp>
#include <seedbed/io/layers.hpp>
#include <seedbed/io/layers_reader.hpp>
#include <seedbed/layers.hpp>
#include <seedbed/registry/row.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

namespace seedbed::registry {

namespace detail {

inline result<std::vector<finding>> check_layers(const io::json_value& document, std::string_view file,
                                                 const verify::options& /*proof*/) {
    const result<io::edited_layers> read = io::read_layers(document, file);
    if (!read) return read.error();
    finding judged{read->broken.empty() ? "safe" : "invalid"};
    for (const layers::broken_rule& each : read->broken) judged.faults.push_back(concat(each.rule, ": ", each.detail));
    return std::vector{judged};
}

template <class Measure> std::int64_t sum_over_rooms(const layers::map<>& made, Measure measure) {
    std::int64_t sum = 0;
    for (int id = 0; id < made.rooms.node_ids(); ++id) sum += measure(made.rooms.node(id));
    return sum;
}

} // namespace detail

inline row layers_row() {
    using map = layers::map<>;
    const auto enemies = [](const map& made) {
        return detail::sum_over_rooms(made, [](const layers::node& room) { return count_of(room.enemies); });
    };
    const auto merchants = [](const map& made) {
        return detail::sum_over_rooms(
            made, [](const layers::node& room) { return room.event == layers::event_type::merchant; });
    };
    return row_from<layers::generator>({
        .name = "layers",
        .summary = "A map of encounters in layers, from one start to one end",
        .sections = {io::section_of<layers::content>("layers")},
        .make = [](const io::content_set& all,
                   int edition) { return layers::make(all.get<layers::content>("layers"), edition); },
        .json = io::write_layers,
        .text = io::print_layers,
        .picture = draw::layers_picture,
        .dot = io::layers_to_dot,
        .metrics = {{"encounters", [](const map& made) -> std::int64_t { return made.rooms.node_ids() - 2; }},
                    {"edges", [](const map& made) -> std::int64_t { return made.rooms.edge_ids(); }},
                    {"enemies", enemies},
                    {"merchants", merchants}},
        .check = detail::check_layers,
    });
}

} // namespace seedbed::registry
