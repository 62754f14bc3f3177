#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/rooms/detail/book_palette.hpp>
#include <seedbed/rooms/detail/room_store.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::rooms::detail {

/// Reads and surveys the book of a store, and fills the rest of it.
template <class Tile> class room_loader {
public:
    room_loader(room_store<Tile>& store, std::string_view section)
        : store_(store), book_(store.book), section_(section) {}

    fault load() {
        if (auto wrong = read_all()) return wrong;
        if (survey_work() > most_surveyed_tiles) {
            return bad_input(section_, ": trying every chunk in every slot means playing over ", most_surveyed_tiles,
                             " tiles; use fewer chunks for each slot, or fewer slots");
        }
        store_.slots_of.resize(store_.templates.variants.size());
        vector_of<bool> unfit_ones(book_.templates.size());
        fault first_unfit;
        for (int id = 0; id < count_of(store_.slots_of); ++id) {
            const std::string path = path_of(book_.templates[id / 2]);
            if (auto wrong = measure(id, path)) return wrong;
            fault unfit = cross(id, path);
            if (unfit) unfit_ones[id / 2] = true;
            if (!first_unfit) first_unfit = std::move(unfit);
        }
        if (first_unfit && !book_.skip_unfit) return bad_input(first_unfit->message, other_unfit(unfit_ones));
        fill_pools(unfit_ones);
        return {};
    }

private:
    std::string path_of(const room_template& entry) const {
        return entry_path(concat(section_, ".templates"), entry.name);
    }

    fault read_all() {
        const result<palette<Tile>> in_chunks = chunk_palette(book_, section_);
        if (!in_chunks) return in_chunks.error();
        glyphs_ = *in_chunks;
        for (const chunk& each : book_.chunks) {
            const std::string path = entry_path(concat(section_, ".chunks"), each.name);
            if (auto wrong = read(each, *in_chunks, store_.chunks, path)) return wrong;
            if (auto wrong = add_slot(glyphs_, each, store_.chunks.variants.back().size, book_.blank, path))
                return wrong;
            if (!is_listed(store_.slot_glyphs, each.slot[0])) store_.slot_glyphs += each.slot;
        }
        for (const room_template& each : book_.templates) {
            if (auto wrong = read(each, glyphs_, store_.templates, path_of(each))) return wrong;
        }
        return {};
    }

    /// Adds a template or a chunk, and its two variants.
    template <class Entry>
    fault read(const Entry& entry, const palette<Tile>& glyphs, drawings<Tile>& into, std::string_view path) const {
        const result<std::uint64_t> themes = theme_bits(entry.themes, book_.themes, path);
        if (!themes) return themes.error();
        const prefab_rules rules{false, entry.mirror, longest_side, surroundings::unknown};
        result<prefab<Tile>> drawn = prefab<Tile>::read(entry.rows, glyphs, rules, path);
        if (!drawn) return drawn.error();
        for (const bool mirrored : {false, entry.mirror}) {
            into.variants.push_back({count_of(into.prefabs), mirrored, (*drawn)[0].size(), *themes});
        }
        into.prefabs.push_back(*std::move(drawn));
        return {};
    }

    /// Names the unfit templates after the first, so that a change of hero shows its whole cost in one run.
    std::string other_unfit(const std::vector<bool>& unfit) const {
        constexpr int most_named = 50;
        vector_of<std::string> names;
        for (std::size_t i = 0; i < unfit.size(); ++i) {
            if (unfit[i]) names.push_back(concat('"', book_.templates[i].name, '"'));
        }
        names.erase(names.begin());
        const int count = count_of(names);
        names.resize(lesser(count, most_named));
        if (count == 0) return {};
        return concat(". Nor can ", count, " more be crossed: ", joined(names), count > most_named ? "..." : "");
    }

    std::int64_t survey_work() const {
        array_of<std::int64_t, 128> fillers{};
        for (const chunk& each : book_.chunks) fillers[int{each.slot[0]}] += 2;
        std::int64_t tiles = 0;
        for (const prefab<Tile>& room : store_.templates.prefabs) {
            for (const mark& place : room[0].slots)
                tiles += 2 * fillers[int{place.glyph}] * count_of(room.tiles(0).tiles());
        }
        return tiles;
    }

    void fill_pools(const vector_of<bool>& left_out) {
        for (int theme = 0; theme < store_.theme_count(); ++theme) {
            const auto in_theme = [&](const drawings<Tile>& of, int entry) {
                return (of.variants[2 * entry].themes >> theme & 1) != 0;
            };
            for (const room_kind& kind : book_.kinds) {
                store_.pools.push_back(pool::among(book_.templates, [&](int i) {
                    return book_.templates[i].kind == kind.name && in_theme(store_.templates, i) && !left_out[i];
                }));
            }
            for (const char glyph : store_.slot_glyphs) {
                store_.chunk_pools.push_back(pool::among(book_.chunks, [&](int i) {
                    return book_.chunks[i].slot[0] == glyph && in_theme(store_.chunks, i);
                }));
            }
        }
    }

    fault measure(int id, std::string_view path) {
        variant& room = store_.templates.variants[id];
        const std::string& kind = book_.templates[room.entry].kind;
        room.kind = index_named(book_.kinds, kind);
        if (room.kind < 0) return no_such(names_in(book_.kinds), kind, "kind", path);
        if (room.size.x % book_.cell.x == 0 && room.size.y % book_.cell.y == 0) return {};
        return bad_input(path, ": has ", room.size.y, " rows of ", room.size.x, " glyphs; draw whole cells of ",
                         book_.cell.y, " rows of ", book_.cell.x);
    }

    /// Stamps a variant with the first outcome of every chance, or the last.
    void lay(const drawings<Tile>& from, int id, point corner, bool last, grid<Tile>& out) const {
        from.prefab_of(id).stamp(from.pose_of(id), corner, 0, out);
        for (const chance& each : from.shape_of(id).chances) {
            out[corner + each.at] = glyphs_.tiles()[last ? each.first + each.count - 1 : each.first];
        }
    }

    /// What is open with a chunk's variant, or -1, at `at`: both with the first outcomes and with the last.
    openings survey_with(int id, int filler, point at) const {
        const pose& shape = store_.templates.shape_of(id);
        grid<Tile> tiles(shape.size().x, shape.size().y);
        const auto reading = [&](bool last) {
            lay(store_.templates, id, {}, last, tiles);
            if (filler >= 0) lay(store_.chunks, filler, at, last, tiles);
            return store_.openings_of(tiles);
        };
        openings both = reading(false);
        if (shape.chances.empty() && (filler < 0 || store_.chunks.shape_of(filler).chances.empty())) return both;
        const openings last = reading(true);
        for (const direction side : directions) both[side] &= last[side];
        both.dead_ends += last.dead_ends;
        return both;
    }

    /// Finds a variant's openings, and for each slot the chunks that keep them.
    fault cross(int id, std::string_view path) {
        variant& room = store_.templates.variants[id];
        const openings blank = survey_with(id, -1, {});
        const auto promise = [&](const openings& open) {
            room.open = open;
            room.sides = open.sides();
            fault closed = closed_side(book_.kinds[room.kind], room, path);
            return closed ? closed : find_fillers(id, path);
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

    fault find_fillers(int id, std::string_view path) {
        const variant& room = store_.templates.variants[id];
        store_.slots_of[id].clear();
        for (const mark& place : store_.templates.shape_of(id).slots) {
            vector_of<std::uint8_t> suits(store_.chunks.variants.size());
            for (int i = 0; i < count_of(suits); ++i) {
                const variant& filler = store_.chunks.variants[i];
                if (book_.chunks[filler.entry].slot[0] != place.glyph || (filler.themes & room.themes) == 0) continue;
                const openings with = survey_with(id, i, place.at);
                const auto kept = [&](direction side) {
                    return room.open[side] == 0 || (room.open[side] & with[side]) != 0;
                };
                const bool keeps_all = std::all_of(directions.begin(), directions.end(), kept);
                suits[i] = keeps_all && with.dead_ends <= room.open.dead_ends ? 1 : 0;
            }
            store_.slots_of[id].push_back({place.at, index_in(store_.slot_glyphs, place.glyph), suits});
            if (is_listed(suits, 1)) continue;
            return bad_input(path, ": every chunk for the slot '", place.glyph, "' in row ", place.at.y + 1,
                             " blocks the room or traps the hero; move the slot, add a chunk, or set skip_unfit");
        }
        return {};
    }

    room_store<Tile>& store_;
    const room_book<Tile>& book_;
    std::string_view section_;
    palette<Tile> glyphs_;
};

} // namespace seedbed::rooms::detail
