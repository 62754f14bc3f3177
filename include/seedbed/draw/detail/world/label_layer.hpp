#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/draw/detail/world/sheet.hpp>
#include <seedbed/draw/picture.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace seedbed::draw::detail::atlas {

/// From one baseline to the next, in sizes of the letters.
inline constexpr double leading = 1.15;

/// A part of the picture.
struct area {
    xy corner{};
    xy size{};
};

inline area square_at(xy middle, double radius) { return {middle - xy{radius, radius}, xy{radius, radius} * 2}; }

/// A place and a form that a name could take.
struct offer {
    xy middle{};
    vector_of<std::string> lines{};
    double cost = 0;
};

/// A name on one line, and on two if it has a space to break at.
inline std::vector<std::vector<std::string>> breaks_of(const std::string& name) {
    std::vector<std::vector<std::string>> forms{{name}};
    const auto off_middle = [&](std::size_t at) { return greater(at, name.size() - at); };
    std::size_t best = 0;
    for (std::size_t i = 1; i < name.size(); ++i) best = name[i] == ' ' && off_middle(i) < off_middle(best) ? i : best;
    if (best > 0) forms.push_back({name.substr(0, best), name.substr(best + 1)});
    return forms;
}

/// The room that some lines take.
inline xy size_of(const std::vector<std::string>& lines, label style) {
    double widest = 0;
    for (const std::string& line : lines) {
        style.text = line;
        widest = greater(widest, style.width());
    }
    return {widest, style.size * leading * count_of(lines)};
}

/// The topmost layer of a map, which knows what room is left on it.
class label_layer {
public:
    explicit label_layer(sheet& page) : page_(page), labelled_(page.uses.width(), page.uses.height()) {}

    picture& layer() { return out_; }

    void reserve(const area& part, use purpose = use::sign) {
        for_each_point(fine_dots::dots_of(part.corner, part.size).clipped(labelled_.bounds()), [&](point at) {
            labelled_[at] = 1;
            page_.uses[at] = greater(page_.uses[at], purpose);
        });
    }

    /// How many dots of an area have a river or a route. Nothing if it is off the map or has a sign.
    std::optional<int> clutter_in(const area& part) const {
        const rect touched = fine_dots::dots_of(part.corner, part.size);
        if (touched.clipped(page_.uses.bounds().inset(1)) != touched) return std::nullopt;
        int ways = 0;
        for (int y = touched.y; y < touched.bottom(); ++y) {
            for (int x = touched.x; x < touched.right(); ++x) {
                if (labelled_[{x, y}] != 0) return std::nullopt;
                ways += page_.uses[{x, y}] == use::way ? 1 : 0;
            }
        }
        return ways;
    }

    /// Takes the cheapest offer that has room. It costs more to cover a way, or to end where `at_home` does not hold.
    /// A style with no halo is for peaks, and gets a bank of mist.
    template <class Home> bool write(const std::vector<offer>& offers, label style, Home at_home) {
        const offer* best = nullptr;
        double least = 0;
        for (const offer& each : offers) {
            if (each.lines[0].empty() || (best != nullptr && each.cost >= least)) continue;
            const xy half = size_of(each.lines, style) * 0.5;
            const std::optional<int> ways = clutter_in({each.middle - half, half * 2});
            if (!ways || !at_home(each.middle)) continue;
            double cost = each.cost + *ways * 1.2;
            for (const xy end : {xy{-1, -1}, {-1, 1}, {1, -1}, {1, 1}, {-0.5, 0}, {0.5, 0}, {0, -1}, {0, 1}})
                cost += at_home(each.middle + xy{end.x * half.x, end.y * half.y}) ? 0 : 20;
            if (best != nullptr && cost >= least) continue;
            best = &each;
            least = cost;
        }
        if (best == nullptr) return false;
        const xy size = size_of(best->lines, style);
        reserve({best->middle - size * 0.5, size}, style.halo.clear() ? use::name : use::sign);
        style.align = anchor::middle;
        style.face = typeface::serif;
        if (style.halo.clear()) paint_mist({best->middle - size * 0.5, size});
        style.at = best->middle + xy{0, 0.87 * style.size - size.y / 2};
        for (const std::string& line : best->lines) {
            style.text = line;
            out_.add(style);
            style.at.y += leading * style.size;
        }
        return true;
    }

private:
    void paint_mist(const area& part) {
        for (const double spread : {7.0, 4.5, 2.0, -0.5}) {
            const xy size = part.size + xy{spread, spread} * 2;
            out_.add(path{}
                         .box(part.corner - xy{spread, spread}, size, lesser(lesser(size.x, size.y) / 2, 12 + spread))
                         .snapped(),
                     {.fill = faded(paper, 0.36 - spread / 32)});
        }
    }

    sheet& page_;
    grid<std::uint8_t> labelled_;
    picture out_;
};

} // namespace seedbed::draw::detail::atlas
