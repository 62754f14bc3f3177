#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/rooms/openings.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>

namespace seedbed::rooms {

/// The most versions of a room that are surveyed together.
inline constexpr int most_versions = 64;

/// A tile that some versions of a room have. Where two changes meet, the later one counts.
template <class Tile> struct tile_change {
    point at{};
    Tile tile{};
    std::uint64_t versions = 0; ///< A bit for each.
};

/// Any function from a room's tiles to its `openings`.
///
/// One that also has `versions`, as `survey_from_side` does, is given many versions of a room at once. It must treat
/// left and right alike, since it is not asked about mirror images.
template <class Tile> class room_survey {
public:
    room_survey() = default;
    room_survey(std::nullptr_t) {}

    template <class Survey>
        requires(!std::is_same_v<Survey, room_survey> && std::is_invocable_r_v<openings, Survey&, const grid<Tile>&>)
    room_survey(Survey survey) : one_(survey) {
        if constexpr (requires(const grid<Tile>& tiles, changes some) { survey.versions(tiles, some, 1); }) {
            many_ = [survey](const grid<Tile>& tiles, changes some, int count) {
                return survey.versions(tiles, some, count);
            };
        }
    }

    explicit operator bool() const { return static_cast<bool>(one_); }
    bool is_symmetric() const { return static_cast<bool>(many_); }

    openings operator()(const grid<Tile>& tiles) const { return one_(tiles); }

    /// The openings of the first `count` versions.
    vector_of<openings> versions(const grid<Tile>& tiles, span_of<const tile_change<Tile>> some, int count) const {
        if (many_) return many_(tiles, some, count);
        vector_of<openings> found;
        for (int version = 0; version < count; ++version) {
            grid<Tile> changed = tiles;
            for (const tile_change<Tile>& each : some) {
                if ((each.versions >> version & 1) != 0) changed[each.at] = each.tile;
            }
            found.push_back(one_(changed));
        }
        return found;
    }

private:
    using changes = span_of<const tile_change<Tile>>;

    std::function<openings(const grid<Tile>&)> one_;
    std::function<vector_of<openings>(const grid<Tile>&, changes, int)> many_;
};

} // namespace seedbed::rooms
