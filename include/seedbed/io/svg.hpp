#pragma once

#include <seedbed/core/hash.hpp>
#include <seedbed/draw/picture.hpp>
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
inline std::string hex_text(draw::color paint) { return fmt::format("#{:06x}", paint.hex()); }

namespace detail {

class svg_writer {
public:
    std::string write(const draw::picture& whole) {
        out_ += fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}")",
                            std::ceil(whole.width), std::ceil(whole.height));
        out_ += " stroke-linecap=\"round\" stroke-linejoin=\"round\">\n";
        if (!whole.title.empty()) out_ += "<title>" + xml_escaped(whole.title) + "</title>\n";
        if (!whole.background.clear()) {
            out_ += R"(<rect width="100%" height="100%")";
            paint("fill", whole.background);
            out_ += "/>\n";
        }
        for (const auto& item : whole.items) std::visit([this](const auto& each) { add(each); }, item);
        add(draw::clip{});
        out_ += "</svg>\n";
        return std::move(out_);
    }

private:
    static std::int64_t hundredths(double value) { return std::llround(value * 100); }

    void append(std::int64_t count) {
        if (count < 0) out_ += '-';
        const std::int64_t size = magnitude(count);
        if (size >= 100 || size == 0) {
            const fmt::format_int whole(size / 100);
            out_.append(whole.data(), whole.size());
        }
        if (size % 100 == 0) return;
        out_ += '.';
        out_ += static_cast<char>('0' + size / 10 % 10);
        if (size % 10 != 0) out_ += static_cast<char>('0' + size % 10);
    }

    void attribute(std::string_view name, double value) {
        out_.append(" ").append(name).append("=\"");
        append(hundredths(value));
        out_ += '"';
    }

    void paint(std::string_view name, draw::color with) {
        out_.append(" ").append(name).append("=\"").append(with.clear() ? "none" : hex_text(with)).append("\"");
        if (!with.clear() && with.alpha != 255) attribute(std::string(name) + "-opacity", with.alpha / 255.0);
    }

    // Steps are relative, which halves the file, and are taken between rounded places, so no error builds up.
    void steps(const draw::path& outline) {
        using spot = std::array<std::int64_t, 2>;
        spot pen{};
        spot figure{};
        const draw::xy* next = outline.points().data();
        for (const draw::path::verb action : outline.verbs()) {
            const auto index = static_cast<std::size_t>(action);
            out_ += "mlcz"[index];
            spot to = figure;
            for (int i = 0; i < std::array{1, 1, 3, 0}[index]; ++i, ++next) {
                to = {hundredths(next->x), hundredths(next->y)};
                if (i > 0 && to[0] >= pen[0]) out_ += ' ';
                append(to[0] - pen[0]);
                if (to[1] >= pen[1]) out_ += ' ';
                append(to[1] - pen[1]);
            }
            pen = to;
            if (action == draw::path::verb::move) figure = to;
        }
    }

    void add(const draw::shape& figure) {
        const draw::style& with = figure.paint;
        out_ += "<path";
        paint("fill", with.fill);
        if (with.even_odd) out_ += R"( fill-rule="evenodd")";
        if (with.crisp) out_ += R"( shape-rendering="crispEdges")";
        if (!with.stroke.clear()) {
            paint("stroke", with.stroke);
            attribute("stroke-width", with.width);
        }
        for (std::size_t i = 0; i < with.dashes.size(); ++i) {
            out_ += i == 0 ? " stroke-dasharray=\"" : " ";
            append(hundredths(with.dashes[i]));
        }
        out_ += with.dashes.empty() ? " d=\"" : "\" d=\"";
        steps(figure.outline);
        out_ += "\"/>\n";
    }

    void add(const draw::clip& window) {
        if (std::exchange(clipping_, !window.outline.empty())) out_ += "</g>\n";
        if (!clipping_) return;
        const std::size_t from = out_.size();
        out_ += "<clipPath><path d=\"";
        steps(window.outline);
        // The id follows from the outline, so that several pictures can stand in one web page.
        const std::string id = fmt::format("c{:x}-{}", hash_text(std::string_view(out_).substr(from)), from);
        out_.insert(from + std::string_view("<clipPath").size(), " id=\"" + id + '"');
        out_ += "\"/></clipPath>\n<g clip-path=\"url(#" + id + ")\">\n";
    }

    void add(const draw::label& line) {
        if (!line.halo.clear()) add(line, line.halo, line.halo);
        add(line, line.fill, {});
    }

    void add(const draw::label& line, draw::color fill, draw::color rim) {
        constexpr std::array faces{"sans-serif", "Georgia,serif", "monospace"};
        out_ += "<text";
        attribute("x", line.at.x);
        attribute("y", line.at.y);
        attribute("font-size", line.size);
        out_.append(" font-family=\"").append(faces[static_cast<std::size_t>(line.face)]).append("\"");
        if (line.align == draw::anchor::middle) out_ += R"( text-anchor="middle")";
        if (line.align == draw::anchor::end) out_ += R"( text-anchor="end")";
        if (line.bold) out_ += R"( font-weight="bold")";
        if (line.italic) out_ += R"( font-style="italic")";
        paint("fill", fill);
        if (!rim.clear()) {
            paint("stroke", rim);
            attribute("stroke-width", line.size / 4);
        }
        out_ += '>' + xml_escaped(line.text) + "</text>\n";
    }

    // Each colour is one path, in which a run of pixels is a stroke as thick as a row.
    void add(const draw::image& raster) {
        const grid<draw::color>& pixels = raster.pixels;
        if (pixels.empty()) return;
        std::map<std::uint32_t, std::string> runs;
        for (int y = 0; y < pixels.height(); ++y) {
            for (int x = 0, end = 0; x < pixels.width(); x = end) {
                const draw::color run = pixels[{x, y}];
                while (end < pixels.width() && pixels[{end, y}] == run) ++end;
                if (!run.clear()) runs[run.hex() << 8U | run.alpha] += fmt::format("M{} {}.5h{}", x, y, end - x);
            }
        }
        out_ += fmt::format(
            R"x(<g transform="matrix({} 0 0 {} {} {})" stroke-linecap="butt" shape-rendering="crispEdges">)x",
            raster.size.x / pixels.width(), raster.size.y / pixels.height(), raster.corner.x, raster.corner.y);
        for (const auto& [bits, strokes] : runs) {
            draw::color run = draw::rgb(bits >> 8U);
            run.alpha = static_cast<std::uint8_t>(bits);
            out_ += "\n<path";
            paint("stroke", run);
            out_.append(" d=\"").append(strokes).append("\"/>");
        }
        out_ += "\n</g>\n";
    }

    std::string out_;
    bool clipping_ = false;
};

} // namespace detail

/// A picture as an SVG file.
inline std::string to_svg(const draw::picture& whole) { return detail::svg_writer{}.write(whole); }

} // namespace seedbed::io
