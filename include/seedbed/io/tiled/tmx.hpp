#pragma once

#include <seedbed/io/detail/byte_buffer.hpp>
#include <seedbed/io/svg.hpp>
#include <seedbed/io/tiled/map.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <string_view>
#include <utility>

namespace seedbed::io::tiled {

namespace detail {

class tmx_writer {
public:
    std::string write(const map& whole) {
        put("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        put(R"(<map version="{}" orientation="orthogonal" renderorder="right-down" infinite="0" width="{}" height="{}")",
            format_version, whole.width, whole.height);
        put(" tilewidth=\"{0}\" tileheight=\"{0}\" nextlayerid=\"{1}\" nextobjectid=\"{2}\">\n", tile_size,
            whole.layers.size() + 1, whole.objects + 1);
        add(whole.properties, " ");
        add_tileset(whole);
        for (const layer& each : whole.layers) add(each, static_cast<int>(&each - whole.layers.data()) + 1);
        put("</map>\n");
        return out_.take();
    }

private:
    template <class... Values> void put(fmt::format_string<Values...> pattern, Values&&... values) {
        fmt::memory_buffer part;
        fmt::format_to(fmt::appender(part), pattern, std::forward<Values>(values)...);
        out_.add({part.data(), part.size()});
    }

    /// XML turns a tab or a line end in an attribute into a space, unless it is written by its number.
    static std::string escaped(std::string_view text) {
        std::string out;
        for (std::size_t end = 0; (end = text.find_first_of("\t\n\r")) != std::string_view::npos;
             text.remove_prefix(end + 1)) {
            out += concat(xml_escaped(text.substr(0, end)), "&#", static_cast<int>(text[end]), ';');
        }
        return out + xml_escaped(text);
    }

    void add(const properties& own, std::string_view indent) {
        if (own.all.empty()) return;
        put("{}<properties>\n", indent);
        for (const property& each : own.all) {
            put("{} <property name=\"{}\" type=\"{}\" value=\"{}\"/>\n", indent, escaped(each.name), name_of(each.type),
                escaped(each.value));
        }
        put("{}</properties>\n", indent);
    }

    void add_tileset(const map& whole) {
        put(R"( <tileset firstgid="1" name="{0}" tilewidth="{1}" tileheight="{1}" tilecount="{2}" columns="{3}">)",
            tileset_name, tile_size, whole.cells(), draw::tiling::columns);
        put("\n  <image source=\"{}\" width=\"{}\" height=\"{}\"/>\n", escaped(whole.image), whole.sheet.width,
            whole.sheet.height);
        for (const tile& each : whole.tiles) {
            put("  <tile id=\"{}\" type=\"{}\">\n", &each - whole.tiles.data(), escaped(each.type));
            add(each.properties, "   ");
            put("  </tile>\n");
        }
        if (!whole.brushes.empty()) {
            put("  <wangsets>\n");
            for (const brush& each : whole.brushes) add(each);
            put("  </wangsets>\n");
        }
        put(" </tileset>\n");
    }

    void add(const brush& each) {
        const int first = each.tiles.front().first;
        put("   <wangset name=\"{}\" type=\"mixed\" tile=\"{}\">\n", escaped(each.name), first);
        put("    <wangcolor name=\"{}\" color=\"{}\" tile=\"{}\" probability=\"1\"/>\n", escaped(each.name),
            brush_color, first);
        for (const auto& [id, mask] : each.tiles) {
            put("    <wangtile tileid=\"{}\" wangid=\"{}\"/>\n", id, fmt::join(wang_id(mask), ","));
        }
        put("   </wangset>\n");
    }

    void add(const layer& each, int id) {
        const std::string_view tag = each.tiles.empty() ? "objectgroup" : "layer";
        put(R"( <{} id="{}" name="{}" opacity="1" visible="{:d}")", tag, id, escaped(each.name), each.visible);
        if (!each.tiles.empty()) put(R"( width="{}" height="{}")", each.tiles.width(), each.tiles.height());
        put(">\n");
        add(each.properties, "  ");
        if (each.tiles.empty()) {
            for (const object& thing : each.objects) add(thing);
        } else {
            add(each.tiles);
        }
        put(" </{}>\n", tag);
    }

    void add(const grid<int>& tiles) {
        put("  <data encoding=\"csv\">");
        for (int y = 0; y < tiles.height(); ++y) {
            std::string_view before = y == 0 ? "\n" : ",\n";
            for (const int index : tiles.row(y)) out_.add(std::exchange(before, ",")).whole(index + 1);
        }
        put("\n  </data>\n");
    }

    void add(const object& thing) {
        put(R"(  <object id="{}" name="{}" type="{}")", thing.id, escaped(thing.name), escaped(thing.type));
        if (thing.tile != draw::tiling::no_tile) put(" gid=\"{}\"", thing.tile + 1);
        put(" x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\">\n", thing.area.x, thing.area.y, thing.area.width,
            thing.area.height);
        add(thing.properties, "   ");
        std::string_view before = "   <polyline points=\"";
        for (const point at : thing.line) put("{}{},{}", std::exchange(before, " "), at.x, at.y);
        put("{}  </object>\n", thing.line.empty() ? "" : "\"/>\n");
    }

    io::detail::byte_buffer out_;
};

} // namespace detail

/// A map in Tiled's XML format.
inline std::string to_tmx(const map& whole) { return detail::tmx_writer{}.write(whole); }

} // namespace seedbed::io::tiled
