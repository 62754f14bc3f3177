#pragma once

#include <seedbed/core/rows.hpp>

// The built-in bands and what is scattered over them, as rows of text.

namespace seedbed::terrain::builtin {

inline constexpr text_row bands[] = {
    {"water", "glyph ~; from 0; walk no; water; color #58a6c9"},
    {"beach", "glyph .; from 25; color #e6d6a2"},
    {"forest", "glyph \"; from 30; color #7fae5a; features oak, deer, snare"},
    {"hills", "glyph n; from 60; color #aba56e; features fir, goat, boulder"},
    {"mountains", "glyph ^; from 90; walk no; color #c4c0bc; features crag"},
};

inline constexpr text_row features[] = {
    {"oak", "glyph &; chance 0.7; from 0.36; to 0.62; spacing 1; period 18; look tree; color #3f7a3c"},
    {"deer", "glyph d; chance 0.6; from 0.86; to 0.90; spacing 2; period 14; look beast; color #9a5a2c"},
    {"snare", "glyph x; chance 0.03; from 0.72; to 0.84; spacing 4; period 20; look spikes; color #b3362c"},
    {"fir", "glyph t; chance 0.5; from 0.50; to 0.74; spacing 1; period 14; look pine; color #2f6148"},
    {"goat", "glyph g; chance 0.6; from 0.86; to 0.90; spacing 2; period 14; look beast; color #f3ecdc"},
    {"boulder", "glyph o; chance 0.1; from 0.60; to 0.80; spacing 2; period 9; look rock; color #8f8a84"},
    {"crag", "glyph A; chance 1; from 0; to 0.1; spacing 2; period 9; look peak; color #7d7984"},
};

} // namespace seedbed::terrain::builtin
