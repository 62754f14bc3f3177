#pragma once

#include <seedbed/core/rows.hpp>

namespace seedbed::draw::builtin {

/// How pictures guess a `picture_icon` from the start or the end of a name.
inline constexpr text_row name_hints[] = {
    {"road", "ends road"},     {"trail", "ends trail"},        {"field", "ends field, fallow"},
    {"tower", "starts tower"}, {"ruin", "starts broken, old"}, {"great_tree", "starts great"},
    {"carpet", "ends carpet"}, {"stairs", "ends stairs"},      {"vine", "ends vine"},
    {"rope", "ends rope"},     {"chain", "ends chain"},
};

/// The colours of keys, in the order in which they are given out, and the words in an id that ask for each.
inline constexpr text_row key_colors[] = {
    {"#2563c9", "words blue, sapphire, azure, cobalt"},
    {"#2a8a3e", "words green, emerald, jade"},
    {"#8a3fc2", "words purple, violet, amethyst"},
    {"#e06c10", "words orange, amber, copper"},
    {"#0e9199", "words teal, cyan, turquoise"},
    {"#d6409f", "words pink, rose, magenta"},
    {"#d0312d", "words red, ruby, crimson, scarlet"},
    {"#c99700", "words gold, golden, yellow, brass"},
    {"#76861c", "words olive, lime"},
    {"#8f5a2b", "words brown, bronze, rusty, wooden"},
    {"#4040a0", "words indigo"},
    {"#5f6b78", "words small, iron, steel, grey, gray"},
    {"#8d99a6", "words silver, white, bone, ivory, crystal"},
    {"#2b2b33", "words black, obsidian, onyx, jet"},
};

} // namespace seedbed::draw::builtin
