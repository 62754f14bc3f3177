#pragma once

#include <seedbed/core/rows.hpp>
#include <seedbed/history/builtin/content.hpp>
#include <seedbed/history/builtin/phrases.hpp>
#include <seedbed/history/content.hpp>

namespace seedbed::history::builtin {

SEEDBED_FUNC vector_of<story> sample_stories() { return read_rows<story>(stories); }
SEEDBED_FUNC vector_of<faction_kind> sample_faction_kinds() { return read_rows<faction_kind>(factions); }
SEEDBED_FUNC vector_of<banner> sample_banners() { return read_rows<banner>(banners); }
SEEDBED_FUNC vector_of<name_list> sample_names() { return read_rows<name_list>(names, "parts"); }
SEEDBED_FUNC vector_of<chronicle_phrase> sample_phrases() { return read_rows<chronicle_phrase>(phrases); }
SEEDBED_FUNC vector_of<std::string> sample_words() { return words_of(words); }

} // namespace seedbed::history::builtin
