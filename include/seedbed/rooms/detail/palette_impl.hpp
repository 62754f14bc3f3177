#pragma once

#include <seedbed/rooms/palette.hpp>

namespace seedbed::rooms {

SEEDBED_FUNC fault glyph_table::add_rule(glyph_rule rule, span_of<const std::uint8_t> walks, std::string_view path) {
    const char glyph = rule.glyph;
    if (glyph < ' ' || glyph > '~') return bad_input(path, ": a glyph must be one printable ASCII character");
    if (has(glyph)) {
        return bad_input(path, ": the glyph '", glyph, "' already stands for something else; choose another");
    }
    if (walks.empty() != (rule.use == glyph_use::blank)) {
        return bad_input(path, ": the glyph '", glyph, "' has ", walks.size(),
                         " tiles; give a blank none, and any other glyph at least one");
    }
    if (rule.use == glyph_use::slot && lesser(rule.slot_size.x, rule.slot_size.y) < 1) {
        return bad_input(path, ": the slot '", glyph, "' has no size; give it one");
    }
    glyphs_ += glyph;
    places_[int{glyph}] = static_cast<std::uint8_t>(entries_.size());
    entries_.push_back({std::move(rule), count_of(walks_), count_of(walks)});
    walks_.insert(walks_.end(), walks.begin(), walks.end());
    return {};
}

} // namespace seedbed::rooms
