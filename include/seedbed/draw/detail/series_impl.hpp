#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/draw/detail/board.hpp>
#include <seedbed/draw/detail/plot.hpp>
#include <seedbed/draw/series.hpp>
#include <seedbed/sweep/curves.hpp>
#include <seedbed/sweep/figures.hpp>

#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace seedbed::draw {

namespace detail::plot {

/// Where the values of a setting lie across a plot, from 0 to 1.
struct value_axis {
    vector_of<double> places{};
    bool is_scale = false; ///< Whether they are rising numbers, so that a line may join them.
};

inline value_axis axis_of(const sweep::series& swept) {
    const int count = count_of(swept.points);
    vector_of<double> numbers;
    for (const sweep::series_point& each : swept.points) {
        const std::optional<decimal> own = sweep::number_in(each.value);
        if (own && (numbers.empty() || own->to_double() > numbers.back())) numbers.push_back(own->to_double());
    }
    value_axis axis{.is_scale = count > 1 && count_of(numbers) == count};
    for (int i = 0; i < count; ++i)
        axis.places.push_back(axis.is_scale ? (numbers[i] - numbers[0]) / (numbers.back() - numbers[0])
                                            : (i + 0.5) / count);
    return axis;
}

/// The least of 1, 2, 5, 10, 20... that covers a length in five steps.
inline double tick_for(double length) {
    for (double power = 1;; power *= 10) {
        for (const double factor : {1.0, 2.0, 5.0}) {
            if (5 * power * factor >= length) return power * factor;
        }
    }
}

/// One metric over a scale of numbers, or else as a row for each value, which has room for long names.
class curve_painter {
public:
    curve_painter(const sweep::series& swept, const value_axis& axis, const sweep::curve& metric)
        : points_(swept.points), axis_(axis), values_(metric.values) {
        vector_of<double> means;
        for (const sweep::histogram& each : values_) {
            if (each.bins.empty()) continue;
            means.push_back(each.mean());
            low_ = lesser(low_, static_cast<double>(each.lowest.value));
            high_ = greater(high_, static_cast<double>(each.highest.value));
        }
        tick_ = tick_for(high_ - low_);
        low_ = std::floor(low_ / tick_) * tick_;
        high_ = std::ceil(high_ / tick_) * tick_;
        const bool has_ends = axis.is_scale && !means.empty();
        out_ = panel(
            metric.metric,
            has_ends ? concat("mean ", sweep::rounded_text(means[0]), " to ", sweep::rounded_text(means.back())) : "");
        corner_ = axis.is_scale ? xy{52, 42} : xy{128, 36};
        size_ = {panel_width - corner_.x - 22, axis.is_scale ? 140 : 16.0 * count_of(values_)};
        out_.height = corner_.y + size_.y + 30;
        paint_grid();
        paint_names();
        paint_spread(0, lighter(bar, 0.85));
        paint_spread(10, lighter(bar, 0.55));
        paint_means();
    }

    picture take() { return std::move(out_); }

private:
    xy place_of(double across, double value) const {
        const double along = (value - low_) / (high_ - low_);
        return corner_ +
               (axis_.is_scale ? xy{across * size_.x, (1 - along) * size_.y} : xy{along * size_.x, across * size_.y});
    }

    void paint_grid() {
        path lines;
        for (int i = 0; low_ + i * tick_ <= high_; ++i) {
            const double value = low_ + i * tick_;
            lines.line(place_of(0, value), place_of(1, value));
            const std::string text = sweep::rounded_text(value);
            if (axis_.is_scale) out_.add({place_of(0, value) + xy{-7, 3.5}, text, 10, board::faint, anchor::end});
            else out_.add({place_of(1, value) + xy{0, 15}, text, 10, board::faint, anchor::middle});
        }
        out_.add(std::move(lines), {.stroke = board::rule, .width = 0.6});
    }

    void paint_names() {
        double free_from = 0;
        for (int i = 0; i < count_of(points_); ++i) {
            const color paint = points_[i].swept.failed > 0 ? board::alarm : board::text_color;
            const xy at = place_of(axis_.places[i], low_);
            const label name{at + xy{0, 17}, points_[i].value, 11, paint, anchor::middle};
            if (!axis_.is_scale) out_.add(cut_to({at + xy{-8, 4}, name.text, 11, paint, anchor::end}, corner_.x));
            if (!axis_.is_scale || at.x - name.width() / 2 < free_from) continue;
            free_from = at.x + name.width() / 2 + 8;
            out_.add(name);
        }
    }

    /// Leaves out `percent` of the results at each end.
    void paint_spread(int percent, color fill) {
        path shapes;
        vector_of<xy> rim;
        for (int i = 0; i < count_of(values_); ++i) {
            if (values_[i].bins.empty()) continue;
            const xy from = place_of(axis_.places[i], values_[i].percentile(percent));
            const xy to = place_of(axis_.places[i], values_[i].percentile(100 - percent));
            if (!axis_.is_scale) shapes.box(from - xy{0, 5}, {to.x - from.x, 10});
            else rim.insert(rim.begin() + count_of(rim) / 2, {from, to});
        }
        if (!rim.empty()) shapes.polygon(rim);
        out_.add(std::move(shapes), {.fill = faded(fill, 0.8)});
    }

    void paint_means() {
        path line;
        path dots;
        for (int i = 0; i < count_of(values_); ++i) {
            if (values_[i].bins.empty()) continue;
            const xy at = place_of(axis_.places[i], values_[i].mean());
            if (!axis_.is_scale || count_of(values_) <= 40) dots.circle(at, 3);
            if (line.empty()) line.move_to(at);
            else line.line_to(at);
        }
        if (axis_.is_scale) out_.add(std::move(line), {.stroke = darker(bar, 0.3), .width = 2});
        out_.add(std::move(dots), {.fill = darker(bar, 0.3)});
    }

    span_of<const sweep::series_point> points_;
    const value_axis& axis_;
    span_of<const sweep::histogram> values_;
    double low_ = 0;
    double high_ = 1;
    double tick_ = 1;
    xy corner_{};
    xy size_{};
    picture out_;
};

} // namespace detail::plot

SEEDBED_FUNC picture series_picture(const sweep::series& swept) {
    namespace plot = detail::plot;
    namespace board = detail::board;
    const plot::value_axis axis = plot::axis_of(swept);
    std::vector<picture> panels;
    std::vector<plot::bar_line> flat;
    for (const sweep::curve& each : sweep::curves_of(swept)) {
        if (!each.is_flat()) panels.push_back(plot::curve_painter(swept, axis, each).take());
        else if (!each.values[0].bins.empty())
            flat.push_back({each.metric, 0, sweep::rounded_text(each.values[0].mean())});
    }
    std::vector<plot::bar_line> failed;
    for (const auto& [value, own] : swept.points) {
        if (own.failed > 0) failed.push_back({value, static_cast<double>(own.failed), concat(own.failed), true});
    }
    if (!failed.empty()) panels.push_back(plot::bar_panel("failures", "seeds, by value", failed));
    if (!flat.empty()) panels.push_back(plot::bar_panel("the same for every value", "mean", flat));
    picture out = plot::titled_page(sweep::headline(swept));
    out.add({{board::margin, out.height},
             "Dots are means. The darker band holds the middle 80% of results, and the paler one all of them.",
             12,
             board::faint});
    out.height += board::gap;
    plot::stack_panels(out, panels);
    out.height += board::margin - board::gap;
    return out;
}

} // namespace seedbed::draw
