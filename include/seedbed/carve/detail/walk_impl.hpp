#pragma once

#include <seedbed/carve/walk.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>

namespace seedbed::carve {

namespace detail {

class drunkard {
public:
    drunkard(canvas& ground, seed from, step_meter& meter) : ground_(ground), source_(from), meter_(meter) {}

    void dig(const walk& settings) {
        left_ = settings.cover.of(ground_.free.count()) - (ground_.free & ground_.open).count();
        // Walks that dig nothing are shut in, or lost in the open. The next then begins in the rock.
        constexpr int patience = 16;
        for (int idle = patience; left_ > 0 && !meter_.is_over();) {
            const point target = any_wall();
            const int before = left_;
            const point start = idle >= patience ? target : stop_near(target);
            if (idle >= patience) stops_.push_back(start);
            stops_.push_back(stagger(start, target, settings.drift.of(1 << 16)));
            idle = left_ < before ? 0 : idle + 1;
        }
    }

private:
    /// A free tile that is not open. There must be one.
    point any_wall() {
        const bit_grid& free = ground_.free;
        const auto walls = [&](int index) { return free.word(index) - ground_.open.word(index); };
        for (int tries = 0; tries < 32; ++tries) {
            const int place = source_.below(free.places());
            if (walls(place >> 6).has(place & 63)) return free.point_at(place);
        }
        int index = source_.between(free.first_word(), free.end_word() - 1);
        for (; walls(index).empty(); meter_.spend(1))
            index = index + 1 < free.end_word() ? index + 1 : free.first_word();
        return free.point_at(index * bit_row::width + walls(index).pick(source_()));
    }

    /// Setting out from a stop close by makes branches, where one long walk would cross itself all over.
    point stop_near(point target) {
        const int count = count_of(stops_);
        point best = stops_.back();
        for (int i = 0; i < lesser(count, 256); ++i) {
            const point other = stops_[count <= 256 ? i : source_.below(count)];
            if (steps_between(other, target) < steps_between(best, target)) best = other;
        }
        meter_.spend(lesser(count, 256));
        return best;
    }

    point stagger(point here, point target, int drift) {
        for (int steps = 64 + 24 * steps_between(here, target); steps > 0 && meter_.spend(4); --steps) {
            const int place = ground_.open.place_of(here);
            left_ -= int{!ground_.open.has(place)};
            ground_.open.add(place);
            if (left_ == 0 || here == target) break;
            const std::uint64_t random = source_();
            const bool drifts = static_cast<int>(random >> 48) < drift;
            const point next = here + step(drifts ? heading(here, target) : static_cast<direction>(random & 3));
            if (steps > 1 && ground_.free.has(ground_.free.place_of(next))) here = next;
        }
        return here;
    }

    canvas& ground_;
    stream source_;
    step_meter& meter_;
    int left_ = 0;
    vector_of<point> stops_;
};

} // namespace detail

SEEDBED_FUNC fault walk::apply(canvas& ground, seed from, context& run) const {
    if (auto wrong = validate(*this, "walk")) return wrong;
    if (auto wrong = check_canvas(ground)) return wrong;
    step_meter meter(run);
    detail::drunkard(ground, from, meter).dig(*this);
    return meter.stopped();
}

} // namespace seedbed::carve
