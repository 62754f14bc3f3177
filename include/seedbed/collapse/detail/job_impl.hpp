#pragma once

#include <seedbed/collapse/detail/canvas.hpp>
#include <seedbed/collapse/detail/joiner.hpp>
#include <seedbed/collapse/detail/pattern_table.hpp>
#include <seedbed/collapse/detail/search.hpp>
#include <seedbed/collapse/job.hpp>
#include <seedbed/core/integer.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace seedbed::collapse {

namespace detail {

inline std::string place_text(point at) { return concat(at.x, ',', at.y); }

inline rect area_of(const choice_pin& pin) { return pin.choices.bounds().moved(pin.at); }

/// How far outside the map a tile still bears on it.
inline rect reach_of(const patterns& model, const job& wanted) {
    return rect{0, 0, wanted.width, wanted.height}.inset(
        wanted.wrap ? 0 : -greater(greater(model.window - 1, 1), wanted.margin));
}

inline fault check_size(const patterns& model, const job& wanted) {
    if (model.table == nullptr) return bad_input("the model is empty; make it with learn or from_neighbors");
    for (const auto& [name, side] : {std::pair("width", wanted.width), std::pair("height", wanted.height)}) {
        if (side < 1 || side > longest_side)
            return bad_input(name, ": ", side, " is out of range; use 1 to ", longest_side);
    }
    if (wanted.margin < 0 || wanted.margin > widest_margin)
        return bad_input("margin: ", wanted.margin, " is out of range; use 0 to ", widest_margin);
    const std::int64_t most = most_options / (std::int64_t{model.table->words()} * bit_row::width);
    if (std::int64_t{wanted.width} * wanted.height <= most) return {};
    return bad_input("width: ", wanted.width, 'x', wanted.height, " is too large for ", model.count,
                     " patterns; use up to ", most, " tiles, and join chunks with pins");
}

inline fault check_chunk(const job& wanted) {
    if (!wanted.chunk) return {};
    if (greater(magnitude<std::int64_t>(wanted.chunk->x), magnitude<std::int64_t>(wanted.chunk->y)) > farthest_chunk)
        return bad_input("chunk: ", place_text(*wanted.chunk), " is out of range; stay within ", farthest_chunk);
    if (lesser(wanted.width, wanted.height) < smallest_chunk) {
        return bad_input("chunk: ", wanted.width, 'x', wanted.height, " is too small for one; use at least ",
                         smallest_chunk, " tiles a side");
    }
    if (wanted.pins.empty() && wanted.joined.empty() && !wanted.wrap) return {};
    return bad_input("chunk: a chunk of an endless map can have no pins, joined or wrap; leave them out");
}

inline fault check_settings(const patterns& model, const job& wanted) {
    if (auto wrong = check_size(model, wanted)) return wrong;
    if (auto wrong = check_chunk(wanted)) return wrong;
    const rect map{0, 0, wanted.width, wanted.height};
    const std::string of_map = concat(" the map of ", map.width, 'x', map.height);
    for (int index = 0; index < count_of(wanted.pins); ++index) {
        const choice_pin& pin = wanted.pins[index];
        const bool is_sane = greater(magnitude<std::int64_t>(pin.at.x), magnitude<std::int64_t>(pin.at.y)) < 1 << 24;
        if (!is_sane || area_of(pin).clipped(reach_of(model, wanted)).empty()) {
            return bad_input("pins[", index, "]: at ", place_text(pin.at), " it does not touch", of_map,
                             "; x and y count from 0");
        }
        if (wanted.wrap && area_of(pin).clipped(map) != area_of(pin))
            return bad_input("pins[", index, "]: it reaches outside", of_map, ", which wraps; keep it inside");
        for (const int choice : pin.choices.tiles()) {
            if (choice < -1 || choice >= count_of(wanted.choices))
                return bad_input("pins[", index, "]: there is no choice ", choice);
        }
    }
    for (int index = 0; index < count_of(wanted.joined); ++index) {
        if (map.contains(wanted.joined[index])) continue;
        return bad_input("joined[", index, "]: ", place_text(wanted.joined[index]), " is outside", of_map,
                         "; x and y count from 0");
    }
    if (wanted.joined.empty() || !wanted.walkable.empty()) return {};
    return bad_input("walkable: no tile is, so nothing can be joined; name the tiles that can be walked on");
}

/// The map, its margin, the pins that bear on it from outside, and at least one window.
inline rect canvas_area(const patterns& model, const job& wanted) {
    rect area{0, 0, wanted.width, wanted.height};
    if (wanted.wrap) return area;
    area = reaching(area, {model.window - 1, model.window - 1}).inset(-wanted.margin);
    for (const choice_pin& pin : wanted.pins) area = joined_bounds(area, area_of(pin).clipped(reach_of(model, wanted)));
    return area;
}

/// The first pin that fixes a tile of an area, or -1.
inline int pin_in(const job& wanted, rect area) {
    for (int index = 0; index < count_of(wanted.pins); ++index) {
        const choice_pin& pin = wanted.pins[index];
        bool fixes = false;
        for_each_point(area.clipped(area_of(pin)), [&](point at) { fixes = fixes || pin.choices[at - pin.at] >= 0; });
        if (fixes) return index;
    }
    return -1;
}

/// `origin` is where the map's corner lies on the canvas.
inline fault lay_pins(canvas& sheet, point origin, const job& wanted, step_meter& meter) {
    vector_of<int> numbers;
    for (const vector_of<int>& list : wanted.choices) numbers.push_back(sheet.choice_of(list));
    for (int index = 0; index < count_of(wanted.pins); ++index) {
        const choice_pin& pin = wanted.pins[index];
        const rect used = area_of(pin).clipped(sheet.tiles().moved(point{} - origin));
        std::optional<point> clash;
        if (!meter.spend(std::int64_t{used.width} * used.height)) break;
        for_each_point(used, [&](point at) {
            const int choice = pin.choices[at - pin.at];
            if (choice >= 0 && !sheet.limit(origin + at, numbers[choice]) && !clash) clash = at;
        });
        if (!clash) continue;
        const int other = pin_in(wanted, {clash->x, clash->y, 1, 1});
        return bad_input("pins[", index, "]: at ", place_text(*clash),
                         other == index ? " it asks for a tile that the model does not have"
                                        : concat(" it asks for another tile than pins[", other, "] does"),
                         "; change it, or leave that tile free");
    }
    return {};
}

inline fault pin_stops(canvas& sheet, point origin, const job& wanted, int walkable) {
    for (int index = 0; index < count_of(wanted.joined); ++index) {
        if (sheet.limit(origin + wanted.joined[index], walkable)) continue;
        return bad_input("joined[", index, "]: a pin puts a tile that is not walkable on ",
                         place_text(wanted.joined[index]), "; move one of them");
    }
    return {};
}

/// Says that nothing fits in a cell, and blames the nearest pin or joined tile.
inline std::string nothing_fits(const patterns& model, const job& wanted, point cell) {
    const rect window{cell.x, cell.y, model.window, model.window};
    const std::string place = model.window == 1 ? concat("no tile fits at ", place_text(cell))
                                                : concat("no square of the sample fits from ", place_text(cell), " to ",
                                                         place_text(cell + point{model.window - 1, model.window - 1}));
    for (int away = 0; away <= 2 * longest_side; away = 2 * away + 1) {
        if (const int pin = pin_in(wanted, window.inset(-away)); pin >= 0) {
            const bool is_neighbor = area_of(wanted.pins[pin]).clipped({0, 0, wanted.width, wanted.height}).empty();
            return concat("pins[", pin, "]: ", place,
                          is_neighbor ? "; make that neighbor with a \"margin\" of 16, or use \"chunk\" instead of pins"
                                      : "; free some pinned tiles there, or allow their shape");
        }
        for (int stop = 0; stop < count_of(wanted.joined); ++stop) {
            if (!window.inset(-away).contains(wanted.joined[stop])) continue;
            return concat("joined[", stop, "]: ", place, " if ", place_text(wanted.joined[stop]),
                          " is walkable; move it");
        }
    }
    return concat(model.window == 1 ? "tiles: " : "sample: ", place, " in a map of ", wanted.width, 'x', wanted.height,
                  wanted.wrap ? " that wraps" : "",
                  model.window == 1 ? "; allow more neighbors" : "; let the sample wrap, or lower \"window\"");
}

/// One run, from the pins to the tiles.
class filling {
public:
    filling(const patterns& model, const job& wanted, seed from, step_meter& meter)
        : model_(model), wanted_(wanted), meter_(meter), from_(from), area_(canvas_area(model, wanted)),
          map_{-area_.x, -area_.y, wanted.width, wanted.height},
          sheet_(*model.table, {area_.width, area_.height}, wanted.wrap),
          solver_(*model.table, sheet_, from.child("tiles"), meter) {}

