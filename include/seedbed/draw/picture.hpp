#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/draw/color.hpp>
#include <seedbed/draw/path.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <variant>

// A picture is a list of shapes, painted in order. SVG and PNG are both made from it:
//
//     draw::picture out{.width = 200, .height = 100, .background = draw::rgb(0xffffff), .title = "A pond"};
//     out.add(draw::path{}.circle({50, 50}, 30), {.fill = draw::rgb(0x88bbdd), .stroke = draw::rgb(0x222222)});
//     out.add({.at = {100, 55}, .text = "Pond", .size = 14});
//
// One unit is one pixel of the SVG, whose coordinates keep two decimal places.

namespace seedbed::draw {

/// How a path is painted. Lines have round ends and joints. For opacity, use a `faded` colour.
struct style {
    color fill{};
    color stroke{};
    double width = 1;           ///< Of the stroke.
    vector_of<double> dashes{}; ///< Lengths of dash and gap, in turn. A dash of 0 is a dot.
    bool even_odd = false;      ///< Whether a figure inside another is a hole, whichever way it runs.
    bool crisp = false;         ///< No smoothing of edges, so that tiles meet without a seam.
};

/// A painted path.
struct shape {
    path outline{};
    style paint{};
};

/// Which part of a label lies at its place.
enum class anchor : std::uint8_t { start, middle, end };

enum class typeface : std::uint8_t { sans, serif, mono };

/// One line of text, in UTF-8.
struct label {
    xy at{}; ///< On its baseline.
    std::string text{};
    double size = 12;
    color fill = rgb(0x000000);
    anchor align = anchor::start;
    typeface face = typeface::sans;
    bool bold = false;
    bool italic = false;
    color halo{}; ///< A rim that keeps it readable on a busy ground.

    /// About how wide it is, erring on the wide side, since the font is the viewer's.
    double width() const {
        double letters = 0;
        for (const char byte : text) {
            // From U+3000 on, where the scripts of East Asia begin, most letters are twice as wide.
            if (!continues_character(byte)) letters += static_cast<unsigned char>(byte) >= 0xe3U ? 1.7 : 1;
        }
        return letters * size * (bold ? 0.68 : 0.6);
    }
};

/// `line`, ending in dots if it has to be cut to fit a width.
inline label cut_to(label line, double width) {
    if (line.width() <= width) return line;
    line.text.resize(lesser(line.text.size(), static_cast<std::size_t>(greater(width / line.size * 8, 0.0))));
    do {
        while (!line.text.empty() && continues_character(line.text.back())) line.text.pop_back();
        if (!line.text.empty()) line.text.pop_back();
    } while (!line.text.empty() && line.width() + line.size > width);
    line.text += "...";
    return line;
}

/// Pixels stretched over a rectangle, for shaded terrain. An SVG grows with the runs of one colour in their rows.
struct image {
    xy corner{};
    xy size{};
    grid<color> pixels{};
};

/// Confines the items after it to the inside of an outline, up to the next clip. One that is empty confines nothing.
struct clip {
    path outline{};
};

/// What a result looks like, whatever file format it ends in.
struct picture {
    double width = 0;
    double height = 0;
    color background{};
    std::string title{}; ///< For screen readers and browser tabs. It is not drawn.
    vector_of<std::variant<shape, label, image, clip>> items{};

    void add(path outline, style paint) {
        if (!outline.empty()) items.emplace_back(shape{std::move(outline), std::move(paint)});
    }
    void add(label text) { items.emplace_back(std::move(text)); }
    void clip_to(path outline) { items.emplace_back(clip{std::move(outline)}); }
    void add_image(image pixels) { items.emplace_back(std::move(pixels)); }

    /// Paints the items of another picture over these, where they are.
    void add_all(picture over) {
        for (auto& item : over.items) items.push_back(std::move(item));
    }
};

} // namespace seedbed::draw
