#pragma once

// Saves. Almost no change keeps the checksum, so what lies behind it is read whatever that says.

#include "target.hpp"

#include <seedbed/history/fate.hpp>
#include <seedbed/io/history.hpp>
#include <seedbed/io/level_json.hpp>
#include <seedbed/io/level_text.hpp>
#include <seedbed/io/save.hpp>

#include <string>
#include <string_view>

namespace fuzz {

inline void demand_round_trip(const history::saga& game) {
    const result<std::string> written = io::to_save(game);
    demand(accepted(written), "what was read or played can be saved", written ? "" : written.error().message);
    const result<history::saga> again = io::from_save(*written);
    demand(again && *again == game, "a save reads back as it was", again ? "" : again.error().message);
}

inline void show_saga(const history::saga& game) {
    io::json_writer json;
    io::text_writer text;
    io::write_saga(json, game);
    io::print_saga(text, game);
    io::print_chronicle(text, game);
    for (const history::visited_place& here : game.places) {
        io::write_level(json, here.scene.map);
        io::print_level(text, here.scene.map);
        io::print_records(text, here);
    }
}

inline void save(std::string_view text) {
    static const history::fate time = *history::fate::make({.min_years = 1, .max_years = 2, .ambition = 10});
    if (text.size() % 8 == 0) accepted(io::from_save(text));
    io::detail::parsed_save parsed(text);
    if (parsed.check_heading(io::save_format)) return;
    result<history::saga> game = parsed.take_saga();
    if (!accepted(game)) return;
    if (text.size() % 4 == 1) show_saga(*game);
    if (text.size() % 4 >= 2) {
        time.resolve(*game, static_cast<int>(text.size() / 4 % game->cells.size()));
        time.wait(*game, 200);
        time.die(*game);
    }
    demand_round_trip(*game);
}

} // namespace fuzz
