#pragma once

#include <seedbed/collapse/detail/glyphs.hpp>
#include <seedbed/collapse/detail/tile_rules.hpp>
#include <seedbed/collapse/generate.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/level/legend.hpp>
#include <seedbed/pipeline/pipeline.hpp>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

namespace seedbed::collapse {

namespace detail {

/// The solver names settings without their section.
inline error in_section(error wrong) {
    if (wrong.code == error_code::bad_input || wrong.code == error_code::failed) wrong.message.insert(0, "collapse.");
    return wrong;
}

inline result<patterns> read_model(const content& given, palette& tiles) {
    vector_of<tile_kind> described;
    for (const tile_rule& each : given.tiles)
        described.push_back({.name = each.name, .glyph = each.glyph, .color = each.color});
    if (auto wrong = check_legend(described, tiles_path)) return *wrong;
    if (std::ranges::any_of(given.tiles, &tile_rule::has_rules)) {
        for (const tile_rule& each : given.tiles) tiles.describe(tiles.add(each.glyph), each);
        return patterns_of(given.tiles);
    }
    const result<grid<int>> sample = read_sample(given.sample, tiles);
    if (!sample) return sample.error();
    for (const tile_rule& each : given.tiles) {
        if (each.weight != decimal{1}) {
            return bad_input(entry_path(tiles_path, each.name),
                             ".weight: the sample gives the odds; draw the tile more or less often there");
        }
        const int number = tiles.number_of(each.glyph);
        if (number < 0) return bad_input(entry_path(tiles_path, each.name), ".glyph: ", tiles.lacks(each.glyph));
        tiles.describe(number, each);
    }
    result<patterns> learnt = learn_patterns(*sample, {given.window, given.rotate, given.mirror, given.wrap_sample});
    return learnt ? learnt : in_section(learnt.error());
}

/// Until the proof, each way holds only its two ends.
struct fill_map {
    patterns model;
    std::shared_ptr<const map> blank; ///< With all but the tiles and the ways.

    result<map> operator()(const job& wanted, seed from, context& run) const {
        result<solution> made = solve(model, wanted, from, run);
        if (!made) return in_section(made.error());
        map out = *blank;
        out.tiles = std::move(made->tiles);
        out.repairs = made->repairs;
        for (int number = 0; number < count_of(out.legend); ++number)
            out.legend[number].walk = is_listed(wanted.walkable, number);
        for (int stop = 1; stop < count_of(wanted.joined); ++stop)
            out.ways.push_back({wanted.joined[0], wanted.joined[stop]});
        return out;
    }
};

/// Walks the final tiles, so that a game's own stage before it cannot break a way unseen.
struct prove_ways {
    result<map> operator()(map made, seed /*from*/, context& run) const {
        if (made.ways.empty()) return made;
        const auto is_known = [&](int tile) { return tile >= 0 && tile < count_of(made.legend); };
        const auto has_ends = [&](const vector_of<point>& way) {
            return !way.empty() && way.front() == made.ways[0].front() && made.tiles.contains(way.front()) &&
                   made.tiles.contains(way.back());
        };
        if (!std::ranges::all_of(made.tiles.tiles(), is_known) || !std::ranges::all_of(made.ways, has_ends))
            return bad_input("the map has a tile that is not in its legend, or a way whose ends are not on it");
        if (auto over = run.spend(std::int64_t{8} * count_of(made.tiles.tiles()))) return *over;
        const point start = made.ways[0].front();
        const path_tree<int> reach = fewest_steps(made.tiles, start, [&](int tile) { return made.legend[tile].walk; });
        for (vector_of<point>& way : made.ways) {
            const point end = way.back();
            if (!made.kind_at(start).walk || !reach.reached(made.tiles.index_of(end)))
                return failure("there is no walkable way from ", start.x, ',', start.y, " to ", end.x, ',', end.y);
            way.clear();
            for (const int place : reach.path_to(made.tiles.index_of(end))) way.push_back(made.tiles.point_at(place));
        }
        return made;
    }
};

} // namespace detail

SEEDBED_FUNC rooms::named_glyphs sample_glyphs(const content& given) {
    rooms::named_glyphs glyphs;
    glyphs.add_entries(given.tiles);
    detail::palette drawn;
    if (std::ranges::none_of(given.tiles, &tile_rule::has_rules) && detail::read_sample(given.sample, drawn))
        glyphs.add_entries(drawn.legend);
    return glyphs;
}

SEEDBED_FUNC rooms::named_glyphs pin_glyphs(const content& given) {
    rooms::named_glyphs glyphs = sample_glyphs(given);
    for (const wildcard& each : given.wildcards) glyphs.add(each.glyph, concat("any of ", each.tiles));
    glyphs.add(" ", "left free");
    return glyphs;
}

SEEDBED_FUNC result<generator> make(content given, int edition) {
    result<content> kept = for_edition(std::move(given), "collapse", edition);
    if (!kept) return kept.error();
    if (!kept->tiled.empty())
        return bad_input("collapse.tiled: the file was not read; load this content through io::content_set");
    sort_by_name(kept->tiles);
    detail::palette tiles;
    const result<patterns> model = detail::read_model(*kept, tiles);
    if (!model) return model.error();
    result<job> wanted = detail::read_job(*kept, tiles);
    if (!wanted) return wanted.error();
    if (auto wrong = check_job(*model, *wanted)) return detail::in_section(*wrong);
    map blank{.legend = tiles.legend, .gids = vector_of<std::int64_t>(tiles.legend.size()), .art = kept->art};
    for (const tile_rule& each : kept->tiles) blank.gids[tiles.number_of(each.glyph)] = each.gid;
    const detail::fill_map stage{*model, std::make_shared<const map>(std::move(blank))};
    return generator(*std::move(wanted),
                     pipeline<job>{}.then("tiles", stage, {.attempts = 4}).then("proof", detail::prove_ways{}));
}

} // namespace seedbed::collapse
