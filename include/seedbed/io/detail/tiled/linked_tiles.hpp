#pragma once

// The tilesets of a game's own in a map that is written.

#include <seedbed/io/detail/tiled/legend.hpp>
#include <seedbed/io/detail/tiled/map_links.hpp>
#include <seedbed/io/detail/tiled/object.hpp>
#include <seedbed/io/tiled/drawn.hpp>
#include <seedbed/io/tiled/map.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <string>

namespace seedbed::io::tiled::detail {

class linked_tiles {
public:
    struct link {
        const drawn_tileset* art = nullptr;
        std::string name{}; ///< In the map.
        int first = 0;
        written_tileset drawing{};

        found_tile find(int id) const { return tile_in(drawing, id); }
    };

    /// The map has its own tileset already, if it has any.
    explicit linked_tiles(map& out) : out_(&out), next_(out.cells()) {}

    map_legend legend;

    /// Adds a tileset to the map, unless it is there. `art` must outlive this.
    result<const link*> add(const drawn_tileset& art) {
        if (const auto found = known_.find(&art); found != known_.end()) return found->second;
        for (const link& each : links_) {
            if (is_same(*each.art, art)) return known_[&art] = &each;
        }
        link own{&art, art.name, next_};
        for (int number = 2; is_taken(own.name); ++number) {
            if (!art.file.empty()) {
                return bad_input(place_in(art.file, 0), "another tileset of the map is also called \"",
                                 shortened(art.name), "\"; rename one in Tileset Properties");
            }
            own.name = concat(art.name, ' ', number);
        }
        if (auto wrong = index_tileset(document(art.file), art.tree, own.drawing)) return *wrong;
        next_ += !art.tiles.empty() && has_tile_count(art.tree) ? art.tiles.back().id + 1 : most_read_tiles;
        if (next_ > static_cast<int>(gid_bits))
            return bad_input("the tilesets of the map have too many tiles together; use fewer");
        out_->tilesets.push_back({own.first, art.file, art.file.empty() ? art.tree : json_value{}});
        if (art.file.empty()) set_member(out_->tilesets.back().tree, "name", text_value(own.name));
        return known_[&art] = &links_.emplace_back(std::move(own));
    }

private:
    /// Each map that has a tileset within it has its own copy, in the form of its own file.
    static bool is_same(const drawn_tileset& a, const drawn_tileset& b) {
        return a.file == b.file && (!a.file.empty() || spelled(a.tree) == spelled(b.tree));
    }

    bool is_taken(const std::string& name) const {
        return (name == tileset_name && !out_->tiles.empty()) || std::ranges::count(links_, name, &link::name) > 0;
    }

    map* out_;
    int next_;
    std::deque<link> links_;
    std::map<const drawn_tileset*, const link*> known_;
};

} // namespace seedbed::io::tiled::detail
