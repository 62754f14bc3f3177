#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/draw/detail/map/sheet.hpp>
#include <seedbed/draw/mission.hpp>

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::draw {

namespace detail {

class mission_painter {
public:
    mission_painter(const mission::plan<>& rooms, const mission_options& options)
        : rooms_(rooms), options_(options), columns_(greater(options.columns, 1)), rows_(greater(options.rows, 1)),
          floors_(greater(options.floors, 1)) {
        for (int id = 0; id < rooms.node_ids() && floors_ == 1; ++id) {
            if (rooms.is_room(id)) rows_ = greater(rows_, cell_of(id) / columns_ + 1);
        }
        out = {greater(2 * margin + pitch.x * all_columns(), 640.0), top + pitch.y * rows_, map::paper, options.title};
        out.add(cut_to({.at = {margin, 36}, .text = options.heading, .size = 20, .fill = map::line_color, .bold = true},
                       out.width - 2 * margin));
        path grid_cells;
        for (int cell = 0; cell < columns_ * rows_ * floors_; ++cell)
            grid_cells.box(middle_of_cell(cell) - room * 0.5, room, 10);
        out.add(std::move(grid_cells), {.stroke = faded(map::line_color, 0.25), .dashes = {3, 5}});
        for_links([&](int id) { paint_link(id); });
        for_links([&](int id) { paint_sign(id); });
        for (int id = 0; id < rooms_.node_ids(); ++id) {
            if (rooms_.is_room(id)) paint_room(id);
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

    int cell_of(int node) const { return rooms_.node(node).cell >= 0 ? rooms_.node(node).cell : node; }
    int floor_of(int node) const { return cell_of(node) / (columns_ * rows_); }

    /// An empty column parts the floors.
    int all_columns() const { return (columns_ + 1) * floors_ - 1; }

    xy middle_of_cell(int cell) const {
        const int x = cell % columns_ + cell / (columns_ * rows_) * (columns_ + 1);
        return {out.width / 2 + pitch.x * (x + 0.5 - all_columns() / 2.0),
                top + pitch.y * (cell / columns_ % rows_ + 0.5)};
    }

    xy middle(int node) const { return middle_of_cell(cell_of(node)); }

    /// Visits the passages that stay on one floor.
    template <class Visit> void for_links(Visit visit) const {
        for (int id = 0; id < rooms_.edge_ids(); ++id) {
            if (rooms_.is_passage(id) && floor_of(rooms_.from(id)) == floor_of(rooms_.to(id))) visit(id);
        }
    }

    /// What leads from a room to another floor, if anything does.
    std::string_view stairs_in(int node) const {
        for (const auto link : rooms_.links(node)) {
            if (!rooms_.is_passage(link.edge) || floor_of(link.other) == floor_of(node)) continue;
            const bool is_top = floor_of(node) < floor_of(link.other);
            if (rooms_.edge(link.edge).kind() == mission::link_kind::valve) return is_top ? "chute" : "landing";
            return is_top ? "stairs down" : "stairs up";
        }
        return {};
    }

    void paint_link(int id) {
        const mission::passage& link = rooms_.edge(id);
        style paint{.stroke = cycle_color(link.cycle), .width = link.cycle >= 0 && link.cycle < floors_ ? 8.0 : 5.0};
        if (link.kind() == mission::link_kind::secret || link.kind() == mission::link_kind::window) {
            paint.width = 3;
            paint.dashes = {0, 6};
        }
        out.add(path{}.line(middle(rooms_.from(id)), middle(rooms_.to(id))), std::move(paint));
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
        const mission::passage& link = rooms_.edge(id);
        const xy at = between(middle(rooms_.from(id)), middle(rooms_.to(id)));
        const xy way = unit(middle(rooms_.to(id)) - middle(rooms_.from(id)));
        if (mission::is_locked(link.kind())) {
            const xy apart = across(way) * (link.second_key < 0 ? 0 : 11);
            paint_badge(at - apart, link.key, true);
            if (link.second_key >= 0) paint_badge(at + apart, link.second_key, true);
        } else if (link.kind() == mission::link_kind::valve) {
            out.add(path{}.place(path{}.polygon({{10, 0}, {-8, 11}, {-8, -11}}), at, way),
                    {map::line_color, map::paper, 1.5});
        }
        const bool plain = mission::is_locked(link.kind()) || link.kind() == mission::link_kind::path ||
                           link.kind() == mission::link_kind::valve;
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
        const mission::room& own = rooms_.node(id);
        const xy at = middle(id);
        const room_notes notes = options_.notes ? options_.notes(id) : room_notes{};
        out.add(path{}.box(at - room * 0.5, room, 10),
                {room_color(own.role()), map::line_color, notes.design.empty() ? 1.5 : 3});
        vector_of<label> lines{
            {.text = std::string(own.role()), .size = 13, .fill = map::line_color, .bold = own.role() != "room"}};
        const auto note = [&](std::string text, color paint) {
            if (!text.empty()) lines.push_back({.text = std::move(text), .size = 10.5, .fill = paint});
        };
        std::vector<std::string> stakes;
        if (own.danger > 1) stakes.push_back(concat("danger ", own.danger));
        if (own.traps > 0) stakes.emplace_back("traps");
        if (own.prize > 0) stakes.push_back(concat("prize ", own.prize));
        note(joined(stakes), lighter(map::line_color, 0.3));
        note(notes.key, rgb(0xb3261e));
        note(std::string(stairs_in(id)), rgb(0x5b47b8));
        note(notes.design, rgb(0x1f5fa8));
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
        for (int i = 0; i < lesser(count_of(rooms_.cycles), 6); ++i) {
            label name = cut_to({.text = rooms_.cycles[i], .size = 13, .fill = map::line_color}, 300);
            if (pen.x + name.width() + 30 > out.width - margin) pen = {margin, pen.y + 22};
            out.add(path{}.line(pen + xy{3, -4}, pen + xy{21, -4}), {.stroke = cycle_color(i), .width = 6});
            name.at = pen + xy{30, 0};
            pen.x += name.width() + 42;
            out.add(std::move(name));
        }
        out.height = pen.y + margin;
    }

    const mission::plan<>& rooms_;
    const mission_options& options_;
    int columns_;
    int rows_;
    int floors_;
    std::map<int, int> letters_; ///< By the room of the key.
};

} // namespace detail

SEEDBED_FUNC picture mission_picture(const mission::plan<>& rooms, const mission_options& options) {
    return std::move(detail::mission_painter(rooms, options).out);
}

} // namespace seedbed::draw
