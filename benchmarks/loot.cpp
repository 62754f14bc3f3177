#include "harness/harness.hpp"

#include <seedbed/loot.hpp>
#include <seedbed/quest.hpp>
#include <seedbed/random/share_code.hpp>

#include <string>
#include <utility>
#include <vector>

namespace loot_timings {

using namespace seedbed;

bench::work loot_rolls(std::vector<loot::table> tables, const loot::request& wanted) {
    return bench::per_seed([table = *loot::drop_table<>::make(std::move(tables)), wanted,
                            parent = seed(1)](int number) { return table.roll(wanted, parent.child(number)); });
}

/// Each entry has a weight of its own, which is the slowest case.
std::vector<loot::table> flat_table(int entries) {
    loot::table flat{"flat"};
    for (int i = 1; i <= entries; ++i) flat.entries.push_back({.item = concat("item ", i), .weight = i});
    return {flat};
}

bench::work forged_swords() {
    return bench::per_seed([maker = *loot::crafter::make(loot::content{}.gear), parent = seed(1)](int number) {
        return maker.craft(loot::drop<std::string>{"sword", 1, 5, parent.child(number)});
    });
}

bench::work chest_odds() {
    return bench::per_seed([table = *loot::drop_table<>::make(loot::content{}.tables)](int number) {
        return table.odds("chest", number % 10);
    });
}

bench::work quest_boards(int count) {
    return bench::per_seed([boards = *quest::make({.count = count})](int number) { return boards.run(number); });
}

bench::work bound_quests() {
    return bench::per_seed([pen = *quest::writer::make(quest::content{}.material)](int number) {
        std::vector<quest::word> sites;
        sites.reserve(10);
        for (int i = 0; i < 10; ++i) sites.push_back({concat("Site ", number + i)});
        return pen.bind("place", sites)->write({6}, number);
    });
}

bench::work shared_and_redeemed() {
    return bench::per_seed(
        [content = loot::content{}](int number) { return redeem("loot", content, *share("loot", content, number)); });
}

const bench::entry plain_roll{"loot_roll/50", loot_rolls(flat_table(50), {"flat"})};
const bench::entry long_roll{"loot_roll/5000", loot_rolls(flat_table(5000), {"flat"})};
const bench::entry nested_roll{"loot_roll/chest", loot_rolls(loot::content{}.tables, {"chest"})};
const bench::entry one_item{"loot_forge", forged_swords()};
const bench::entry whole_chest{"loot", bench::per_seed([](int number) { return loot::generate(number); })};
const bench::entry odds_listing{"loot_odds", chest_odds()};
const bench::entry six_quests{"quests", quest_boards(6)};
const bench::entry many_quests{"quests/600", quest_boards(600)};
const bench::entry quests_on_sites{"quests/bound", bound_quests()};
const bench::entry code_round_trip{"share_code", shared_and_redeemed()};

} // namespace loot_timings
