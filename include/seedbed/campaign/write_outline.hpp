#pragma once

#include <seedbed/campaign/adventure.hpp>
#include <seedbed/campaign/content.hpp>
#include <seedbed/campaign/detail/picks.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/dungeon/choose.hpp>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::campaign {

namespace detail {

inline constexpr std::string_view boss_tag = "boss";

inline int steps_of(const content& rules) { return greater(rules.levels - 1, 1); }

/// The value at a step, on the way from the first level's to the last's, rounded.
inline std::int64_t ramp(const content& rules, std::int64_t first, std::int64_t last, int step) {
    const int steps = steps_of(rules);
    return (first * (steps - step) + last * step + steps / 2) / steps;
}

/// The columns and rows at a step. They take turns to grow.
inline point grid_at(const content& rules, int step) {
    const auto sides =
        static_cast<int>(ramp(rules, std::int64_t{2} * rules.first_side, std::int64_t{2} * rules.last_side, step));
    return {sides - sides / 2, sides / 2};
}

/// The content that outlines are written from, indexed once.
struct sources {
    sources(content own, dungeon::shared_catalog dungeons)
        : rules(std::move(own)), parts(std::move(dungeons)), monsters(enemies(false), &spawn::creature::cost),
          bosses(enemies(true), &spawn::creature::cost), loot(parts->source.treasures, &dungeon::treasure_kind::tier),
          template_runners(runners_of(parts->source.templates)) {
        for (const auto& drawn : parts->stencils) {
            bool is_lair = false;
            for (const auto& each : drawn.poses[0].things) is_lair = is_lair || each.drawn.mark->tag == boss_tag;
            lairs.push_back(is_lair);
        }
    }

    std::vector<spawn::creature> enemies(bool as_bosses) const {
        std::vector<spawn::creature> list = parts->source.bestiary.enemies;
        std::erase_if(list, [&](const spawn::creature& each) { return is_listed(each.tags, boss_tag) != as_bosses; });
        return list;
    }

    content rules;
    dungeon::shared_catalog parts;
    ladder<spawn::creature> monsters;
    ladder<spawn::creature> bosses;
    ladder<dungeon::treasure_kind> loot;
    vector_of<runner> template_runners;
    vector_of<bool> lairs; ///< For each template, whether it has a place for a boss.
};

/// Writes the lines of one outline, in order.
class outliner {
public:
    outliner(const sources& from_content, seed from)
        : sources_(from_content), rules_(from_content.rules), all_(from_content.parts->source), seed_(from),
          themes_(from_content.parts->theme_runners, 4), patterns_(from_content.parts->pattern_runners, 7),
          templates_(from_content.template_runners, 10) {}

    line next() {
        const int step = written_++;
        const seed own = seed_.child(written_);
        const fixed_line given = fixed_for(written_);
        line out{written_, all_.usual_outline()};
        set_size(out, step);
        if (step % rules_.levels_per_theme == 0) {
            act_theme_ = all_.themes[themes_.pick(own.child("theme"), [](int) { return true; })].name;
        }
        dungeon::outline& brief = out.brief;
        if (!given.theme.empty()) brief.theme = given.theme;
        if (brief.theme.empty()) brief.theme = act_theme_;
        if (!given.pattern.empty()) brief.pattern = given.pattern;
        if (brief.pattern.empty()) set_pattern(brief, own.child("pattern"));
        if (!given.loot.empty()) brief.loot = given.loot;
        if (brief.loot.empty()) {
            const int rung = sources_.loot.rung_after_gentle_start(step, steps());
            brief.loot = sources_.loot.pick(brief.theme, rung, rules_.loot_per_level, own.child("loot"));
        }
        out.orders.monsters = given.monsters;
        if (given.monsters.empty()) {
            const int rung = sources_.monsters.rung_after_gentle_start(step, steps());
            out.orders.monsters =
                sources_.monsters.pick(brief.theme, rung, rules_.monsters_per_level, own.child("monsters"));
        }
        if (given.set_pieces) brief.set_pieces = *given.set_pieces;
        else add_set_pieces(out, given.monsters.empty(), own.child("set pieces"));
        return out;
    }

private:
    int steps() const { return steps_of(rules_); }

    fixed_line fixed_for(int number) const {
        const auto is_it = [&](const fixed_line& each) { return each.level == number; };
        const auto found = std::find_if(rules_.fixed.begin(), rules_.fixed.end(), is_it);
        return found == rules_.fixed.end() ? fixed_line{} : *found;
    }

