#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/draw/detail/map/ground.hpp>
#include <seedbed/draw/detail/map/plan.hpp>
#include <seedbed/draw/detail/map/routes.hpp>
#include <seedbed/draw/detail/map/things.hpp>
#include <seedbed/draw/level_colors.hpp>
#include <seedbed/draw/map_options.hpp>
#include <seedbed/level/level.hpp>

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::draw::detail::map {

/// The column beside a map that says what is on it. It lists only what the level has.
class legend {
public:
    static constexpr double least_width = 16;

    legend(const sheet& page, const level& whole, const lock_marks& marks)
        : page_(page), whole_(&whole), marks_(&marks) {
        for (int number = 0; number < whole.floor_count(); ++number) {
            const level& floor = whole.floor(number);
            const boss_spots bosses(floor);
            for (const entity& thing : floor.entities) things_.push_back({thing, floor, bosses.has(thing)});
        }
    }

    /// Paints it from the origin down, and returns its size.
    xy paint(const map_options& options) {
        paint_title(options);
        paint_pattern();
        paint_routes(options.cycle);
        paint_locks();
        paint_signs();
        paint_ground_signs();
        paint_enemies();
        return {width_, y_};
    }

private:
    static constexpr double line_height = 1.45;
    static constexpr double text_size = 0.78;

    struct placed {
        const entity& thing;
        const level& floor;
        bool is_boss;
    };

    static std::string capitalised(std::string_view text) {
        std::string out(text);
        if (!out.empty()) out[0] = ascii_upper(out[0]);
        return out;
    }

    void write(label text) {
        // Cut between characters, so that a long name cannot make a huge picture.
        std::size_t end = 48;
        while (end < text.text.size() && continues_character(text.text[end])) ++end;
        if (end < text.text.size()) text.text.replace(end, std::string::npos, "...");
        text.face = typeface::serif;
        width_ = greater(width_, text.at.x + text.width() * 0.9);
        page_.add(std::move(text));
    }

    void paint_title(const map_options& options) {
        const std::string& name = !options.name.empty()   ? options.name
                                  : whole_->theme.empty() ? options.title
                                                          : whole_->theme;
        write({.at = {0, 1.8},
               .text = capitalised(name),
               .size = name.size() > 12 ? 1.5 : 2.1,
               .fill = line_color,
               .bold = true});
        y_ = 2.7;
        const auto note = [&](std::string_view text) {
            write({.at = {0, y_ + 0.6}, .text = capitalised(text), .size = 0.85, .fill = line_color, .italic = true});
            y_ += 1.2;
        };
        note(concat(options.title, ", seed ", options.seed_text));
        for (const std::string& line : options.notes) note(line);
        const auto goal =
            std::ranges::find_if(things_, [](placed each) { return each.thing.role == entity_role::goal; });
        if (options.notes.empty() && goal != things_.end() && !goal->thing.kind.empty())
            note("The prize: " + goal->thing.kind);
    }

    void heading(const std::string& text) {
        y_ += 1.3;
        write({.at = {0, y_}, .text = text, .size = 0.88, .fill = rgb(0x7c3226), .bold = true});
        page_.add(path{}.line({0, y_ + 0.42}, {least_width, y_ + 0.42}),
                  {.stroke = faded(line_color, 0.5), .width = 0.04});
        y_ += 0.75;
        column_ = 0;
    }

    /// Writes a line, or half of one, and returns the place for its sign.
    xy entry(const std::string& text, bool half = false, double indent = 2) {
        const bool second = half && column_ == 1;
        if (!second) y_ += line_height;
        column_ = half && !second ? 1 : 0;
        const xy at{second ? least_width / 2 : 0, y_ - line_height / 2};
        write({.at = at + xy{indent, 0.26}, .text = text, .size = text_size, .fill = line_color});
        return at + xy{0.8, 0};
    }

    void paint_pattern() {
        if (whole_->cycles.empty() || whole_->floor_count() > 1) return;
        heading(capitalised(whole_->cycles.front()));
        y_ += paint_plan(page_.moved({0, y_}), *whole_, *marks_, {least_width, 12});
    }

    /// The enemies, the most numerous first.
    void paint_enemies() {
        constexpr std::size_t most_listed = 10;
        std::map<std::string, int> counts;
        for (const auto& [thing, floor, is_boss] : things_) {
            if ((thing.role == entity_role::enemy || is_friend(floor, thing)) && !thing.kind.empty())
                ++counts[thing.kind];
        }
        std::vector<std::pair<int, std::string>> ranked;
        ranked.reserve(counts.size());
        for (const auto& [name, count] : counts) ranked.emplace_back(-count, name);
        std::sort(ranked.begin(), ranked.end());
        ranked.resize(lesser(ranked.size(), most_listed));
        if (!ranked.empty()) heading("Who lives here");
        for (const auto& [count, name] : ranked) {
            const xy at = entry(name, name.size() <= 12, 1.6);
            write({.at = at + xy{0.35, 0.26},
                   .text = concat(-count),
                   .size = text_size,
                   .fill = line_color,
                   .align = anchor::end,
                   .bold = true});
        }
    }

    void paint_routes(bool with_cycle) {
        const auto sample = [&](const std::string& text, const style& pen) {
            const xy at = entry(text, true);
            page_.add(path{}.line(at - xy{0.65 - pen.width / 2, 0}, at + xy{0.75 - pen.width / 2, 0}), pen);
        };
        const bool patrolled = std::ranges::any_of(things_, [](placed each) { return each.thing.route.size() > 1; });
        if (whole_->walk.empty() && whole_->cycles.empty() && !patrolled) return;
        heading(whole_->walk.empty() ? "Routes" : concat("Won in ", whole_->walk.size() - 1, " steps"));
        if (!whole_->walk.empty()) sample("to the goal", way_in_style());
        if (!whole_->walk.empty() && whole_->round_trip) sample("and back", way_out_style());
        if (with_cycle && !whole_->cycles.empty()) sample("major cycle", cycle_style());
        if (patrolled) sample("patrol", patrol_style());
    }

    std::string number_of(const level& floor) const {
        return whole_->floor_count() == 1 ? "" : concat(" (floor ", floor.floor_number, ')');
    }

    /// The name of the first thing that a mark's key or lever opens.
    std::string opened_by(const lock_mark& mark) const {
        for (const auto& [thing, floor, is_boss] : things_) {
            const bool is_lock = thing.role == entity_role::door || thing.role == entity_role::gate;
            if (is_lock && is_listed(marks_->all_of(thing), &mark))
                return concat(thing.kind.empty() ? name_of(thing.role) : thing.kind, number_of(floor));
        }
        for (int number = 0; number < whole_->floor_count(); ++number) {
            const level& floor = whole_->floor(number);
            for (const passage& way : floor.passages) {
                if (floor.tiles.contains(way.at) && is_listed(floor.kind_at(way.at).needs, mark.id))
                    return floor.kind_at(way.at).name + number_of(floor);
            }
        }
        for (const tile_kind& kind : whole_->legend) {
            if (is_listed(kind.needs, mark.id)) return kind.name;
        }
        return "nothing";
    }

    void paint_locks() {
        constexpr std::size_t most_listed = 26;
        std::vector<const lock_mark*> listed;
        for (const auto& [thing, floor, is_boss] : things_) {
            const lock_mark* mark = marks_->find(thing);
            if (thing.role != entity_role::key && thing.role != entity_role::lever) continue;
            if (listed.size() == most_listed || is_listed(listed, mark)) continue;
            if (listed.empty()) heading("What opens what");
            listed.push_back(mark);
            const std::string& name = thing.kind.empty() ? thing.id : thing.kind;
            const xy at = entry(concat(name, number_of(floor), ": ", opened_by(*mark)), false, 3.2);
            paint_badge(page_, mark->letter, mark->paint, at - xy{0.25, 0});
            stamp how = stamp_for(floor, thing, *marks_);
            how.size = 1.15;
            paint_icon(page_, how, at + xy{1.25, 0});
        }
    }

    void paint_signs() {
        // Locks are shown in grey, since their colours are those of their keys.
        std::map<std::pair<entity_role, std::string_view>, stamp> signs;
        const lock_marks no_marks(level{});
        for (const auto& [thing, floor, is_boss] : things_) {
            const entity_role role = is_door(floor, thing) ? entity_role::door : thing.role;
            if (is_friend(floor, thing)) signs.emplace(std::pair(role, "friend"), friend_stamp());
            if (role == entity_role::key || role == entity_role::lever || role == entity_role::prop) continue;
            stamp how = stamp_for(
                *whole_, {.role = role, .kind = is_sought(thing) ? thing.kind : "", .open_when = thing.open_when},
                no_marks);
            std::string_view meaning = role == entity_role::valve    ? "one way"
                                       : role == entity_role::secret ? "secret door"
                                                                     : name_of(role);
            if (role == entity_role::gate) meaning = thing.open_when ? "shut gate" : "open gate";
            if (role == entity_role::door && choice_for(floor, thing.kind) == picture_icon::guardian) {
                meaning = "guardian";
                how = {.shape = &map_icon("guardian"), .own = rgb(0x808080)};
            } else if (!thing.needs.empty()) {
                meaning = "locked door";
                how = {.shape = &map_icon("lock"), .own = rgb(0x808080)};
            } else if (is_boss) {
                meaning = "boss";
                how = boss_stamp();
            } else if (role == entity_role::portal) {
                meaning = thing.kind.empty() ? meaning : thing.kind;
                how = stamp_for(floor, thing, *marks_);
            }
            how.size = lesser(how.size, 1.05);
            signs.emplace(std::pair(role, meaning), how);
        }
        heading("Signs");
        for (const auto& [sign, how] : signs)
            paint_entity(page_, {.role = sign.first}, how, entry(std::string(sign.second), true));
    }

    void paint_ground_signs() {
        const tile_mask one(1, 1, 1);
        vector_of<std::string> listed;
        for (int number = 0; number < whole_->floor_count(); ++number) {
            const level& floor = whole_->floor(number);
            for (int id = 0; id < count_of(floor.legend); ++id) {
                const tile_kind& kind = floor.legend[id];
                if ((!is_cover(kind) && kind.look != tile_look::bars) || !is_listed(floor.tiles.tiles(), id)) continue;
                if (number > 0 && is_listed(listed, kind.name)) continue;
                const xy at = entry(listed.emplace_back(kind.name), kind.name.size() <= 12);
                if (is_cover(kind)) paint_kind(page_.moved(at - xy{0.5, 0.5}), kind, one, {}, one);
                else paint_icon(page_, {.shape = &map_icon("bars"), .way = {0, 1}}, at);
            }
        }
    }

    sheet page_;
    const level* whole_;
    const lock_marks* marks_;
    std::vector<placed> things_; ///< Of all floors.
    double y_ = 0;
    double width_ = least_width;
    int column_ = 0;
};

} // namespace seedbed::draw::detail::map
