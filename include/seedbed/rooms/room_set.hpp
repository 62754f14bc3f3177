#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/level/room.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/rooms/content.hpp>
#include <seedbed/rooms/detail/room_loader.hpp>
#include <seedbed/rooms/openings.hpp>
#include <seedbed/rooms/pool.hpp>
#include <seedbed/rooms/survey.hpp>
#include <seedbed/rooms/variant.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::rooms {

/// Templates that have been read, mirrored and surveyed, for tiles of any type. It never changes.
template <class Tile> class room_set {
public:
    /// Finds the openings of a room's tiles: `survey_from_above`, `survey_from_side`, or the game's own. The set
    /// keeps a copy.
    using survey = room_survey<Tile>;

    /// Refuses a template that is drawn wrongly or is not open as its kind requires. `section` begins messages.
    static result<room_set> make(room_book<Tile> book, const survey& finder, int edition = latest_edition,
                                 std::string_view section = "rooms") {
        result<room_book<Tile>> kept = for_edition(std::move(book), section, edition);
        if (!kept) return kept.error();
        if (lesser(kept->cell.x, kept->cell.y) < 1) return bad_input(section, ": a cell needs at least one tile");
        if (count_of(kept->themes) > most_themes) return bad_input(section, ": the limit is ", most_themes, " themes");
        if (!finder) return bad_input(section, ": there is no survey; give one, such as survey_from_above");
        sort_by_name(kept->templates);
        sort_by_name(kept->chunks);
        room_set made(*std::move(kept), finder);
        if (auto wrong = detail::room_loader<Tile>(made.store_, section).load()) return *wrong;
        return made;
    }

    point cell() const { return store_.book.cell; }
    const vector_of<room_kind>& kinds() const { return store_.book.kinds; }
    /// A book without themes has one, with everything in it.
    int theme_count() const { return store_.theme_count(); }
    /// In the order of their names, with the spare chunks last.
    const vector_of<room_template>& templates() const { return store_.book.templates; }
    const vector_of<chunk>& chunks() const { return store_.book.chunks; }

    /// Two for each template: as drawn, and mirrored if it may be.
    const vector_of<variant>& variants() const { return store_.templates.variants; }
    const variant& operator[](int id) const { return variants()[id]; }
    const room_template& template_of(int id) const { return templates()[(*this)[id].entry]; }

    /// The templates of a kind that a theme has.
    const pool& of_kind(int kind, int theme) const { return store_.pools[theme * count_of(kinds()) + kind]; }

    /// Writes a variant into `out` with its top left at `corner`, rolls its chances and fills its slots.
    /// Adds its marks to `marks`. Only chunks whose `debut` is at most `depth` are used, and those are added to
    /// `stamps`.
    void stamp(int id, int theme, seed from, grid<Tile>& out, point corner, std::vector<mark>& marks,
               const context& run = {}, int depth = 1, std::vector<stamped_template>* stamps = nullptr) const {
        stream source(from);
        depth = lesser(depth, detail::never - 1);
        const auto lay = [&](const detail::drawings<Tile>& all, int which, point where) {
            const prefab<Tile>& drawn = all.prefab_of(which);
            const int index = all.pose_of(which);
            drawn.stamp(index, where, source(), out);
            for (const mark& each : drawn[index].marks) marks.push_back({each.glyph, where + each.at});
        };
        const vector_of<pool>& pools = depth < store_.next_debut ? store_.early_chunk_pools : store_.chunk_pools;
        // Each part is laid after the next is picked, which leaves time to fetch it.
        const detail::drawings<Tile>* among = &store_.templates;
        int part = id;
        point at = corner;
        if (run.counting()) run.count_use("templates", template_of(id).name);
        for (const detail::chunk_slot& each : store_.slots_of[id]) {
            const pool& choice = pools[theme * count_of(store_.slot_glyphs) + each.kind];
            const int* const debuts = each.debuts.data();
            const int winner =
                choice.pick(seed::from_bits(source()), [=](int filler) { return debuts[filler] <= depth; });
            if (winner < 0) continue;
            lay(*std::exchange(among, &store_.chunks), std::exchange(part, winner),
                std::exchange(at, corner + each.at));
            const std::string& name = chunks()[winner >> 1].name;
            run.count_use("chunks", name);
            if (stamps == nullptr) continue;
            const variant& filler = store_.chunks.variants[winner];
            stamped_template& record = add_default(*stamps);
            record.name.append(name);
            record.bounds = {at.x, at.y, filler.size.x, filler.size.y};
            record.mirrored = filler.mirrored;
        }
        lay(*among, part, at);
    }

    /// A variant as it was surveyed: with the first outcome of each chance, and its slots blank.
    const grid<Tile>& plain_tiles(int id) const {
        return store_.templates.prefab_of(id).tiles(store_.templates.pose_of(id));
    }
    const vector_of<mark>& plain_marks(int id) const { return store_.templates.shape_of(id).marks; }

    /// What the set's survey finds in a room's tiles.
    openings openings_of(const grid<Tile>& tiles) const { return store_.openings_of(tiles); }

private:
    room_set(room_book<Tile> book, const survey& finder) : store_{std::move(book), finder} {}

    detail::room_store<Tile> store_;
};

} // namespace seedbed::rooms
