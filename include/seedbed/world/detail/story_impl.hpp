#pragma once

#include <seedbed/random/stream.hpp>
#include <seedbed/world/detail/plots.hpp>
#include <seedbed/world/detail/quest_catalog.hpp>
#include <seedbed/world/detail/story_borders.hpp>
#include <seedbed/world/detail/story_teller.hpp>
#include <seedbed/world/story.hpp>

#include <algorithm>
#include <string>
#include <utility>

namespace seedbed::world {

namespace detail {

/// The cells that may have a key: those of the sites, and wild ones only if those are too few for any story.
inline vector_of<int> stops_of(const map& land) {
    vector_of<int> cells;
    const auto add = [&](int id) {
        if (id != land.start && id != land.goal) cells.push_back(id);
    };
    for (const site& each : land.sites) add(each.cell);
    if (count_of(cells) >= fewest_story_steps - 1) return cells;
    for (int id = 0; id < count_of(land.cells); ++id) {
        if (land.cells[id].passable && land.cells[id].site < 0) add(id);
    }
    return cells;
}

/// Lays one story after another on a world, until one fits.
class story_writer {
public:
    story_writer(const catalog& all, const map& land, seed from, context& run)
        : all_(all), book_(all.quests->story), land_(land), from_(from), run_(run), meter_(run), stops_(stops_of(land)),
          borders_(border_finder(all, land, stops_, meter_).find(from.child("borders"))), spare_(borders_.size() + 1) {
        for (const int cell : stops_) ++spare_[land_of(cell)];
        for (const story_border& each : borders_) kinds_.push_back(each.kind);
    }

    result<errand> write() {
        constexpr int attempts = 6;
        vector_of<int> tried;
        error first;
        for (;;) {
            const int story = book_.story_odds.pick(from_, [&](int i) { return !is_listed(tried, i); });
            if (story < 0) return first;
            const std::string& name = book_.source.stories[story].name;
            for (int attempt = 0; attempt < attempts; ++attempt) {
                if (const fault& wrong = meter_.stopped()) return *wrong;
                result<errand> made = try_story(story, from_.child(name).child(attempt));
                if (made || made.error().code != error_code::failed) return made;
                if (tried.empty())
                    first = failure("no story fits the land; in \"", name, "\" there is ", made.error().message);
            }
            tried.push_back(story);
        }
    }

private:
    int land_of(int cell) const {
        return static_cast<int>(
            std::ranges::count_if(borders_, [&](const auto& own) { return own.beyond[cell] != 0; }));
    }

    result<errand> try_story(int story, seed from) {
        const result<story_plot> plot =
            write_plot(book_.rules, book_.stories[story].plot, spare_, kinds_, from.child("plot"), run_);
        if (!plot) return plot.error();
        vector_of<int> cells(plot->lands.size(), -1);
        cells.back() = land_.goal;
        stream source(from.child("sites"));
        for (const std::string& kind : book_.source.stories[story].sites) {
            if (!place_at_kind(*plot, kind, cells, source)) return failure("no \"", kind, "\" where a step could be");
        }
        for (int step = 0; step < count_of(cells); ++step) {
            if (cells[step] < 0) cells[step] = best_stop(*plot, step, cells, source, {});
        }
        const story_teller::setting where{all_, book_, land_, borders_};
        return story_teller(where, story, *plot, cells).tell(from, run_);
    }

    bool place_at_kind(const story_plot& plot, std::string_view kind, vector_of<int>& cells, stream& source) {
        const int first = source.below(count_of(cells));
        for (int i = 0; i < count_of(cells); ++i) {
            const int step = (first + i) % count_of(cells);
            if (cells[step] >= 0) continue;
            cells[step] = best_stop(plot, step, cells, source, kind);
            if (cells[step] >= 0) return true;
        }
        return false;
    }

    /// A free stop in the step's land, of a `kind` if that is not empty. Or -1.
    int best_stop(const story_plot& plot, int step, span_of<const int> cells, stream& source, std::string_view kind) {
        const bool locked = std::ranges::count(plot.locks, step, &story_plot::lock::step) > 0;
        int best = -1;
        int least = INT32_MAX;
        meter_.spend(item_steps * count_of(stops_));
        for (const int cell : stops_) {
            const site* own = land_.site_of(cell);
            if (land_of(cell) != plot.lands[step] || is_listed(cells, cell)) continue;
            if (!kind.empty() && (own == nullptr || own->kind != kind)) continue;
            // The steps rise in difficulty, so the journey leads on more than back.
            const int due = (step + 1) * hardest / count_of(cells);
            int cost = source.below(5) + magnitude(land_.cells[cell].difficulty - due);
            cost += own == nullptr ? 100 : dullness_of(*own, locked, cells);
            best = cost < least ? cell : best;
            least = lesser(least, cost);
        }
        return best;
    }

    /// A story is the better for sites of many kinds, few of them friendly, and for locks where danger is.
    int dullness_of(const site& own, bool locked, span_of<const int> cells) const {
        const bool friendly = is_friendly(all_, land_, own);
        int cost = friendly && locked ? 12 : 0;
        for (const int cell : cells) {
            const site* other = cell < 0 ? nullptr : land_.site_of(cell);
            if (other != nullptr && (other->kind == own.kind || (friendly && is_friendly(all_, land_, *other))))
                cost += 5;
        }
        return cost;
    }

    const catalog& all_;
    const story_book& book_;
    const map& land_;
    seed from_;
    context& run_;
    step_meter meter_;
    vector_of<int> stops_;
    vector_of<story_border> borders_;
    vector_of<border_kind> kinds_; ///< Those of the borders.
    vector_of<int> spare_;         ///< The stops in each land.
};

} // namespace detail

SEEDBED_FUNC result<map> write_story::operator()(map land, seed from, context& run) const {
    if (auto wrong = detail::needs(land, detail::progress::biomes, all.get(), run)) return *wrong;
    if (all->source.story.stories.empty()) return land;
    if (land.site_of(land.start) == nullptr) return detail::too_early("sites", "sites");
    if (land.routes.empty()) return detail::too_early("routes", "routes");
    if (auto wrong = detail::needs_none(main_story(land) == nullptr, "its story")) return *wrong;
    result<errand> made = detail::story_writer(*all, land, from, run).write();
    if (!made) return made.error();
    land.quests.insert(land.quests.begin(), *std::move(made));
    return land;
}

} // namespace seedbed::world
