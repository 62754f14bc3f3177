#pragma once

// What pictures from the side lay over and around a level: the walk, the title and the signs.

#include <seedbed/draw/detail/cave/things.hpp>
#include <seedbed/verify/side_view_moves.hpp>

#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::draw::detail::cave {

inline constexpr int most_textured_tiles = 40'000;

inline constexpr color text_color = rgb(0xf1e9dc);
inline constexpr color walk_color = rgb(0xfff3b0);

inline style walk_style(color own = walk_color) { return {.stroke = own, .width = 0.13, .dashes = {0, 0.3}}; }

/// A stretch of a walk. Each jump is an arc over the tile on which its fall begins.
inline path trail_of(const verify::side_terrain& ground, span_of<const point> walk) {
    path trail;
    if (!walk.empty()) trail.move_to(map::middle_of(walk.front()));
    for (int i = 1; i < count_of(walk); ++i) {
        const xy from = map::middle_of(walk[i - 1]);
        const xy to = map::middle_of(walk[i]);
        const double top = verify::release_of(ground, walk[i - 1], walk[i]).value_or(walk[i]).y + 0.5;
        if (from.x == to.x || (top == from.y && top == to.y)) trail.line_to(to);
        else if (top == from.y) trail.bend_to({to.x, top}, {to.x, top + 1}).line_to(to);
        else trail.bend_to({from.x, top - 0.3}, {(from.x + to.x) / 2, top - 0.3}).bend_to({to.x, top - 0.3}, to);
    }
    return trail;
}

/// Above the sheet's origin.
inline void paint_title(const map::sheet& page, const std::string& text, std::string_view seed_text) {
    const label title{.at = {0, -0.8}, .text = text, .size = 1.1, .fill = text_color, .bold = true};
    page.add(title);
    page.add({.at = {title.width() + 0.5, -0.8},
              .text = concat("seed ", seed_text),
              .size = 0.65,
              .fill = faded(text_color, 0.7)});
}

/// Lays out named signs in lines of some width.
class sign_list {
public:
    sign_list(const map::sheet& page, double width) : page_(page), width_(width) {}

    /// Writes a name, and gives the middle of the space for its sign.
    xy add(const std::string& name) {
        label text{.text = name, .size = 0.55, .fill = faded(text_color, 0.85)};
        const double length = text.width() + 1.9;
        if (at_.x + length > width_) end_line();
        text.at = at_ + xy{1.45, 0.3};
        page_.add(text);
        return std::exchange(at_, at_ + xy{length, 0}) + xy{0.55, 0};
    }

    void add_line(const std::string& name, const style& paint) {
        const xy middle = add(name) + xy{0, 0.1};
        page_.add(path{}.line(middle - xy{0.5, 0}, middle + xy{0.6, 0}), paint);
    }

    /// Adds each kind of the entities for which `wanted(entity)` holds.
    template <class Wanted> void add_entities(const level& whole, Wanted wanted) {
        std::map<std::pair<entity_role, std::string>, const entity*> kinds;
        for (const entity& thing : whole.entities) {
            if (wanted(thing)) kinds[{thing.role, thing.kind}] = &thing;
        }
        for (const auto& [key, thing] : kinds) {
            const icon& drawn = icon_for(whole, *thing);
            const xy middle = add(thing->kind.empty() ? std::string(name_of(thing->role)) : thing->kind);
            map::paint_icon(page_, {&drawn, drawn.own(), 0.8}, middle);
        }
    }

    void end_line() {
        if (at_.x > 0) at_ = {0, at_.y + 1.5};
    }

    double height() const { return at_.y + 1; }

private:
    map::sheet page_;
    double width_;
    xy at_{0, 1};
};

} // namespace seedbed::draw::detail::cave