    /// All that does not depend on the seed.
    fault begin() {
        if (auto wrong = lay_pins(sheet_, map_.corner(), wanted_, meter_)) return wrong;
        const int walkable = wanted_.joined.empty() ? canvas::any_tile : sheet_.choice_of(wanted_.walkable);
        if (auto wrong = pin_stops(sheet_, map_.corner(), wanted_, walkable)) return wrong;
        if (const auto stuck = solver_.begin()) return bad_input(nothing_fits(model_, wanted_, *stuck - map_.corner()));
        if (count_of(wanted_.joined) < 2 || meter_.is_over()) return {};
        return ways_.emplace(solver_, sheet_, map_, walkable, wanted_.joined, meter_).check_possible();
    }

    result<solution> finish() {
        const std::int64_t patience = 100'000 + std::int64_t{32} * area_.width * area_.height;
        if (const auto stuck = solver_.finish(patience))
            return failure(nothing_fits(model_, wanted_, *stuck - map_.corner()));
        if (auto wrong = ways_ ? ways_->join(from_.child("ways"), patience) : fault{}) return *wrong;
        solution made{grid<int>(map_.width, map_.height), solver_.repairs()};
        for (int y = 0; y < map_.height && meter_.spend(std::int64_t{4} * map_.width); ++y) {
            for (int x = 0; x < map_.width; ++x) made.tiles[{x, y}] = solver_.tile_at(map_.corner() + point{x, y});
        }
        return made;
    }

private:
    const patterns& model_;
    const job& wanted_;
    step_meter& meter_;
    seed from_;
    rect area_; ///< The canvas, from the map's corner.
    rect map_;  ///< The map, from the canvas's corner.
    canvas sheet_;
    search solver_;
    std::optional<joiner> ways_;
};

} // namespace detail

SEEDBED_FUNC fault check_job(const patterns& model, const job& wanted) {
    if (auto wrong = detail::check_settings(model, wanted)) return wrong;
    context run;
    step_meter meter(run);
    return detail::filling(model, wanted, 0, meter).begin();
}

SEEDBED_FUNC result<solution> solve(const patterns& model, const job& wanted, seed from, context& run) {
    if (auto wrong = detail::check_settings(model, wanted)) return *wrong;
    if (wanted.chunk) return detail::solve_chunk(model, {wanted.width, wanted.height}, *wanted.chunk, from, run);
    step_meter meter(run);
    detail::filling work(model, wanted, from, meter);
    const fault wrong = work.begin();
    result<solution> made = wrong ? result<solution>(*wrong) : work.finish();
    if (const fault& over = meter.stopped()) return *over;
    return made;
}

} // namespace seedbed::collapse
