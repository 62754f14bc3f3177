#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/history/chronicle.hpp>

#include <optional>
#include <string>

namespace seedbed::history {

/// Who may come to a place or a route. Its name is the `kind` of their encounter, and their story in a place.
struct story {
    std::string name{};
    std::string who{};
    bool allied = false;
    bool roams = true;
    bool fights = true;
    vector_of<std::string> biomes{};
    int min_difficulty = 1;
    std::string leaders{};
    decimal weight = 1;
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("who", self.who, "What the chronicle calls the group, in the plural. If empty, it uses the name.");
        field("allied", self.allied, "Whether the group is on the player's side.");
        field("roams", self.roams, "Whether the group also appears on routes.");
        field("fights", self.fights, "Whether the group fights a group of the other side when they meet.");
        field("biomes", self.biomes, "The biomes in which the group appears. If empty, it appears in all.");
        field("min_difficulty", self.min_difficulty, "The lowest difficulty of a cell in which the group appears.",
              limits{1, 10});
        field("leaders", self.leaders,
              "The list in names for the group's leaders. If empty, roles.person_names is used.");
    }
};

/// A kind of faction. One that the world began with follows the entry that has the name of its kind.
struct faction_kind {
    std::string name{};
    bool allied = false;
    std::string troops{};
    std::string who{};
    std::string names{};
    std::string rulers{};
    decimal weight = 1;
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("allied", self.allied, "Whether the faction is on the player's side.");
        field("troops", self.troops, "The entry of stories that guards the faction's sites and patrols its routes.");
        field("who", self.who, "What the chronicle calls the faction's troops. If empty, their story decides.");
        field("names", self.names, "The list in names that gives the faction its name.");
        field("rulers", self.rulers,
              "The list in names for the faction's rulers. If empty, roles.person_names is used.");
    }
};

/// A colour for a new faction. Its name is the colour, as #rrggbb.
struct banner {
    std::string name{};
    decimal weight = 1;
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) { entry_fields(self, field); }
};

/// A sentence for the chronicle. Its name is its text. It fits an event that has something for each of its blanks.
///
/// Every topic has {where}, {place} (at a site), {region}, {river} and {wayfarer}. {the_who} and {the_foes} are {who}
/// and {foes} with an article. The topics are explained in chronicle.hpp, and have these further blanks:
///
///     set_out                         former, years, item, aim (the goal, or where the item was lost)
///     fell, resolved                  who, leader; years for resolved
///     came, left                      who, leader; foes (those before) for came, years for left
///     grew, routed                    who, leader; foes for routed
///     ruled, spread                   faction, ruler
///     claimed, rose                   faction, ruler, foes, leader
///     taken, sacked, held, revolted   faction, ruler, rival, former (the rival's ruler)
///     ruined                          rival
///     rebuilt                         faction, ruler, foes, leader, years
///     succeeded                       faction, ruler, former, years
///     collapsed, vanished             faction, ruler, years
///     took, dropped                   item, who, leader
///     found                           item, key, barrier (passed here), opened (by the key), aim (where that is)
///     won                             item, barrier, quest (its title), years, dead (how many wayfarers, from two)
///     offered                         quest, giver, aim (the site that it names), who, leader
///     moved, lapsed, finished         quest, giver, aim; former (the site that was left) for moved
///
/// A word in `when` holds if:
///
///     a biome, a template, ruin, wilds, route, coast   the event is in such a place
///     a story, a kind of faction, allied, hostile      the faction that acts is such, or else the encounter
///     bold, timid                                      the faction's ruler is
///     nobody, unopposed, unheld                        there is no {who}; there are no {foes}; no faction takes part
///     emptied, slain                                   the story follows a `resolve`; that ended a hostile story
///     lost, moved, won                                 the item had been dropped; it lies away from where its bearer
///                                                      died; the story is over
///     pass, gate, guardian                             {opened} is such a barrier
///     lair, taken, ruined, rebuilt                     that is why a quest arises, moves or lapses
///     homeless                                         a quest lapses because its giver's site has fallen
///     nowhere                                          the wayfarer died without a visit
///     spring, summer, autumn, winter                   it is that season
///     long                                             {years} is ten or more
///     rival KIND                                       {rival} is a faction of that kind
struct chronicle_phrase {
    std::string name{};
    history::topic topic = history::topic::set_out;
    vector_of<std::string> when{};
    decimal weight = 1;
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("topic", self.topic, "The kind of event that this sentence describes.");
        field("when", self.when,
              "The sentence is used only if all of these conditions hold. A condition is the name of a biome, a place "
              "template, a story or a kind of faction. It may also be a season, \"rival KIND\", or one of allied, "
              "hostile, bold, timid, ruin, wilds, route, coast, nowhere, nobody, emptied, slain, long, unheld, "
              "unopposed, lost, moved, won, pass, gate, guardian, lair, taken, ruined, rebuilt and homeless. Write a|b "
              "for either, and \"not a\" for the opposite.");
    }
};

/// The parts that fill the blanks {where} and {who}.
struct wording {
    std::string at_site = "at {site}";
    std::string in_wilds = "in {region} {side} of {site}";
    std::string on_road = "on the road {side} of {site}";
    std::string on_trail = "on the trails {side} of {site}";
    std::string at_ford = "at the ford {side} of {site}";
    std::string at_bridge = "at the bridge {side} of {site}";
    std::string serving = "{who} of {faction}";
    std::string titled = "the {name}";
    vector_of<std::string> sides{"north", "east", "south", "west"};
    vector_of<std::string> numbers = words_of("one two three four five six seven eight nine ten eleven twelve thirteen "
                                              "fourteen fifteen sixteen seventeen eighteen nineteen twenty");

    static void fields(auto& self, auto& field) {
        field("at_site", self.at_site,
              "The text of {where} for an event at a site. It may use {site}, {side} and {region}.");
        field("in_wilds", self.in_wilds,
              "The text of {where} for a cell with no site. {site} is the nearest site, and {side} the direction from "
              "it.");
        field("on_road", self.on_road, "The text of {where} for a road. It may use {site}, {side} and {region}.");
        field("on_trail", self.on_trail, "The text of {where} for a trail. It may use {site}, {side} and {region}.");
        field("at_ford", self.at_ford, "The text of {where} for a ford. It may use {site}, {side} and {region}.");
        field("at_bridge", self.at_bridge, "The text of {where} for a bridge. It may use {site}, {side} and {region}.");
        field("serving", self.serving,
              "How the chronicle names a group that serves a faction. It may use {who} and {faction}.");
        field("titled", self.titled,
              "How the {name} of a faction, region or river is written inside a sentence. A leading \"The\" is removed "
              "first.");
        field("sides", self.sides, "The words for north, east, south and west, in that order.",
              limits{.fewest = 4, .longest = 4});
        field("numbers", self.numbers,
              "The words for 1, 2, 3 and so on in {years}. Higher numbers are written in digits.");
    }
};

} // namespace seedbed::history
