#pragma once

#include <seedbed/core/hash.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/io/detail/byte_buffer.hpp>
#include <seedbed/io/unicode.hpp>

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace seedbed::io {

/// `text` for the inside of an XML element or attribute.
inline std::string xml_escaped(std::string_view text) {
    std::string out;
    for (const char letter : printable(text)) {
        switch (letter) {
        case '&': out += "&amp;"; break;
        case '<': out += "&lt;"; break;
        case '>': out += "&gt;"; break;
        case '"': out += "&quot;"; break;
        default: out += letter;
        }
    }
    return out;
}

/// The colour as "#rrggbb", without its opacity.
inline std::string hex_text(draw::color paint) {
    std::string text = "#000000";
    for (std::size_t at = 1; at < text.size(); ++at) text[at] = "0123456789abcdef"[paint.hex() >> (24 - 4 * at) & 15U];
    return text;
}

namespace detail {

/// A coordinate in the steps of an SVG, rounded. It is held within the range of the result, even if it is no number.
inline std::int64_t hundredths(double value) {
    const double scaled = lesser(greater(-1e15, value * 100), 1e15);
    return static_cast<std::int64_t>(scaled + std::copysign(0.5, scaled));
}

class svg_writer {
public:
    std::string write(const draw::picture& whole) {
        out_.add(
            fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}")",
                        std::ceil(whole.width), std::ceil(whole.height)));
        out_.add(" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
        if (!whole.title.empty()) out_.add("<title>").add(xml_escaped(whole.title)).add("</title>\n");
        if (!whole.background.clear()) {
            out_.add(R"(<rect width="100%" height="100%")");
            paint("fill", whole.background);
            out_.add("/>\n");
        }
        for (const auto& item : whole.items) std::visit([this](const auto& each) { add(each); }, item);
        add(draw::clip{});
        return out_.add("</svg>\n").take();
    }

private:
    /// With its sign or the space before it, and two decimals.
    static constexpr std::size_t longest_number = longest_whole + 4;

    /// Writes some hundredths in their shortest spelling. If it is `spaced`, a minus will do for the space before it.
    /// No branch could guess which parts a number has, so each is written, and then kept or not.
    static char* put_number(char* at, std::int64_t count, bool spaced = false) {
        const auto size = static_cast<std::uint64_t>(magnitude(count));
        const auto cents = static_cast<unsigned>(size % 100);
        *at = count < 0 ? '-' : ' ';
        at += static_cast<int>(count < 0) | static_cast<int>(spaced);
        at += (put_whole(at, size / 100) - at) * static_cast<int>(size - 1 >= 99);
        at[0] = '.';
        at[1] = static_cast<char>('0' + cents / 10);
        at[2] = static_cast<char>('0' + cents % 10);
        return at + 2 * static_cast<std::ptrdiff_t>(cents != 0) + static_cast<std::ptrdiff_t>(cents % 10 != 0);
    }

    void number(double value) { out_.end_at(put_number(out_.room(longest_number), hundredths(value))); }

    void attribute(std::string_view name, double value) {
        out_.add(' ').add(name).add("=\"");
        number(value);
        out_.add('"');
    }

    void paint(std::string_view name, draw::color with) {
        out_.add(' ').add(name).add("=\"").add(with.clear() ? "none" : hex_text(with)).add('"');
        if (!with.clear() && with.alpha != 255) attribute(std::string(name) + "-opacity", with.alpha / 255.0);
    }

    // Steps are relative, which halves the file, and are taken between rounded places, so no error builds up.
    static void steps(byte_buffer& out, const draw::path& outline) {
        using spot = std::array<std::int64_t, 2>;
        spot pen{};
        spot figure{};
        const draw::xy* next = outline.points().data();
        for (const draw::path::verb action : outline.verbs()) {
            const auto index = static_cast<std::size_t>(action);
            char* at = out.room(1 + 6 * longest_number);
            *at++ = "mlcz"[index];
            spot to = figure;
            for (int i = 0; i < std::array{1, 1, 3, 0}[index]; ++i, ++next) {
                to = {hundredths(next->x), hundredths(next->y)};
                at = put_number(put_number(at, to[0] - pen[0], i > 0), to[1] - pen[1], true);
            }
            out.end_at(at);
            pen = to;
            if (action == draw::path::verb::move) figure = to;
        }
    }

    void add(const draw::shape& figure) {
        const draw::style& with = figure.paint;
        out_.add("<path");
        paint("fill", with.fill);
        if (with.even_odd) out_.add(R"( fill-rule="evenodd")");
        if (with.crisp) out_.add(R"( shape-rendering="crispEdges")");
        if (!with.stroke.clear()) {
            paint("stroke", with.stroke);
            attribute("stroke-width", with.width);
        }
        for (std::size_t i = 0; i < with.dashes.size(); ++i) {
            out_.add(i == 0 ? " stroke-dasharray=\"" : " ");
            number(with.dashes[i]);
        }
        steps(out_.add(with.dashes.empty() ? " d=\"" : "\" d=\""), figure.outline);
        out_.add("\"/>\n");
    }

    void add(const draw::clip& window) {
        if (std::exchange(clipping_, !window.outline.empty())) out_.add("</g>\n");
        if (!clipping_) return;
        byte_buffer outline;
        steps(outline, window.outline);
        // The id follows from the outline, so that several pictures can stand in one web page.
        const std::string id = fmt::format("c{:x}-{}", hash_text(outline.text()), out_.text().size());
        out_.add("<clipPath id=\"").add(id).add("\"><path d=\"").add(outline.text());
        out_.add("\"/></clipPath>\n<g clip-path=\"url(#").add(id).add(")\">\n");
    }

    void add(const draw::label& line) {
        if (!line.halo.clear()) add(line, line.halo, line.halo);
        add(line, line.fill, {});
    }

    void add(const draw::label& line, draw::color fill, draw::color rim) {
        constexpr std::array faces{"sans-serif", "Georgia,serif", "monospace"};
        out_.add("<text");
        attribute("x", line.at.x);
        attribute("y", line.at.y);
        attribute("font-size", line.size);
        out_.add(" font-family=\"").add(faces[static_cast<std::size_t>(line.face)]).add('"');
        if (line.align == draw::anchor::middle) out_.add(R"( text-anchor="middle")");
        if (line.align == draw::anchor::end) out_.add(R"( text-anchor="end")");
        if (line.bold) out_.add(R"( font-weight="bold")");
        if (line.italic) out_.add(R"( font-style="italic")");
        paint("fill", fill);
        if (!rim.clear()) {
            paint("stroke", rim);
            attribute("stroke-width", line.size / 4);
        }
        out_.add('>').add(xml_escaped(line.text)).add("</text>\n");
    }

    // Each colour is one path, in which a run of pixels is a stroke as thick as a row.
    void add(const draw::image& raster) {
        const grid<draw::color>& pixels = raster.pixels;
        if (pixels.empty()) return;
        std::map<std::uint32_t, byte_buffer> runs;
        for (int y = 0; y < pixels.height(); ++y) {
            for (int x = 0, end = 0; x < pixels.width(); x = end) {
                const draw::color run = pixels[{x, y}];
                while (end < pixels.width() && pixels[{end, y}] == run) ++end;
                if (run.clear()) continue;
                runs[run.hex() << 8U | run.alpha].add('M').whole(x).add(' ').whole(y).add(".5h").whole(end - x);
            }
        }
        out_.add(fmt::format(
            R"x(<g transform="matrix({} 0 0 {} {} {})" stroke-linecap="butt" shape-rendering="crispEdges">)x",
            raster.size.x / pixels.width(), raster.size.y / pixels.height(), raster.corner.x, raster.corner.y));
        for (const auto& [bits, strokes] : runs) {
            draw::color run = draw::rgb(bits >> 8U);
            run.alpha = static_cast<std::uint8_t>(bits);
            out_.add("\n<path");
            paint("stroke", run);
            out_.add(" d=\"").add(strokes.text()).add("\"/>");
        }
        out_.add("\n</g>\n");
    }

    byte_buffer out_;
    bool clipping_ = false;
};

} // namespace detail

/// A picture as an SVG file.
inline std::string to_svg(const draw::picture& whole) { return detail::svg_writer{}.write(whole); }

} // namespace seedbed::io
