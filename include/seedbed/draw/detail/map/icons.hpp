#pragma once

#include <seedbed/draw/detail/choose_icon.hpp>
#include <seedbed/draw/detail/map/sheet.hpp>

#include <string>

namespace seedbed::draw::detail::map {

/// How an icon is put down.
struct stamp {
    const figure* shape = nullptr;
    color own{};
    double size = 1;
    xy way{1, 0};
    bool faint = false; ///< For decoration, which must not vie with what bears on play.
};

inline stamp usual_stamp(const icon& shape) { return {&shape, shape.own(), shape.size.to_double()}; }

inline void paint_icon(const sheet& page, const stamp& how, xy at) {
    const auto placed = [&](const path& layer) { return path{}.place(layer, at, how.way * how.size); };
    const color line = how.faint ? blend(line_color, how.own, 0.45) : line_color;
    const double width = how.faint ? 0.045 : 0.06;
    page.add(placed(how.shape->body),
             {.fill = how.faint ? lighter(how.own, 0.25) : how.own, .stroke = line, .width = width});
    page.add(placed(how.shape->pale),
             {.fill = lighter(how.own, how.faint ? 0.58 : 0.75), .stroke = line, .width = width * 0.75});
    page.add(placed(how.shape->lines), {.stroke = line, .width = width * 0.8});
    page.add(placed(how.shape->solid), {.fill = line});
    page.add(placed(how.shape->strokes), {.stroke = how.own, .width = 0.06});
}

/// A letter in the middle of a tile.
inline void paint_letter(const sheet& page, const std::string& letter, xy at, color fill = white) {
    const double size = letter.size() > 1 ? 0.5 : 0.68;
    page.add({.at = at + xy{0, size * 0.36},
              .text = letter,
              .size = size,
              .fill = fill,
              .align = anchor::middle,
              .bold = true});
}

/// A letter on a coloured disc.
inline void paint_badge(const sheet& page, const std::string& letter, color own, xy at) {
    page.add(path{}.circle(at, 0.5), {.fill = own, .stroke = white, .width = 0.08});
    paint_letter(page, letter, at);
}

} // namespace seedbed::draw::detail::map
