#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/hash.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/world/detail/plots.hpp>
#include <seedbed/world/stages.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

namespace seedbed::world {

namespace detail {

/// Gives out names, none of them twice.
class name_pool {
public:
    explicit name_pool(const namer& names) : names_(names) {}

    /// It first looks for a name that does not even begin like another. When a list is used up, names get numbers.
    std::string name(std::string_view list, seed from) {
        const int number = *names_.find(list);
        std::string text;
        for (int attempt = 0; attempt < 6; ++attempt) {
            text = names_.name(number, from.child(attempt));
            const std::string_view opening = std::string_view(text).substr(text.starts_with("The ") ? 4 : 0, 4);
            if (attempt < 2 && !is_new(~hash_text(opening))) continue;
            if (is_new(hash_text(text))) return text;
        }
        for (int& uses = uses_[hash_text(text)];;) {
            std::string numbered = concat(text, ' ', ++uses);
            if (is_new(hash_text(numbered))) return numbered;
        }
    }

private:
    bool is_new(std::uint64_t key) { return uses_.emplace(key, 1).second; }

    const namer& names_;
    std::unordered_map<std::uint64_t, int> uses_; ///< Only looked up, so its order means nothing.
};

} // namespace detail

SEEDBED_FUNC result<map> give_names::operator()(map land, seed from, context& run) const {
    if (auto wrong = detail::needs(land, detail::progress::ends, all.get(), run)) return *wrong;
    const content& kinds = all->source;
    detail::name_pool pool(all->names);
    land.name =
        pool.name(!all->shape.names.empty() && all->names.find(all->shape.names) ? all->shape.names : kinds.world_names,
                  from.child("world"));
    step_meter meter(run);
    const auto name_each = [&](auto& parts, std::string_view sort, auto list_of) {
        const seed own = from.child(sort);
        for (std::size_t i = 0; i < parts.size() && meter.spend(8 * detail::item_steps); ++i) {
            if (parts[i].name.empty()) parts[i].name = pool.name(list_of(i), own.child(i));
        }
    };
    const auto list_in = [&](const auto& entries, const std::string& kind) -> std::string_view {
        const int at = index_in_sorted(entries, kind);
        return at < 0 ? kinds.world_names : entries[at].names;
    };
    vector_of<std::uint8_t> passable(land.regions.size());
    for (const cell& each : land.cells) {
        if (each.region >= 0 && each.passable) passable[each.region] = 1;
    }
    name_each(land.sites, "sites", [&](std::size_t i) { return list_in(kinds.site_kinds, land.sites[i].kind); });
    name_each(land.regions, "regions", [&](std::size_t i) -> std::string_view {
        const biome_kind& kind = detail::biome_kind_of(*all, land.regions[i].biome);
        return kind.role == biome_role::range && passable[i] != 0 ? kinds.pass_names : list_in(kinds.biomes, kind.name);
    });
    for (const cell& each : land.cells) {
        if (each.lake >= 0 && each.region >= 0) land.lakes[each.lake].name = land.regions[each.region].name;
    }
    name_each(land.rivers, "rivers", [&](std::size_t) -> std::string_view {
        return all->names.find(kinds.river_names) ? kinds.river_names : kinds.world_names;
    });
    name_each(land.factions, "factions",
              [&](std::size_t i) { return list_in(kinds.faction_kinds, land.factions[i].kind); });
    if (const fault& wrong = meter.stopped()) return *wrong;
    return land;
}

} // namespace seedbed::world
