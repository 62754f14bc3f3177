#pragma once

#include <seedbed/draw/picture.hpp>

#include <string_view>
#include <utility>

namespace seedbed::draw::detail {

/// Lays out the entries of a map's key, each a mark and a name, in as many lines as they take.
class key_writer {
public:
    /// The first baseline begins where `style` is, and no line but one of a single entry passes `right`.
    key_writer(picture& out, label style, double mark_width, double right)
        : out_(out), style_(std::move(style)), mark_width_(mark_width), right_(right), pen_(style_.at) {}

    /// Writes a name, and gives the place for its mark.
    xy entry(std::string_view name) {
        label text = style_;
        text.text = name;
        if (pen_.x > style_.at.x && pen_.x + mark_width_ + 6 + text.width() > right_) new_line();
        const xy mark = pen_ + xy{mark_width_ / 2, -5};
        text.at = pen_ + xy{mark_width_ + 6, 0};
        pen_.x += mark_width_ + text.width() + 20;
        out_.add(std::move(text));
        return mark;
    }

    void new_line() { pen_ = {style_.at.x, pen_.y + 2 * style_.size}; }

    /// The baseline of the last line.
    double bottom() const { return pen_.y; }

private:
    picture& out_;
    label style_;
    double mark_width_;
    double right_;
    xy pen_;
};

} // namespace seedbed::draw::detail
