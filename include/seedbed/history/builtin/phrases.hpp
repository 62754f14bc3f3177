#pragma once

#include <seedbed/core/text.hpp>
#include <seedbed/history/entries.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

// The built-in sentences of the chronicle. A faction's name may be singular or plural, and a person of any sex, so
// they keep to verbs and pronouns that suit all.

namespace seedbed::history::builtin {

struct phrase_row {
    topic about;
    std::string_view text;
    std::string_view when{}; ///< Words, between spaces.
};

// clang-format off
inline constexpr phrase_row phrases[] = {
    {topic::set_out, "{Wayfarer} set out from {place}."},
    {topic::set_out, "{Wayfarer} shouldered a pack and left {place} before dawn."},
    {topic::set_out, "{Years} years after {former} was lost, {wayfarer} took the same road out of {place}."},
    {topic::set_out, "{Wayfarer}, who had grown up on tales of {former}, left {place} to finish the journey."},
    {topic::set_out, "For {years} years nobody in {place} dared to follow {former}. Then {wayfarer} did."},
    {topic::set_out, "A pedlar brought the staff of {former} back to {place}, and {wayfarer} took it up."},
    {topic::set_out, "They drew lots in {place} for who should follow {former}. The lot fell on {wayfarer}."},
    {topic::set_out, "{Wayfarer} bought a map that had belonged to {former}, and walked out of {place} with it."},

    {topic::fell, "{Wayfarer} never came back.", "nowhere"},
    {topic::fell, "No more was heard of {wayfarer}.", "nowhere"},
    {topic::fell, "The letters from {wayfarer} stopped coming.", "nowhere"},
    {topic::fell, "The pack that {wayfarer} had carried was found by a roadside.", "nowhere"},
    {topic::fell, "A shepherd found {wayfarer} {where}, and dug the grave."},
    {topic::fell, "The journey of {wayfarer} ended {where}."},
    {topic::fell, "{Wayfarer} was last seen {where}."},
    {topic::fell, "{Wayfarer} fell to {who} {where}."},
    {topic::fell, "{Wayfarer} tried to slip past {the_who} {where}, and was seen."},
    {topic::fell, "{The_who} {where} were too many for {wayfarer}."},
    {topic::fell, "{Wayfarer} made a last stand against {who} {where}."},
    {topic::fell, "{Wayfarer} met {leader} {where}, and did not walk away."},
    {topic::fell, "{Wayfarer} died on the bank of {river}, with {who} close behind."},
    {topic::fell, "{Wayfarer} got as far as the doors of {place}, where {who} were waiting.", "keep|tower|temple"},
    {topic::fell, "{Wayfarer} died among the fallen stones of {place}.", "ruin"},
    {topic::fell, "Sand covered the tracks of {wayfarer} {where}.", "desert wilds"},
    {topic::fell, "The mire closed over {wayfarer} {where}.", "swamp wilds"},
    {topic::fell, "{Wayfarer} lies under a cairn {where}.", "mountain|hills|barrens wilds"},

    {topic::resolved, "{Wayfarer} passed through, and left all quiet {where}.", "nobody"},
    {topic::resolved, "{Wayfarer} searched high and low {where}, and left nothing to find.", "nobody"},
    {topic::resolved, "{Wayfarer} put an end to {the_who} {where}.", "hostile"},
    {topic::resolved, "{Wayfarer} drove {the_who} out of {place}.", "hostile"},
    {topic::resolved, "{Wayfarer} fell upon {the_who} {where}, and scattered them.", "hostile"},
    {topic::resolved, "{Wayfarer} slew {leader} {where}."},
    {topic::resolved, "{Wayfarer} brought down {leader} {where}, and {the_who} fled."},
    {topic::resolved, "{Wayfarer} won back {place}, which {the_who} had haunted for {years} years.", "hostile"},
    {topic::resolved, "{Wayfarer} cleared the way {where} of {the_who}.", "hostile route"},
    {topic::resolved, "{Wayfarer} laid {the_who} to rest {where}.", "undead"},
    {topic::resolved, "{Wayfarer} put a torch to the webs {where}.", "spiders"},
    {topic::resolved, "{Wayfarer} tracked the wolves to their den {where}, and came back with the pelts.", "wolves"},
    {topic::resolved, "{Wayfarer} kept the trolls {where} talking until the sun rose.", "trolls"},
    {topic::resolved, "{Wayfarer} broke the cultists' altar {where}.", "cultists"},
    {topic::resolved, "{Wayfarer} did a good turn for {the_who} {where}, and they went on their way.", "allied"},

    {topic::came, "{Who} settled {where}."},
    {topic::came, "{Who} came to stay {where}, where {the_foes} had been."},
    {topic::came, "Travellers began to go the long way round, for fear of {who} {where}.", "hostile"},
    {topic::came, "The quiet did not last {where}: {who} moved in.", "emptied"},
    {topic::came, "With {the_foes} gone, there was room for {who} {where}.", "emptied"},
    {topic::came, "{Leader} came off the road with {the_who}, and made a lair {where}."},
    {topic::came, "{Who} crept into the ruins of {place}.", "hostile ruin"},
    {topic::came, "{Who} came by night to {place}, and the people barred their doors.", "hostile village"},
    {topic::came, "Wolves dug a den {where}.", "wolves"},
    {topic::came, "Wolves came for what {the_foes} had left {where}.", "wolves"},
    {topic::came, "Howling was heard {where}, and the flocks were brought in.", "wolves"},
    {topic::came, "The dead would not lie still {where}.", "undead"},
    {topic::came, "Graves were found open {where}, and dug from within.", "undead"},
    {topic::came, "Nobody had buried {the_foes} who died {where}, and they rose again.", "undead emptied"},
    {topic::came, "Webs as thick as rope appeared {where}.", "spiders"},
    {topic::came, "Giant spiders hatched in the cellars of {place}.", "spiders keep|tower|temple|village|ruin"},
    {topic::came, "Bandits began to rob wagons {where}.", "bandits"},
    {topic::came, "Bandits found {place} a good spot to count their takings.", "bandits"},
    {topic::came, "Raiders picketed their horses {where}.", "raiders"},
    {topic::came, "Trolls came down from the high ground and squatted {where}.", "trolls"},
    {topic::came, "Trolls waded up {river} and stopped {where}.", "trolls"},
    {topic::came, "Cultists lit green fires {where}.", "cultists"},
    {topic::came, "Merchants put up their stalls {where}.", "merchants"},
    {topic::came, "Word of a healing spring brought pilgrims to {place}.", "pilgrims"},
    {topic::came, "Rangers set a watch {where}.", "rangers"},

    {topic::left, "No more was seen of {the_who} {where}."},
    {topic::left, "After {years} years, {the_who} left {place}."},
    {topic::left, "A hard winter finished {the_who} {where}.", "wolves|spiders|bandits|raiders"},
    {topic::left, "{The_who} fell out over the spoils {where}, and went their ways.", "bandits|raiders"},
    {topic::left, "The game ran out {where}, and {the_who} moved on.", "wolves|spiders|trolls"},
    {topic::left, "A wandering priest sang the dead to sleep {where}.", "undead"},
    {topic::left, "The day that the cultists had foretold came and went, and none stayed {where}.", "cultists"},
    {topic::left, "{Leader} was found dead {where}, and {the_who} scattered."},
    {topic::left, "{Leader} led {the_who} away to far lands, and {region} slept easier."},
    {topic::left, "A farmhand with a lucky stone killed {leader} {where}."},
    {topic::left, "{The_who} turned on {leader} {where}, and that was the end of them all."},
    {topic::left, "{Leader} was swept away by {river} in flood, and {the_who} did not last the month."},
    {topic::left, "{The_who} packed up and left {place}.", "allied"},

    {topic::grew, "{The_who} grew many {where}, and found a leader in {leader}."},
    {topic::grew, "A price was put on the head of {leader}, who led {the_who} {where}."},
    {topic::grew, "Children in {region} were hushed with the name of {leader}, who led {the_who} there."},
    {topic::grew, "Nobody had stood up to {the_who} {where}. Now they had {leader} at their head, and nobody could."},
    {topic::grew, "The wolves {where} joined in one great pack behind {leader}.", "wolves"},
    {topic::grew, "{Leader} rose {where}, and the lesser dead fell in behind.", "undead"},
    {topic::grew, "{Leader} took the middle of the great web {where}.", "spiders"},
    {topic::grew, "Those who escaped {the_who} {where} all spoke one name: {leader}."},
    {topic::grew, "{Leader} beat every rival among {the_who} {where}, and made them bolder."},
    {topic::grew, "Under {leader}, {the_who} {where} began to hunt by daylight."},

    {topic::routed, "{Foes} hunted down {leader} {where}."},
    {topic::routed, "{Leader} ran into {foes} {where}, and none of {the_who} got away.", "undead"},
    {topic::routed, "{Foes} laid an ambush {where}, and {leader} walked into it."},
    {topic::routed, "{Foes} trapped {leader} against {river}, and made an end."},

    {topic::ruled, "{Ruler} led {faction} from {place}."},
    {topic::ruled, "The banner of {faction} flew over {place}, where {ruler} ruled."},
    {topic::ruled, "{Place} paid tribute to {ruler} of {faction}.", "hostile"},
    {topic::ruled, "{Faction} kept the peace at {place}, under {ruler}.", "allied"},

    {topic::claimed, "{Faction} took {place} without a fight.", "hostile unopposed"},
    {topic::claimed, "{Ruler} raised the banner of {faction} over {place}."},
    {topic::claimed, "{Faction} wanted {place}, and {the_foes} there could not keep it."},
    {topic::claimed, "{Faction} drove {the_foes} from {place}, and stayed."},
    {topic::claimed, "{Ruler} of {faction} slew {leader}, and took {place} as the prize."},
    {topic::claimed, "{Place} asked {faction} for protection, and got it.", "allied village unopposed"},
    {topic::claimed, "{Faction} built a post at {place} to guard the ways of {region}.", "wardens unopposed"},
    {topic::claimed, "{Faction} opened a counting house at {place}.", "guild unopposed"},
    {topic::claimed, "{Faction} made {place} a den of thieves.", "bandits"},
    {topic::claimed, "{Faction} rode into {place} and stabled the horses there.", "raiders"},
    {topic::claimed, "Preachers of {faction} came to {place}, and by the year's end all there had knelt.", "cultists unopposed"},
    {topic::claimed, "The lamps went out in {place}, and {faction} walked in.", "undead unopposed"},

    {topic::taken, "{Faction} took {place} from {rival}."},
    {topic::taken, "{Ruler} beat {former} in the field, and {place} passed from {rival} to {faction}."},
    {topic::taken, "{Faction} crossed {river} by night, and surprised {rival} at {place}."},
    {topic::taken, "{Faction} starved {rival} out of {place}.", "keep|tower|temple"},
    {topic::taken, "A traitor in the service of {rival} opened the gate of {place} to {faction}.", "keep|tower|temple"},
    {topic::taken, "{Faction} freed {place} from {rival}, and the bells rang for a day.", "allied village|temple"},
    {topic::taken, "{Faction} bought the garrison of {place} from under {rival}.", "guild|bandits"},
    {topic::taken, "{Rival} lost {place} to {faction}, and those who fell joined the victors.", "undead"},
    {topic::taken, "{Faction} came out of a sandstorm, and {rival} lost {place} in an hour.", "desert"},

    {topic::sacked, "{Faction} sacked {place}, which {rival} could not save."},
    {topic::sacked, "{Ruler} of {faction} burned {place}, to spite {former} of {rival}."},
    {topic::sacked, "{Rival} would not yield {place}, so {faction} pulled it down."},
    {topic::sacked, "{Faction} undermined {place}, and it fell on the garrison of {rival}.", "keep|tower"},
    {topic::sacked, "{Faction} stripped the altars of {place} and fired the roof. {Rival} came too late.", "temple"},
    {topic::sacked, "{Faction} destroyed {place}, and for days {river} ran grey with its ash."},

    {topic::held, "{Rival} held {place} against {faction}."},
    {topic::held, "{Faction} besieged {place}, but {former} of {rival} outlasted the siege.", "keep|tower|temple"},
    {topic::held, "{Ruler} led {faction} against {place}, and {rival} sent back only the banner."},
    {topic::held, "{Rival} met {faction} at {river}, and {place} was saved.", "hostile"},
    {topic::held, "Thirst turned {faction} back within sight of {place}.", "desert wardens|guild|bandits|raiders|cultists"},

    {topic::spread, "All of {region} now answered to {faction}."},
    {topic::spread, "{Ruler} set up the boundary stones of {faction} around the whole of {region}."},
    {topic::spread, "{Faction} took the last free corner of {region}."},
    {topic::spread, "From one end of {region} to the other, the word of {ruler} of {faction} was law."},
    {topic::spread, "Nobody crossed {region} any more without paying {faction}.", "bandits|raiders|guild"},
    {topic::spread, "The patrols of {faction} now reached every corner of {region}.", "wardens|raiders"},
    {topic::spread, "The last hearth in {region} went cold, and {faction} had it all.", "undead"},
    {topic::spread, "The sign of {faction} was cut into every waystone in {region}.", "cultists"},

    {topic::ruined, "A fire left {place} in ruins."},
    {topic::ruined, "The earth shook in {region}, and {place} fell."},
    {topic::ruined, "Plague emptied {place}. {Rival} gave it up, and the roofs fell in.", "village|keep|temple"},
    {topic::ruined, "{River} burst its banks and swept through {place}."},
    {topic::ruined, "Lightning split {place} from top to bottom.", "tower"},
    {topic::ruined, "{Place} sank to its lintels in the mire.", "swamp"},
    {topic::ruined, "A week of wind buried half of {place} in sand.", "desert"},
    {topic::ruined, "A hillside gave way and broke the back of {place}.", "hills|mountain"},
    {topic::ruined, "Fire ran through {region} in a dry year, and took {place} with it.", "forest"},
    {topic::ruined, "The wells of {place} failed, and it was left to crumble.", "barrens|desert"},
    {topic::ruined, "A storm tide broke over {place}.", "coast"},

    {topic::rebuilt, "Settlers cleared the rubble of {place}, and built it again.", "unheld"},
    {topic::rebuilt, "After {years} years, the children of those who had fled came back and rebuilt {place}.", "unheld"},
    {topic::rebuilt, "Settlers smoked {the_foes} out of the ruins of {place}, and rebuilt it.", "unheld"},
    {topic::rebuilt, "A hermit began to mend {place} alone. Others came to help, and it stood again.", "unheld"},
    {topic::rebuilt, "Settlers hired swords against {leader}, and then masons for {place}.", "unheld"},
    {topic::rebuilt, "{Faction} slew {leader} in the ruins of {place}, and built it anew."},
    {topic::rebuilt, "{Faction} rebuilt {place}."},
    {topic::rebuilt, "{Place} had lain in ruins for {years} years when {ruler} had it rebuilt for {faction}."},
    {topic::rebuilt, "{Faction} drove {the_foes} from the ruins of {place}, and raised its walls again."},
    {topic::rebuilt, "{Faction} floated timber down {river} and rebuilt {place}."},
    {topic::rebuilt, "Captives of {faction} rebuilt {place}, stone by stone.", "bandits|raiders|cultists"},
    {topic::rebuilt, "{Faction} rebuilt {place} with hands that never tired.", "undead"},

    {topic::succeeded, "{Ruler} followed {former} as head of {faction}."},
    {topic::succeeded, "After {years} years at the head of {faction}, {former} gave way to {ruler}."},
    {topic::succeeded, "{Former} died at {place}, and {faction} chose {ruler}.", "allied"},
    {topic::succeeded, "{Former} was buried at {place}. {Ruler} took over {faction}, and talked of wider borders.", "bold allied|raiders|cultists"},
    {topic::succeeded, "{Faction} passed from {former} to {ruler}, who seldom left {place}.", "timid"},
    {topic::succeeded, "{Ruler} overthrew {former}, and promised {faction} the whole land.", "bold hostile"},
    {topic::succeeded, "{Former} was poisoned at a feast in {place}. {Ruler}, who had not drunk, now led {faction}.", "bandits|raiders|cultists"},
    {topic::succeeded, "{Former} crumbled at last, and {faction} dug up {ruler} to wear the crown.", "undead"},
    {topic::succeeded, "The accounts of {faction} did not add up, and {ruler} replaced {former}.", "guild"},
    {topic::succeeded, "{Former} hung up the sword, and {faction} swore to {ruler}.", "wardens"},

    {topic::rose, "{Ruler} founded {faction} at {place}."},
    {topic::rose, "{Ruler} drove {the_foes} from {place}, and those who had helped became {faction}."},
    {topic::rose, "{Ruler} slew {leader} at {place}, and on that fame founded {faction}."},
    {topic::rose, "In the ruins of {place}, {ruler} gathered the first of {faction}.", "ruin"},
    {topic::rose, "Farmers of {region} who had had enough met at {place}, and formed {faction} under {ruler}.", "wardens"},
    {topic::rose, "The traders of {region} signed the charter of {faction} at {place}, with {ruler} first.", "guild"},
    {topic::rose, "Deserters gathered round {ruler} at {place}, and called themselves {faction}.", "bandits"},
    {topic::rose, "{Faction} came out of far lands behind {ruler}, and seized {place}.", "raiders"},
    {topic::rose, "{Ruler} heard a voice under {place}, and founded {faction} to obey it.", "cultists"},
    {topic::rose, "Diggers at {place} broke a seal, and woke {ruler} and {faction}.", "undead"},

    {topic::revolted, "{Rival} lost {place} to a new power: {faction}, under {ruler}."},
    {topic::revolted, "{Ruler} broke with {former} of {rival}, and held {place} for a new banner, that of {faction}.", "wardens|guild|bandits|raiders|cultists"},
    {topic::revolted, "{Place} rose against {rival}. The rebels followed {ruler}, and became {faction}.", "allied"},
    {topic::revolted, "The garrison of {place} went unpaid, deserted {rival}, and followed {ruler} as {faction}.", "bandits|raiders"},
    {topic::revolted, "{Ruler} preached in secret at {place}, until {faction} could turn {rival} out.", "cultists"},
    {topic::revolted, "{Ruler} climbed out of a tomb at {place} with {faction}, and {rival} fled.", "undead"},

    {topic::collapsed, "{Ruler} left no heir, and {faction} fell apart."},
    {topic::collapsed, "{Faction} had lasted {years} years, but did not outlive {ruler}."},
    {topic::collapsed, "Three claimed the seat of {ruler} at {place}. When they had done, nothing was left of {faction}."},
    {topic::collapsed, "Someone found the heart of {ruler} in a jar at {place}, and all {faction} fell to dust.", "undead"},
    {topic::collapsed, "{Ruler} fled from {place} with the treasury, and {faction} broke up.", "guild|bandits"},

    {topic::vanished, "With {place} gone, {faction} had nothing left, and broke up."},
    {topic::vanished, "{Place} had been the last hold of {faction}. {Ruler} was not seen again."},
    {topic::vanished, "So, after {years} years, {faction} came to an end at {place}."},
    {topic::vanished, "{Ruler} led what remained of {faction} out of {region}, and out of this chronicle."},
};
// clang-format on

/// The more that a sentence needs, the more it weighs, so that the particular is told before the general.
inline std::vector<chronicle_phrase> all_phrases() {
    std::vector<chronicle_phrase> all;
    for (const phrase_row& row : phrases) {
        chronicle_phrase& added =
            all.emplace_back(chronicle_phrase{std::string(row.text), row.about, words_of(row.when)});
        const auto has = [&](std::string_view part) { return row.text.find(part) != std::string_view::npos; };
        const int needs = count_of(added.when) + (has("iver}") || has("oes}") || has("ears}") ? 1 : 0);
        added.weight = 1 + 3 * needs;
    }
    return all;
}

} // namespace seedbed::history::builtin
