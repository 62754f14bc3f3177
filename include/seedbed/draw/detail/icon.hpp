#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/rows.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/draw/color.hpp>
#include <seedbed/draw/path.hpp>

#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::draw::detail {

/// The layers of a small drawing, in the order in which they are painted.
struct figure {
    path body{};    ///< In the thing's own colour, outlined.
    path pale{};    ///< In a lighter shade.
    path lines{};   ///< Dark lines.
    path solid{};   ///< Dark areas.
    path strokes{}; ///< Lines in the thing's own colour.

    static constexpr auto layers() {
        return std::array{&figure::body, &figure::pale, &figure::lines, &figure::solid, &figure::strokes};
    }

    /// As `path::place`.
    void place(const figure& other, xy origin, xy x_axis) {
        for (const auto layer : layers()) (this->*layer).place(other.*layer, origin, x_axis);
    }
};

/// Reads an outline in hundredths of a tile. It is spelled as in SVG, with M, L, Q, C and Z, and also `O x y radius`,
/// `E x y radius radius` and `R x y width height`. A letter holds for all the numbers after it.
inline path spelled_path(std::string_view spelling) {
    constexpr std::string_view verbs = "ZMLOQERC";
    constexpr std::array<std::size_t, verbs.size()> takes{0, 2, 2, 3, 4, 4, 4, 6};
    path out;
    char verb = 'M';
    std::vector<double> n;
    for (std::string_view word : split(spelling, ' ')) {
        const double sign = word.starts_with('-') ? -0.01 : 0.01;
        if (sign < 0) word.remove_prefix(1);
        if (const auto number = take_number(word)) n.push_back(sign * static_cast<double>(*number));
        else verb = word[0];
        if (n.size() < takes[verbs.find(verb)]) continue;
        switch (verb) {
        case 'M': out.move_to({n[0], n[1]}); break;
        case 'L': out.line_to({n[0], n[1]}); break;
        case 'Q': out.bend_to({n[0], n[1]}, {n[2], n[3]}); break;
        case 'C': out.curve_to({n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}); break;
        case 'O': out.circle({n[0], n[1]}, n[2]); break;
        case 'E': out.ellipse({n[0], n[1]}, {n[2], n[3]}); break;
        case 'R': out.box({n[0], n[1]}, {n[2], n[3]}); break;
        default: out.close();
        }
        n.clear();
    }
    return out;
}

/// A named figure round the origin, about one tile across, and how it is put down.
struct icon : figure {
    std::string name{};
    vector_of<std::string> words{};
    std::array<std::string, 5> spellings{};
    std::string color_text{};
    decimal size = 1;
    decimal spread = 1.25;
    decimal shadow = 0.46;
    bool upright = false;
    bool canopy = false;
    bool sunlit = false;
    bool glows = false;
    bool grows = false;
    bool tumbled = false;
    bool cornered = false;

    static void fields(auto& self, auto& field) {
        for (std::size_t i = 0; const char* layer : {"body", "pale", "lines", "solid", "strokes"})
            field(layer, self.spellings[i++], "A layer, as `spelled_path` reads it.");
        field("words", self.words, "Other words that stand for it.");
        field("color", self.color_text, "Its colour, where the thing has none.");
        field("size", self.size, "How many tiles across it is drawn.");
        field("spread", self.spread, "The same, where it stands alone outdoors.");
        field("shadow", self.shadow, "The radius of its shadow there, against its spread.");
        field("upright", self.upright, "Outdoors it is never turned or moved.");
        field("canopy", self.canopy, "Many together close into a wood.");
        field("sunlit", self.sunlit, "It has a bright top.");
        field("glows", self.glows, "It lights the ground around it.");
        field("grows", self.grows, "As decoration it varies in size and place.");
        field("tumbled", self.tumbled, "As decoration it lies at any angle.");
        field("cornered", self.cornered, "It is drawn in the north-west corner, and turned to the corner of a room.");
    }

    color own() const { return color_from(color_text, rgb(0xb9b2a6)); }
};

/// Icons by their names and their other words.
class icon_set {
public:
    explicit icon_set(std::span<const text_row> rows) : icons_(read_rows<icon>(rows)) {
        for (int id = 0; id < count_of(icons_); ++id) {
            icon& own = icons_[id];
            for (std::size_t i = 0; const auto layer : figure::layers()) own.*layer = spelled_path(own.spellings[i++]);
            ids_[own.name] = id;
            for (const std::string& word : own.words) ids_[word] = id;
        }
    }

    /// Null if there is none.
    const icon* find(std::string_view word) const {
        const auto found = ids_.find(word);
        return found == ids_.end() ? nullptr : &icons_[found->second];
    }

    /// The icon for a word, or else the one called `otherwise`, which must exist.
    const icon& get(std::string_view word, std::string_view otherwise = "prop") const {
        const icon* found = find(word);
        return found != nullptr ? *found : *find(otherwise);
    }

private:
    vector_of<icon> icons_;
    std::map<std::string, int, std::less<>> ids_;
};

template <const auto& Rows> const icon_set& icons_of() {
    static const icon_set icons(Rows);
    return icons;
}

} // namespace seedbed::draw::detail
