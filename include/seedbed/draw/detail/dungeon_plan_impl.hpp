#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/draw/contact_sheet.hpp>
#include <seedbed/draw/detail/map/sheet.hpp>
#include <seedbed/draw/dungeon_plan.hpp>

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::draw {

namespace detail {

class plan_painter {
public:
    plan_painter(const dungeon::plan& layout, const dungeon::content& source, std::string_view seed_text)
        : plan_(layout), cells_(layout.cells), source_(source) {
        const dungeon::outline& brief = layout.brief;
        out = {greater(2 * margin + pitch.x * brief.columns, 640.0), top + pitch.y * brief.rows, map::paper,
               concat("dungeon plan, seed ", seed_text)};
        out.add(cut_to({.at = {margin, 36},
                        .text = concat(brief.theme, ": ", brief.pattern),
                        .size = 20,
                        .fill = map::line_color,
                        .bold = true},
                       out.width - 2 * margin));
        path grid_cells;
        for (int id = 0; id < brief.columns * brief.rows; ++id) grid_cells.box(middle(id) - room * 0.5, room, 10);
        out.add(std::move(grid_cells), {.stroke = faded(map::line_color, 0.25), .dashes = {3, 5}});
        for_links([&](int id) { paint_link(id); });
        for_links([&](int id) { paint_sign(id); });
        for (int id = 0; id < cells_.node_ids(); ++id) {
            if (cells_.has_node(id) && cells_.node(id).used()) paint_room(id);
        }
        paint_cycles();
    }

    picture out;

private:
    static constexpr xy pitch{152, 112};
    static constexpr xy room{100, 66};
    static constexpr double margin = 20;
    static constexpr double top = 48;
    static constexpr color white = rgb(0xffffff);

    static color cycle_color(int cycle) {
        constexpr array_of<unsigned, 6> colors{{0xd9822bU, 0x3d7cc9U, 0x3f9b5bU, 0x9b59b6U, 0x1fa3a3U, 0xc9527fU}};
        return cycle < 0 ? lighter(map::line_color, 0.45)
                         : rgb(colors[cycle == 0 ? 0 : 1 + (cycle - 1) % (count_of(colors) - 1)]);
    }

    static color room_color(std::string_view role) {
        if (role == "start") return rgb(0xc5e6bf);
        if (role == "goal") return rgb(0xf7d774);
        return role == "room" ? white : rgb(0xe3e9f5);
    }

    xy middle(int node) const {
        const point cell = plan_.cell_of(node);
        return {out.width / 2 + pitch.x * (cell.x + 0.5 - plan_.brief.columns / 2.0), top + pitch.y * (cell.y + 0.5)};
    }

    template <class Visit> void for_links(Visit visit) const {
        for (int id = 0; id < cells_.edge_ids(); ++id) {
            if (cells_.has_edge(id) && cells_.edge(id).used()) visit(id);
        }
    }

    void paint_link(int id) {
        const dungeon::plan_link& link = cells_.edge(id);
        style paint{.stroke = cycle_color(link.cycle), .width = link.cycle == 0 ? 8.0 : 5.0};
        if (link.kind() == dungeon::link_kind::secret || link.kind() == dungeon::link_kind::window) {
            paint.width = 3;
            paint.dashes = {0, 6};
        }
        out.add(path{}.line(middle(cells_.from(id)), middle(cells_.to(id))), std::move(paint));
    }

    /// A key and the locks that it opens share a letter.
    void paint_badge(xy at, int key_room, bool lock) {
        const int number = letters_.try_emplace(key_room, count_of(letters_)).first->second;
        const color paint = rgb(0xb3261e);
        const std::string name =
            concat(static_cast<char>((lock ? 'A' : 'a') + number % 26), number < 26 ? "" : concat(number / 26));
        out.add(lock ? path{}.box(at - xy{10, 10}, {20, 20}, 3) : path{}.circle(at, 10),
                {lock ? paint : white, paint, 2});
        out.add({.at = at + xy{0, 4.6},
                 .text = name,
                 .size = 13,
                 .fill = lock ? white : paint,
                 .align = anchor::middle,
                 .bold = true});
    }

    void paint_sign(int id) {
        const dungeon::plan_link& link = cells_.edge(id);
        const xy at = between(middle(cells_.from(id)), middle(cells_.to(id)));
        const xy way = unit(middle(cells_.to(id)) - middle(cells_.from(id)));
        if (mission::is_locked(link.kind())) {
            const xy apart = across(way) * (link.second_key < 0 ? 0 : 11);
            paint_badge(at - apart, link.key, true);
            if (link.second_key >= 0) paint_badge(at + apart, link.second_key, true);
        } else if (link.kind() == dungeon::link_kind::valve) {
            out.add(path{}.place(path{}.polygon({{10, 0}, {-8, 11}, {-8, -11}}), at, way),
                    {map::line_color, map::paper, 1.5});
        }
        const bool plain = mission::is_locked(link.kind()) || link.kind() == dungeon::link_kind::path ||
                           link.kind() == dungeon::link_kind::valve;
        const std::string word = !plain ? std::string(link.label.text()) : link.patrol != 0 ? "patrol" : "";
        if (word.empty()) return;
        const bool upright = way.x == 0;
        out.add({.at = at + (upright ? xy{13, 4} : xy{0, -14}),
                 .text = word,
                 .size = 11,
                 .fill = map::line_color,
                 .align = upright ? anchor::start : anchor::middle,
                 .italic = true,
                 .halo = map::paper});
    }

    void paint_room(int id) {
        const dungeon::plan_room& own = cells_.node(id);
        const xy at = middle(id);
        const int design = plan_.design_of(id).template_index;
        out.add(path{}.box(at - room * 0.5, room, 10),
                {room_color(own.role()), map::line_color, design >= 0 ? 3 : 1.5});
        vector_of<label> lines{
            {.text = std::string(own.role()), .size = 13, .fill = map::line_color, .bold = own.role() != "room"}};
        const auto note = [&](std::string text, color paint) {
            lines.push_back({.text = std::move(text), .size = 10.5, .fill = paint});
        };
        std::vector<std::string> stakes;
        if (own.danger > 1) stakes.push_back(concat("danger ", own.danger));
        if (own.traps > 0) stakes.emplace_back("traps");
        if (own.prize > 0) stakes.push_back(concat("prize ", own.prize));
        if (!stakes.empty()) note(joined(stakes), lighter(map::line_color, 0.3));
        if (const mission::key* held = cells_.key_in(id)) note(source_.locks[held->lock].name, rgb(0xb3261e));
        if (design >= 0) note(source_.templates[design].name, rgb(0x1f5fa8));
        for (int i = 0; i < count_of(lines); ++i) {
            label& line = lines[i];
            line.at = at + xy{0, 4.5 + 13.5 * (i - (count_of(lines) - 1) / 2.0)};
            line.align = anchor::middle;
            out.add(cut_to(std::move(line), room.x + 10));
        }
        if (letters_.contains(id)) paint_badge(at + xy{room.x / 2 - 4, 4 - room.y / 2}, id, false);
    }

    /// The key to the colours, as far as they differ.
    void paint_cycles() {
        xy pen{margin, out.height + 16};
        for (int i = 0; i < lesser(count_of(cells_.cycles), 6); ++i) {
            label name = cut_to({.text = cells_.cycles[i], .size = 13, .fill = map::line_color}, 300);
            if (pen.x + name.width() + 30 > out.width - margin) pen = {margin, pen.y + 22};
            out.add(path{}.line(pen + xy{3, -4}, pen + xy{21, -4}), {.stroke = cycle_color(i), .width = 6});
            name.at = pen + xy{30, 0};
            pen.x += name.width() + 42;
            out.add(std::move(name));
        }
        out.height = pen.y + margin;
    }

    const dungeon::plan& plan_;
    const mission::plan<>& cells_;
    const dungeon::content& source_;
    std::map<int, int> letters_; ///< By the room of the key.
};

} // namespace detail

SEEDBED_FUNC picture plan_picture(const dungeon::plan& layout, const dungeon::content& source,
                                  std::string_view seed_text) {
    return std::move(detail::plan_painter(layout, source, seed_text).out);
}

} // namespace seedbed::draw
