#pragma once

// What `merge` reads, and the conditions of `find`.

#include "target.hpp"

#include <seedbed/draw/sweep.hpp>
#include <seedbed/io/json_reader.hpp>
#include <seedbed/io/svg.hpp>
#include <seedbed/io/sweep.hpp>
#include <seedbed/io/sweep_reader.hpp>
#include <seedbed/io/sweep_text.hpp>
#include <seedbed/sweep/find.hpp>

#include <string>
#include <string_view>

namespace fuzz {

inline void condition(std::string_view input) {
    const result<sweep::condition> read = sweep::condition::parse(input);
    if (!accepted(read)) return;
    const std::string_view sign = read->below && read->above ? "!="
                                  : read->below              ? (read->equal ? "<=" : "<")
                                  : read->above              ? (read->equal ? ">=" : ">")
                                                             : "=";
    // Only a fraction gives a condition that every value meets, or none.
    const std::string_view fraction = read->below == read->equal && read->equal == read->above ? ".5" : "";
    const auto again = sweep::condition::parse(concat(read->name, ' ', sign, ' ', read->bound, fraction));
    demand(again && *again == *read, "a condition, written out, reads the same", input);
}

inline result<sweep::summary> sweep_in(std::string_view text) {
    const result<io::json_value> root = io::parse_json(io::json_source::text(text));
    return root ? io::read_sweep(*root) : root.error();
}

inline void show_sweep(const sweep::summary& swept) {
    const std::string json = io::sweep_json(swept);
    const result<sweep::summary> again = sweep_in(json);
    demand(again && io::sweep_json(*again) == json, "a sweep that was written is read back the same", json);
    demand(!io::sweep_text(swept).empty() && !io::to_svg(draw::sweep_picture(swept)).empty(), "a sweep can be shown");
}

/// A condition, or a sweep with an optional member "next" that is merged with it.
inline void sweep_input(std::string_view input) {
    if (!input.starts_with('{')) return condition(input);
    const result<io::json_value> root = io::parse_json(io::json_source::text(input));
    if (!accepted(root)) return;
    const result<sweep::summary> first = io::read_sweep(*root);
    if (!accepted(first)) return;
    const io::json_value* next = root->find("next");
    const result<sweep::summary> second = io::read_sweep(next != nullptr ? *next : *root);
    sweep::summary both = *first;
    if (accepted(second) && !both.merge(*second)) {
        sweep::summary other_way = *second;
        demand(!other_way.merge(*first) && other_way == both, "the order of a merge does not matter", input);
    }
    show_sweep(both);
}

} // namespace fuzz
