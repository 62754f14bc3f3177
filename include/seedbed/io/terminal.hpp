#pragma once

#include <seedbed/core/text.hpp>
#include <seedbed/draw/color.hpp>
#include <seedbed/io/unicode.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace seedbed::io {

/// How text looks on a terminal. A clear colour is the terminal's own.
struct text_style {
    draw::color fill{};
    draw::color background{};
    bool bold = false;

    friend constexpr bool operator==(const text_style&, const text_style&) = default;
};

/// For what matters less than the text around it.
inline constexpr text_style faint_text{.fill = draw::rgb(0x888888)};

/// Writes text for people, in colour or plain. What is added stays text: it can neither end a line nor steer the
/// terminal.
///
///     out.add("Wave 1", {.bold = true}).add(concat(": ", enemy.name)).end_line();
class text_writer {
public:
    explicit text_writer(bool colored = false) : colored_(colored) {}

    bool colored() const { return colored_; }

    text_writer& add(std::string_view text, const text_style& with = {}) {
        restyle(with);
        if (text.size() == 1 && text[0] >= ' ' && text[0] <= '~') out_ += text[0];
        else out_ += printable(text);
        return *this;
    }

    text_writer& end_line() {
        restyle({});
        out_ += '\n';
        return *this;
    }

    text_writer& line(std::string_view text, const text_style& with = {}) { return add(text, with).end_line(); }

    /// Hands over what was written.
    std::string take() { return std::exchange(out_, {}); }

private:
    /// The nearest of the 256 colours that every colour terminal has: a cube of six levels, and a ramp of greys.
    static int terminal_color(draw::color paint) {
        const int low = lesser(paint.red, lesser(paint.green, paint.blue));
        const int high = greater(paint.red, greater(paint.green, paint.blue));
        if (high - low < 24 && low < 240) return 232 + clamped(((low + high) / 2 - 3) / 10, 0, 23);
        const auto level = [](int value) { return value < 48 ? 0 : greater(1, (value - 35) / 40); };
        return 16 + 36 * level(paint.red) + 6 * level(paint.green) + level(paint.blue);
    }

    void restyle(const text_style& with) {
        if (!colored_ || with == now_) return;
        now_ = with;
        out_ += with.bold ? "\x1B[0;1" : "\x1B[0";
        if (!with.fill.clear()) out_ += concat(";38;5;", terminal_color(with.fill));
        if (!with.background.clear()) out_ += concat(";48;5;", terminal_color(with.background));
        out_ += 'm';
    }

    bool colored_;
    text_style now_;
    std::string out_;
};

} // namespace seedbed::io