    void set_size(line& out, int step) const {
        const point cells = grid_at(rules_, step);
        out.brief.columns = cells.x;
        out.brief.rows = cells.y;
        out.orders.traps = rules_.traps_per_cell.of(cells.x * cells.y);
        out.decor = rules_.decor_per_cell.of(cells.x * cells.y);
        const std::int64_t hundredths =
            ramp(rules_, rules_.first_difficulty.millionths(), rules_.last_difficulty.millionths(), step) / 10'000;
        out.orders.difficulty = decimal::from_millionths(hundredths * 10'000);
    }

    void set_pattern(dungeon::outline& brief, seed from) {
        const auto fits = [&](int i) { return dungeon::detail::fits(all_.patterns[i], brief); };
        const int index = patterns_.pick(from, fits);
        if (index >= 0) brief.pattern = all_.patterns[index].name;
    }

    /// A line is a promise, so it names only set pieces for rooms that the plan is sure to have.
    void add_set_pieces(line& out, bool may_add_boss, seed from) {
        const int cells = out.brief.columns * out.brief.rows;
        const int wanted =
            static_cast<int>(ramp(rules_, lesser(rules_.max_set_pieces, 1), rules_.max_set_pieces, out.number - 1));
        const bool ends_act = out.number % rules_.levels_per_theme == 0 || out.number == rules_.levels;
        const int last = count_of(out.brief.set_pieces) + wanted;
        if (ends_act && may_add_boss) add_boss(out, from.child("boss"));
        else add_piece(out.brief, "goal", false, last, from.child("goal"));
        for (int i = 0; i < lesser(wanted, cells / 12); ++i) add_piece(out.brief, "room", false, last, from.child(i));
    }

    void add_boss(line& out, seed from) {
        const int rung = sources_.bosses.even_rung(out.number - 1, steps());
        const std::vector<std::string> boss = sources_.bosses.pick(out.brief.theme, rung, 1, from);
        if (boss.empty() || !add_piece(out.brief, "goal", true, most_levels, from)) return;
        out.boss = boss[0];
        out.orders.monsters.push_back(out.boss);
    }

    /// Adds a template that suits a role, unless the line has `most` already.
    bool add_piece(dungeon::outline& brief, std::string_view role, bool lair, int most, seed from) {
        if (count_of(brief.set_pieces) >= most || (role == "goal" && goal_is_taken(brief))) return false;
        const int index = templates_.pick(from, [&](int i) {
            const dungeon::room_template& each = all_.templates[i];
            return sources_.lairs[i] == lair && each.min_count == 0 && each.max_count != 0 &&
                   is_listed(each.tags, role) && can_appear(each, brief.theme) &&
                   !is_listed(brief.set_pieces, each.name);
        });
        if (index >= 0) brief.set_pieces.push_back(all_.templates[index].name);
        return index >= 0;
    }

    /// Whether a template that must be placed anyway may need the one goal room.
    bool goal_is_taken(const dungeon::outline& brief) const {
        return std::any_of(all_.templates.begin(), all_.templates.end(), [&](const dungeon::room_template& each) {
            const bool required = (each.min_count > 0 && dungeon::detail::appears_in(each.themes, brief.theme)) ||
                                  is_listed(brief.set_pieces, each.name);
            return required && is_listed(each.tags, "goal");
        });
    }

    const sources& sources_;
    const content& rules_;
    const dungeon::content& all_;
    seed seed_;
    rotation themes_;
    rotation patterns_;
    rotation templates_;
    std::string act_theme_;
    int written_ = 0;
};

} // namespace detail

/// The stage that writes the outline: a line for every level, whichever are then built.
class write_outline {
public:
    /// `rules` are one edition's, as `for_edition` gives them.
    write_outline(content rules, dungeon::shared_catalog parts)
        : sources_(std::make_shared<detail::sources>(std::move(rules), std::move(parts))) {}

    adventure operator()(range wanted, seed from) const {
        adventure story{.wanted = wanted};
        story.outline.reserve(sources_->rules.levels);
        detail::outliner writer(*sources_, from);
        while (count_of(story.outline) < sources_->rules.levels) story.outline.push_back(writer.next());
        return story;
    }

private:
    std::shared_ptr<const detail::sources> sources_;
};

} // namespace seedbed::campaign
