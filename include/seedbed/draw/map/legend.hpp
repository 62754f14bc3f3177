#pragma once

#include <seedbed/draw/level_colors.hpp>
#include <seedbed/draw/map/ground.hpp>
#include <seedbed/draw/map/routes.hpp>
#include <seedbed/draw/map/things.hpp>
#include <seedbed/level/level.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::draw::map {

/// The column beside a map that says what is on it. It lists only what the level has.
class legend {
public:
    static constexpr double least_width = 15;

    legend(const sheet& page, const level& whole, const lock_marks& marks)
        : page_(page), whole_(&whole), marks_(&marks) {}

    /// Paints it from the origin down, and returns its size.
    xy paint(std::string_view title, std::string_view seed_text) {
        paint_title(title, seed_text);
        paint_plan();
        paint_routes();
        paint_locks();
        paint_signs();
        return {width_, y_};
    }

private:
    static constexpr double line_height = 1.5;
    static constexpr double text_size = 0.74;

    static std::string capitalised(std::string_view text) {
        std::string out(text);
        if (!out.empty()) out[0] = ascii_upper(out[0]);
        return out;
    }

    void write(label text) {
        // Cut between characters, so that a long name cannot make a huge picture.
        std::size_t end = 48;
        while (end < text.text.size() && (static_cast<unsigned char>(text.text[end]) & 0xc0U) == 0x80U) ++end;
        if (end < text.text.size()) text.text.replace(end, std::string::npos, "...");
        text.face = typeface::serif;
        width_ = greater(width_, text.at.x + text.width() * 0.95);
        page_.add(std::move(text));
    }

    void paint_title(std::string_view title, std::string_view seed_text) {
        const std::string name = capitalised(whole_->theme.empty() ? title : whole_->theme);
        write({.at = {0, 1.8}, .text = name, .size = 2.1, .fill = ink, .bold = true});
        write({.at = {0, 3.3},
               .text = concat(capitalised(title), ", seed ", seed_text),
               .size = 0.85,
               .fill = ink,
               .italic = true});
        y_ = 3.9;
    }

    void heading(const std::string& text) {
        y_ += 1.3;
        write({.at = {0, y_}, .text = text, .size = 0.8, .fill = rgb(0x7c3226), .bold = true});
        page_.add(path{}.line({0, y_ + 0.42}, {least_width, y_ + 0.42}), {.stroke = faded(ink, 0.5), .width = 0.04});
        y_ += 0.75;
        column_ = 0;
    }

    /// Writes a line, or half of one, and returns the place for its sign.
    xy entry(const std::string& text, bool half = false, double indent = 2) {
        const bool second = half && column_ == 1;
        if (!second) y_ += line_height;
        column_ = half && !second ? 1 : 0;
        const xy at{second ? least_width / 2 : 0, y_ - line_height / 2};
        write({.at = at + xy{indent, 0.26}, .text = text, .size = text_size, .fill = ink});
        return at + xy{0.8, 0};
    }

    /// The room graph in small, where the shape of the cycle shows at a glance.
    void paint_plan() {
        if (whole_->cycles.empty()) return;
        heading(capitalised(whole_->cycles.front()));
        const double scale = lesser((least_width - 1) / whole_->tiles.width(), 10.0 / whole_->tiles.height());
        const xy origin{(least_width - scale * whole_->tiles.width()) / 2, y_};
        const auto place = [&](int index) { return origin + middle_of(whole_->rooms[slot(index)].center) * scale; };
        const double radius = lesser(0.3, scale * 2.2);
        path band;
        std::array<path, 2> ways;
        for (const passage& way : whole_->passages) {
            if (way.cycle == 0) band.line(place(way.from), place(way.to));
            ways[way.kind == passage_kind::secret || way.kind == passage_kind::window ? 1 : 0].line(place(way.from),
                                                                                                    place(way.to));
        }
        page_.add(band, {.stroke = faded(rgb(0xf5c02e), 0.7), .width = radius * 2.6});
        page_.add(ways[0], {.stroke = ink, .width = 0.07});
        page_.add(ways[1], {.stroke = ink, .width = 0.07, .dashes = {0, 0.2}});
        path rooms;
        for (int i = 0; i < count_of(whole_->rooms); ++i) rooms.circle(place(i), radius * 0.7);
        page_.add(rooms, {.fill = white, .stroke = ink, .width = 0.06});
        for (const entity& thing : whole_->entities) paint_in_plan(thing, place, radius * 3);
        y_ += scale * whole_->tiles.height();
    }

    template <class Place> void paint_in_plan(const entity& thing, Place place, double size) const {
        stamp how = stamp_for(thing, *marks_);
        const int room_index = whole_->room_of.get(thing.at, -1);
        if (room_index >= 0 && (thing.role <= entity_role::key || thing.role == entity_role::lever)) {
            how.size = size * (thing.role == entity_role::start ? 1 : 1.2);
            paint_icon(page_, how, place(room_index));
        }
        if (!is_fixture(thing.role) || thing.role == entity_role::secret) return;
        for (const passage& way : whole_->passages) {
            if (way.at != thing.at || way.kind == passage_kind::open) continue;
            how.size = size * 0.7;
            how.way = unit(place(way.to) - place(way.from));
            paint_icon(page_, how, between(place(way.from), place(way.to)));
        }
    }

