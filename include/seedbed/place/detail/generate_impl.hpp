#pragma once

#include <seedbed/place/generate.hpp>

#include <utility>

namespace seedbed::place {

SEEDBED_FUNC result<workshop> make_workshop(content given, dungeon::content below, int edition) {
    result<workshop> made = make_workshop(std::move(given), edition);
    if (!made) return made;
    result<dungeon::workshop> dungeons = dungeon::make_workshop(std::move(below), edition);
    if (!dungeons) return dungeons.error();
    result<dig> digger = make_dig(made->parts, *std::move(dungeons));
    if (!digger) return digger.error();
    made->stages = *made->stages.insert_after("tenants", "below", *std::move(digger));
    return made;
}

SEEDBED_FUNC result<generator> make(content given, dungeon::content below, int edition) {
    if (given.cell) return bad_input("place.cell: a cell needs a world; use a place::traveller, or outline_of");
    result<workshop> made = make_workshop(std::move(given), std::move(below), edition);
    if (!made) return made.error();
    return generator(made->parts->source.usual, std::move(made->stages));
}

} // namespace seedbed::place
