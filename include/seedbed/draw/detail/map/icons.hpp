#pragma once

#include <seedbed/core/text.hpp>
#include <seedbed/draw/detail/map/icon_rows.hpp>
#include <seedbed/draw/detail/map/sheet.hpp>

#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::draw::detail::map {

/// The layers of an `icon_row`, one tile across.
struct icon {
    path body, pale, lines, solid, strokes;
};

inline path spelled_path(std::string_view spelling) {
    path out;
    char verb = 'M';
    std::vector<double> n;
    for (std::string_view word : split(spelling, ' ')) {
        const double sign = word.starts_with('-') ? -0.01 : 0.01;
        if (sign < 0) word.remove_prefix(1);
        if (const auto number = take_number(word)) n.push_back(sign * static_cast<double>(*number));
        else verb = word[0];
        if (n.size() < (verb == 'Z' ? 0U : verb == 'M' || verb == 'L' ? 2U : verb == 'O' ? 3U : 4U)) continue;
        switch (verb) {
        case 'M': out.move_to({n[0], n[1]}); break;
        case 'L': out.line_to({n[0], n[1]}); break;
        case 'Q': out.bend_to({n[0], n[1]}, {n[2], n[3]}); break;
        case 'O': out.circle({n[0], n[1]}, n[2]); break;
        case 'E': out.ellipse({n[0], n[1]}, {n[2], n[3]}); break;
        case 'R': out.box({n[0], n[1]}, {n[2], n[3]}); break;
        default: out.close();
        }
        n.clear();
    }
    return out;
}

inline std::map<std::string_view, icon> read_icons() {
    std::map<std::string_view, icon> icons;
    for (const icon_row& row : icon_rows) {
        const icon drawn{spelled_path(row.body), spelled_path(row.pale), spelled_path(row.lines),
                         spelled_path(row.solid), spelled_path(row.strokes)};
        for (const std::string_view name : split(row.names, ' ')) icons[name] = drawn;
    }
    return icons;
}

/// The icon for the last word of `name`, or else the one called `otherwise`, which must exist.
inline const icon& icon_for(std::string_view name, std::string_view otherwise = "prop") {
    static const std::map<std::string_view, icon> icons = read_icons();
    const auto found = icons.find(name.substr(name.rfind(' ') + 1));
    return (found != icons.end() ? found : icons.find(otherwise))->second;
}

/// How an icon is put down.
struct stamp {
    const icon* shape = nullptr;
    color own{};
    double size = 1;
    xy way{1, 0};
    bool faint = false; ///< For decoration, which must not vie with what bears on play.
};

inline void paint_icon(const sheet& page, const stamp& how, xy at) {
    const auto placed = [&](const path& layer) { return path{}.place(layer, at, how.way * how.size); };
    const color line = how.faint ? blend(ink, how.own, 0.45) : ink;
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