    void paint_routes() {
        const auto sample = [&](const std::string& text, const style& pen) {
            const xy at = entry(text, true);
            page_.add(path{}.line(at - xy{0.65 - pen.width / 2, 0}, at + xy{0.75 - pen.width / 2, 0}), pen);
        };
        const bool patrolled = std::any_of(whole_->entities.begin(), whole_->entities.end(),
                                           [](const entity& each) { return each.route.size() > 1; });
        if (whole_->walk.empty() && whole_->cycles.empty() && !patrolled) return;
        heading(whole_->walk.empty() ? "Routes" : concat("Won in ", whole_->walk.size() - 1, " steps"));
        if (!whole_->walk.empty()) sample("to the goal", way_in_style());
        if (!whole_->walk.empty() && whole_->round_trip) sample("and back", way_out_style());
        if (!whole_->cycles.empty()) sample("major cycle", cycle_style());
        if (patrolled) sample("patrol", patrol_style());
    }

    /// The name of the first thing that a mark's key or lever opens.
    std::string opened_by(const lock_mark& mark) const {
        for (const entity& thing : whole_->entities) {
            const std::vector<const lock_mark*> own = marks_->all_of(thing);
            const bool is_lock = thing.role == entity_role::door || thing.role == entity_role::gate;
            if (is_lock && std::find(own.begin(), own.end(), &mark) != own.end())
                return thing.kind.empty() ? std::string(name_of(thing.role)) : thing.kind;
        }
        for (const tile_kind& kind : whole_->legend) {
            if (std::find(kind.needs.begin(), kind.needs.end(), mark.id) != kind.needs.end()) return kind.name;
        }
        return "nothing";
    }

    void paint_locks() {
        constexpr std::size_t most_listed = 26;
        std::vector<const lock_mark*> listed;
        for (const entity& thing : whole_->entities) {
            const lock_mark* mark = marks_->find(thing);
            if (thing.role != entity_role::key && thing.role != entity_role::lever) continue;
            if (listed.size() == most_listed || std::find(listed.begin(), listed.end(), mark) != listed.end()) continue;
            if (listed.empty()) heading("What opens what");
            listed.push_back(mark);
            const xy at = entry(concat(thing.kind.empty() ? thing.id : thing.kind, ": ", opened_by(*mark)), false, 3.2);
            paint_badge(page_, mark->letter, mark->paint, at - xy{0.25, 0});
            stamp how = stamp_for(thing, *marks_);
            how.size = 1.15;
            paint_icon(page_, how, at + xy{1.25, 0});
        }
    }

    void paint_signs() {
        constexpr std::array<std::pair<entity_role, std::string_view>, 11> signs{{{entity_role::start, "start"},
                                                                                  {entity_role::goal, "goal"},
                                                                                  {entity_role::arrival, "arrival"},
                                                                                  {entity_role::door, "door"},
                                                                                  {entity_role::valve, "one way"},
                                                                                  {entity_role::secret, "secret door"},
                                                                                  {entity_role::hint, "hint"},
                                                                                  {entity_role::block, "block"},
                                                                                  {entity_role::treasure, "treasure"},
                                                                                  {entity_role::enemy, "enemy"},
                                                                                  {entity_role::trap, "trap"}}};
        heading("Signs");
        for (const auto& [role, meaning] : signs) {
            const entity plain{.role = role};
            const auto is_like = [&](const entity& each) { return each.role == plain.role && each.needs.empty(); };
            if (std::none_of(whole_->entities.begin(), whole_->entities.end(), is_like)) continue;
            stamp how = stamp_for(plain, *marks_);
            how.size = lesser(how.size, 1.05);
            paint_entity(page_, plain, how, entry(std::string(meaning), true));
        }
        const tile_mask one(1, 1, 1);
        for (std::size_t id = 0; id < whole_->legend.size(); ++id) {
            const tile_kind& kind = whole_->legend[id];
            const std::span<const tile_id> tiles = whole_->tiles.tiles();
            if ((!is_cover(kind) && kind.look != tile_look::bars) ||
                std::find(tiles.begin(), tiles.end(), id) == tiles.end())
                continue;
            const xy at = entry(kind.name, kind.name.size() <= 12);
            if (is_cover(kind)) paint_kind(page_.moved(at - xy{0.5, 0.5}), kind, one, tile_mask(1, 1), one);
            else paint_icon(page_, {.shape = &icon_for("bars"), .way = {0, 1}}, at);
        }
    }

    sheet page_;
    const level* whole_;
    const lock_marks* marks_;
    double y_ = 0;
    double width_ = least_width;
    int column_ = 0;
};

} // namespace seedbed::draw::map
