#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/core/spelling.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/rooms/content.hpp>
#include <seedbed/rooms/openings.hpp>
#include <seedbed/rooms/pool.hpp>
#include <seedbed/rooms/stencil.hpp>
#include <seedbed/rooms/variant.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::rooms {

/// Templates that have been read, mirrored and surveyed, for tiles of any type. It never changes.
template <class Tile> class room_set {
public:
    /// Finds the openings of a room's tiles: `survey_from_above`, `survey_from_side`, or the game's own.
    using survey = std::function<openings(const grid<Tile>&)>;

    /// Refuses a template that is drawn wrongly or is not open as its kind requires. `section` begins messages.
    static result<room_set> make(room_book<Tile> book, const survey& openings_of, int edition = latest_edition,
                                 std::string_view section = "rooms") {
        result<room_book<Tile>> kept = for_edition(std::move(book), section, edition);
        if (!kept) return kept.error();
        if (lesser(kept->cell.x, kept->cell.y) < 1) return bad_input(section, ": a cell needs at least one tile");
        if (count_of(kept->themes) > most_themes) return bad_input(section, ": the limit is ", most_themes, " themes");
        sort_by_name(kept->templates);
        sort_by_name(kept->chunks);
        auto glyphs = detail::glyph_table<Tile>::make(*kept, section);
        if (!glyphs) return glyphs.error();
        room_set made(*std::move(kept), *std::move(glyphs));
        if (auto wrong = made.load(openings_of, section)) return *wrong;
        return made;
    }

    point cell() const { return book_.cell; }
    const std::vector<room_kind>& kinds() const { return book_.kinds; }
    /// A book without themes has one, with everything in it.
    int theme_count() const { return greater(count_of(book_.themes), 1); }
    /// In the order of their names.
    const std::vector<room_template>& templates() const { return book_.templates; }
    const std::vector<chunk>& chunks() const { return book_.chunks; }

    /// Two for each template: as drawn, and mirrored if it may be.
    const std::vector<variant>& variants() const { return rooms_.variants; }
    const variant& operator[](int id) const { return rooms_.variants[id]; }
    const room_template& template_of(int id) const { return book_.templates[(*this)[id].entry]; }

    /// The templates of a kind that a theme has.
    const pool& of_kind(int kind, int theme) const { return pools_[theme * count_of(kinds()) + kind]; }

    /// Writes a variant into `out` with its top left at `corner`, rolls its chances and fills its slots.
    /// Adds its marks to `marks`.
    void stamp(int id, int theme, seed from, grid<Tile>& out, point corner, std::vector<mark>& marks,
               const context& run = {}) const {
        stream source(from);
        const auto print = [&](const detail::stencil<Tile>& what, point where) {
            // The top of an odd random number times a key is as good as a draw, and equal keys share their luck.
            const auto outcome = [luck = source() | 1](std::uint64_t key, std::uint64_t count) {
                return static_cast<std::size_t>((luck * key >> 32) * count >> 32);
            };
            glyphs_.print(what, out, where, outcome);
            for (const mark& each : what.marks) marks.push_back({each.glyph, where + each.at});
        };
        // Each part is printed after the next is picked, which leaves time to fetch it.
        const detail::stencil<Tile>* part = &rooms_.stencils[id];
        point at = corner;
        if (run.counting()) run.count_use("templates", template_of(id).name);
        for (const chunk_slot& each : slots_of_[id]) {
            const pool& choice = chunk_pools_[slot(theme) * slots_.size() + each.kind];
            const std::uint8_t* const suits = each.suits.data();
            const int winner = choice.pick(seed::from_bits(source()), [=](int filler) { return suits[filler] != 0; });
            if (winner < 0) continue;
            print(*std::exchange(part, &chunks_.stencils[winner]), std::exchange(at, corner + each.at));
            if (run.counting()) run.count_use("chunks", book_.chunks[winner / 2].name);
        }
        print(*part, at);
    }

private:
    struct shelf {
        vector_of<variant> variants;
        vector_of<detail::stencil<Tile>> stencils;
    };

    struct chunk_slot {
        point at;
        std::size_t kind;              ///< Its place in `slots_`.
        vector_of<std::uint8_t> suits; ///< For each variant of a chunk.
    };

    room_set(room_book<Tile> book, detail::glyph_table<Tile> glyphs)
        : book_(std::move(book)), glyphs_(std::move(glyphs)) {}

    fault load(const survey& openings_of, std::string_view section) {
        const auto path_of = [&](int i) { return entry_path(concat(section, ".templates"), templates()[i].name); };
        for (int i = 0; i < count_of(chunks()); ++i) {
            const std::string path = entry_path(concat(section, ".chunks"), chunks()[i].name);
            if (auto wrong = shelve(chunks()[i], i, chunks_, path)) return wrong;
            if (!is_listed(slots_, chunks()[i].slot[0])) slots_ += chunks()[i].slot;
        }
        for (int i = 0; i < count_of(templates()); ++i) {
            if (auto wrong = shelve(templates()[i], i, rooms_, path_of(i))) return wrong;
        }
        if (survey_work() > most_surveyed_tiles) {
            return bad_input(section, ": trying every chunk in every slot means playing over ", most_surveyed_tiles,
                             " tiles; use fewer chunks for each slot, or fewer slots");
        }
        slots_of_.resize(variants().size());
        vector_of<bool> unfit_ones(templates().size());
        fault first_unfit;
        for (int id = 0; id < count_of(variants()); ++id) {
            const std::string path = path_of((*this)[id].entry);
            if (auto wrong = measure(id, path)) return wrong;
            fault unfit = cross(id, openings_of, path);
            if (unfit) unfit_ones[id / 2] = true;
            if (!first_unfit) first_unfit = std::move(unfit);
        }
        if (first_unfit && !book_.skip_unfit) return bad_input(first_unfit->message, other_unfit(unfit_ones));
        fill_pools(unfit_ones);
        return {};
    }

    /// Names the unfit templates after the first, so that a change of hero shows its whole cost in one run.
    std::string other_unfit(const std::vector<bool>& unfit) const {
        constexpr int most_named = 50;
        vector_of<std::string> names;
        for (std::size_t i = 0; i < unfit.size(); ++i) {
            if (unfit[i]) names.push_back(concat('"', templates()[i].name, '"'));
        }
        names.erase(names.begin());
        const int count = count_of(names);
        names.resize(lesser(count, most_named));
        if (count == 0) return {};
        return concat(". Nor can ", count, " more be crossed: ", joined(names), count > most_named ? "..." : "");
    }

    std::int64_t survey_work() const {
        array_of<std::int64_t, 128> fillers{};
        for (const variant& each : chunks_.variants) ++fillers[chunks()[each.entry].slot[0]];
        std::int64_t tiles = 0;
        for (const detail::stencil<Tile>& room : rooms_.stencils) {
            for (const mark& place : room.slots) tiles += fillers[place.glyph] * count_of(room.tiles.tiles());
        }
        return tiles;
    }

    void fill_pools(const std::vector<bool>& left_out) {
        for (int theme = 0; theme < theme_count(); ++theme) {
            const auto in_theme = [&](const shelf& of, int entry) {
                return (of.variants[2 * entry].themes >> theme & 1) != 0;
            };
            for (int kind = 0; kind < count_of(kinds()); ++kind) {
                pools_.push_back(pool::among(templates(), [&](int i) {
                    return (*this)[2 * i].kind == kind && in_theme(rooms_, i) && !left_out[i];
                }));
            }
            for (const char glyph : slots_) {
                chunk_pools_.push_back(
                    pool::among(chunks(), [&](int i) { return chunks()[i].slot[0] == glyph && in_theme(chunks_, i); }));
            }
        }
    }

    /// Adds the two variants of a template or a chunk.
    template <class Entry> fault shelve(const Entry& entry, int index, shelf& onto, std::string_view path) const {
        const result<std::uint64_t> themes = theme_bits(entry.themes, book_.themes, path);
        if (!themes) return themes.error();
        const result<grid<char>> drawing = read_drawing(entry.rows, glyphs_.in_templates(), path);
        if (!drawing) return drawing.error();
        if (drawing->width() > longest_side) {
            return bad_input(path, ": row 1 has ", drawing->width(), " glyphs; the limit is ", longest_side);
        }
        for (const grid<char>& glyphs : {*drawing, entry.mirror ? mirrored(*drawing) : *drawing}) {
            result<detail::stencil<Tile>> cut = glyphs_.cut(glyphs, path);
            if (!cut) return cut.error();
            onto.variants.push_back({index, {glyphs.width(), glyphs.height()}, *themes});
            onto.stencils.push_back(*std::move(cut));
        }
        return {};
    }

    fault measure(int id, std::string_view path) {
        variant& room = rooms_.variants[id];
        const std::string& kind = template_of(id).kind;
        room.kind = index_named(kinds(), kind);
        if (room.kind < 0) return no_such(names_in(kinds()), kind, "kind", path);
        if (room.size.x % cell().x == 0 && room.size.y % cell().y == 0) return {};
        return bad_input(path, ": has ", room.size.y, " rows of ", room.size.x, " glyphs; draw whole cells of ",
                         cell().y, " rows of ", cell().x);
    }

    /// What is open both when every chance gives its first tile and when every one gives its last.
    openings survey_with(int id, const detail::stencil<Tile>* filler, point at, const survey& openings_of) const {
        const detail::stencil<Tile>& room = rooms_.stencils[id];
        grid<Tile> tiles = room.tiles;
        const auto reading = [&](bool last) {
            const auto outcome = [&](std::uint64_t, std::size_t count) { return last ? count - 1 : 0; };
            glyphs_.print(room, tiles, {}, outcome);
            if (filler != nullptr) glyphs_.print(*filler, tiles, at, outcome);
            return openings_of(tiles);
        };
        openings both = reading(false);
        if (room.chances.empty() && (filler == nullptr || filler->chances.empty())) return both;
        const openings last = reading(true);
        for (const direction side : directions) both[side] &= last[side];
        both.dead_ends += last.dead_ends;
        return both;
    }

    /// Finds a variant's openings, and for each slot the chunks that keep them.
    fault cross(int id, const survey& openings_of, std::string_view path) {
        variant& room = rooms_.variants[id];
        const openings blank = survey_with(id, nullptr, {}, openings_of);
        const auto promise = [&](const openings& open) {
            room.open = open;
            room.sides = open.sides();
            fault closed = detail::closed_side(kinds()[room.kind], room, path);
            return closed ? closed : find_fillers(id, openings_of, path);
        };
        fault unfit = promise(blank);
        // A side that the kind can do without may be open only while the slots are blank, as for a long jumper.
        for (const direction side : directions) {
            if (!unfit || blank[side] == 0) continue;
            openings fewer = blank;
            fewer[side] = 0;
            if (!promise(fewer)) return {};
        }
        return unfit;
    }

    fault find_fillers(int id, const survey& openings_of, std::string_view path) {
        const variant& room = (*this)[id];
        slots_of_[id].clear();
        for (const mark& place : rooms_.stencils[id].slots) {
            std::vector<std::uint8_t> suits(chunks_.variants.size());
            for (std::size_t i = 0; i < chunks_.variants.size(); ++i) {
                const variant& filler = chunks_.variants[i];
                if (chunks()[filler.entry].slot[0] != place.glyph || (filler.themes & room.themes) == 0) continue;
                const openings with = survey_with(id, &chunks_.stencils[i], place.at, openings_of);
                const auto kept = [&](direction side) {
                    return room.open[side] == 0 || (room.open[side] & with[side]) != 0;
                };
                const bool keeps_all = std::all_of(directions.begin(), directions.end(), kept);
                suits[i] = keeps_all && with.dead_ends <= room.open.dead_ends ? 1 : 0;
            }
            slots_of_[id].push_back({place.at, slots_.find(place.glyph), suits});
            if (is_listed(suits, 1)) continue;
            return bad_input(path, ": every chunk for the slot '", place.glyph, "' in row ", place.at.y + 1,
                             " blocks the room or traps the hero; move the slot, add a chunk, or set skip_unfit");
        }
        return {};
    }

    room_book<Tile> book_;
    detail::glyph_table<Tile> glyphs_;
    shelf rooms_;
    shelf chunks_;
    vector_of<std::vector<chunk_slot>> slots_of_; ///< For each variant.
    std::string slots_;                           ///< The glyph of each kind of slot.
    vector_of<pool> pools_;                       ///< For each theme and kind of room.
    vector_of<pool> chunk_pools_;                 ///< For each theme and kind of slot.
};

} // namespace seedbed::rooms
