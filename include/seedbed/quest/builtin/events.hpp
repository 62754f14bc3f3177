#pragma once

#include <seedbed/core/rows.hpp>

// The built-in happenings and rewards, as rows of text. Each ends with its forms.

namespace seedbed::quest::builtin {

inline constexpr text_row omens[] = {
    {"bells ring under the ground"},
    {"the snow will not settle"},
    {"every compass spins"},
    {"the birds have stopped singing"},
    {"smoke rises, though nothing burns"},
    {"shadows fall the wrong way"},
    {"the water has turned sweet"},
    {"dogs refuse to bark"},
    {"it has been Thursday for a week"},
    {"echoes arrive before the shout"},
    {"roses bloom in the frost"},
    {"footprints appear with nobody in them"},
};

inline constexpr text_row quarrels[] = {
    {"a pear tree that leans over a wall"},
    {"a goose that lays in both their gardens"},
    {"a remark made at a funeral"},
    {"a boundary stone that moves by itself"},
    {"a ladder lent eleven years ago"},
    {"the words of the second verse"},
    {"which of them saw the comet first"},
    {"a treasure that neither has found yet"},
    {"the front pew"},
    {"a debt that each claims to owe the other"},
};

inline constexpr text_row troubles[] = {
    {"somebody hires a lawyer"},      {"the cousins arrive"},         {"it comes to pitchforks"},
    {"the vicar preaches on it"},     {"either finishes the ballad"}, {"the wall gets any higher"},
    {"the whole street takes sides"}, {"they both stand for mayor"},
};

inline constexpr text_row curses[] = {
    {"can speak only in questions"},
    {"has been followed by a small rain cloud"},
    {"has cast the shadow of a goose"},
    {"has turned all milk to cheese on sight"},
    {"has grown an inch with every lie"},
    {"has been invisible to dogs"},
    {"has woken each morning one field further north"},
    {"has been sneezing moths"},
    {"has heard what the furniture thinks"},
    {"has been a day ahead of everyone else"},
};

inline constexpr text_row hauntings[] = {
    {"keeps laying the table for thirteen"},
    {"asks everyone the way to a town that is gone"},
    {"corrects the grammar of the living"},
    {"walks the same ten steps, and is wearing them through"},
    {"sings half a song and waits"},
    {"has started to take in lodgers"},
    {"digs all night, always in the wrong spot"},
    {"insists that it is everyone else who is dead"},
    {"leaves wet footprints on the ceiling"},
};

inline constexpr text_row crimes[] = {
    {"poaching the king's one swan"},  {"ringing the flood bell in a drought"}, {"selling the same pig four times"},
    {"impersonating a saint"},         {"moving a milestone for profit"},       {"teaching a parrot treason"},
    {"burning down the rain shelter"}, {"watering the abbot's wine"},           {"stealing a hedge"},
};

inline constexpr text_row contests[] = {
    {"the eel race"},     {"the midsummer wrestling"}, {"the lying contest"},
    {"the cheese chase"}, {"the blindfold archery"},   {"the riddling match"},
    {"the greasy pole"},  {"the all-night reel"},      {"the ploughing match"},
};

inline constexpr text_row works[] = {
    {"the new bridge", "", "note=Both halves are done, but they do not meet."},
    {"a deeper well", "", "note=The diggers struck a staircase."},
    {"the bell tower", "", "note=Each morning it is a little shorter than they left it."},
    {"the flood wall", "", "note=The river is expected on Friday."},
    {"a statue of the founder", "", "note=Nobody can agree on the nose."},
    {"the schoolhouse roof", "", "note=The children have been caught undoing it."},
    {"a new gallows", "", "note=The carpenter is also the first customer, and is in no hurry."},
    {"the mill dam", "", "note=The beavers have submitted a rival plan."},
};

inline constexpr text_row schemes[] = {
    {"a siege tower"},
    {"a mint for wooden coins"},
    {"a machine for making fog"},
    {"a second, better throne"},
    {"a very large wooden sheep"},
    {"a cage far too big for any known bird"},
    {"a tunnel toward the treasury"},
    {"a bell that only the dead can hear"},
};

inline constexpr text_row favors[] = {
    {"a hot supper"},
    {"a bed for the winter"},
    {"a mule with opinions"},
    {"a map of the old tunnels"},
    {"a good word with the magistrate"},
    {"a pair of dry socks"},
    {"a jar of plum brandy"},
    {"free passage on the ferry"},
    {"one honest answer"},
    {"a key to something"},
    {"the pick of the litter"},
    {"a charm against drowning"},
    {"a verse in the harvest song"},
    {"a second-best cloak"},
    {"a lesson in lockpicking"},
    {"a share in a boat"},
};

} // namespace seedbed::quest::builtin
