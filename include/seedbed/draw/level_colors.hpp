#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/draw/color.hpp>
#include <seedbed/level/level.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::draw {

/// What a kind is drawn as from above. Rock is the default look, so rock that can be walked on means a plain floor.
inline tile_look look_of(const tile_kind& kind) {
    return kind.walk && kind.look == tile_look::rock ? tile_look::paving : kind.look;
}

/// The colour of a kind of ground: its own, or the usual one for its look, or from the side for its physics.
inline color ground_color(const tile_kind& kind, bool from_side = false) {
    constexpr std::array<std::uint32_t, 9> by_look{0x5c554b, 0x8f877a, 0xb5ad9e, 0x8a94a0, 0xe8dfc8,
                                                   0xd2b98c, 0xb98a52, 0x6fa8cf, 0x35303c};
    constexpr std::array<std::uint32_t, 5> by_physics{0x9a7448, 0x3a3a44, 0xe0b25c, 0xc9a06a, 0xe5484d};
    const std::uint32_t usual = from_side ? by_physics[static_cast<std::size_t>(kind.physics)]
                                          : by_look[static_cast<std::size_t>(look_of(kind))];
    return color_from(kind.color, rgb(usual));
}

/// Whether a liquid of this colour is drawn as lava.
constexpr bool is_molten(color own) { return own.red > 2 * own.blue; }

/// What keys or levers of one id share with all that they open.
struct lock_mark {
    std::string id{};
    bool lever = false;
    std::string letter{}; ///< "A", "B"... and past the alphabet a number.
    color paint{};
};

/// What a portal is, by where it leads.
enum class portal_kind : std::uint8_t { portal, stairs_down, stairs_up, chute, landing };

constexpr std::array<std::string_view, 5> names_of(portal_kind /*tag*/) {
    return {"portal", "stairs_down", "stairs_up", "chute", "landing"};
}

/// What both ends of a way by portal share is their `number`, from 1.
struct portal_mark {
    portal_kind kind = portal_kind::portal;
    int number = 0;
};

/// Gives each key id and lever id of a level a letter and a colour. An id that names a colour gets that colour. It also
/// numbers the portals. Give it the whole level, so that the floors agree.
class lock_marks {
public:
    explicit lock_marks(const level& map);

    const std::vector<lock_mark>& all() const { return marks_; }

    /// The mark of a key id or a lever id, or null.
    const lock_mark* find(std::string_view id, bool lever = false) const {
        const auto found = index_.find({lever, std::string(id)});
        return found == index_.end() ? nullptr : &marks_[found->second];
    }

    /// The mark of a key, a lever or a gate, or of the first key that a door needs. Null for anything else.
    const lock_mark* find(const entity& thing) const {
        if (thing.role == entity_role::door) return thing.needs.empty() ? nullptr : find(thing.needs.front());
        if (thing.role == entity_role::key) return find(thing.id);
        return thing.role == entity_role::lever || thing.role == entity_role::gate ? find(thing.id, true) : nullptr;
    }

    /// The same, with one mark for each key that a door needs.
    std::vector<const lock_mark*> all_of(const entity& thing) const {
        std::vector<const lock_mark*> found;
        found.reserve(thing.needs.size());
        for (const std::string& id : thing.needs) found.push_back(find(id));
        if (const lock_mark* own = found.empty() ? find(thing) : nullptr) found.push_back(own);
        return found;
    }

    /// The mark of a portal. Its number is 0 if it is joined to none, or is no portal.
    portal_mark portal(const entity& thing) const {
        const auto found = thing.role == entity_role::portal ? portals_.find(thing.id) : portals_.end();
        return found == portals_.end() ? portal_mark{} : found->second;
    }

private:
    void pair_portals(const level& map);
    void add(const std::string& id, bool lever);
    void paint_all();

    /// Without those that text gives to the ground, to secret doors, arrows and enemies.
    std::string letters_ = "ABCDEFGHIJKLMNOPQRTUWYZ";
    vector_of<lock_mark> marks_;
    std::map<std::pair<bool, std::string>, std::size_t> index_;
    std::map<std::string, portal_mark> portals_;
};

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/level_colors_impl.hpp>
#endif
