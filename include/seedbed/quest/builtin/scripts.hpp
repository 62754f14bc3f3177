#pragma once

#include <string_view>

// The built-in templates and stories, as rows of text. They ask no more of a person or a place than its name, so a
// game can bind its own.

namespace seedbed::quest::builtin {

struct script_row {
    std::string_view name;
    std::string_view kind;
    std::string_view title;
    std::string_view text;
    std::string_view reward;
    /// With commas between them: `slot=3-8` for a number, `slot=list`, `slot=list:tag` or `slot=list!word`.
    std::string_view slots;
    int weight = 1;
};

// The disguised stories share these with their templates.
inline constexpr std::string_view fetch_title = "Wanted: {goods.plural}";
inline constexpr std::string_view fetch_text = "Fetch {count} {goods.plural} from {place} for {person}. {Goods.note}";
inline constexpr std::string_view hunt_title = "{Beast.plural} at {place}";
inline constexpr std::string_view hunt_text = "Drive {count} {beast.plural} out of {place} for {person}. {Beast.note}";
inline constexpr std::string_view deliver_title = "Carrier needed";
inline constexpr std::string_view deliver_text =
    "Carry {parcel} from {person} to {recipient} at {place}. {Parcel.note}";
inline constexpr std::string_view coins = "{pay} silver";
inline constexpr std::string_view coins_and_favor = "{pay} silver and {favor}";

inline constexpr script_row templates[] = {
    {"fetch", "fetch", fetch_title, fetch_text, coins, "count=3-9, pay=12-40, goods=goods:wild, place=place:wild", 4},
    {"salvage", "fetch", "Pickings at {place}",
     "{Person} will pay for {count} {goods.plural} out of {place}. {Goods.note}", coins_and_favor,
     "count=4-12, pay=10-30, goods=goods:ruin, place=place:ruin", 3},
    {"errand", "fetch", "To market", "Buy {count} {goods.plural} at {place} and bring them to {person}. {Goods.note}",
     "the change, and {favor}", "count=2-6, goods=goods:town, place=place:town", 2},
    {"hunt", "hunt", hunt_title, hunt_text, coins, "count=3-8, pay=25-70, place=place:ruin", 3},
    {"cull", "hunt", "Bounty on {beast.plural}",
     "{Person} wants {count} fewer {beast.plural} around {place}. {Beast.note}", "{pay} silver a head",
     "count=4-12, pay=3-9, place=place:wild", 2},
    {"defend", "defend", "Hold the line",
     "Help {person} to hold {place} for {count} nights against the {beast.plural}. {Beast.note}", coins_and_favor,
     "count=2-4, pay=40-90, place=place:town", 2},
    {"bounty", "capture", "Wanted: {villain}", "Pick up the trail at {place}, and bring in {villain}. {Villain.note}",
     "{pay} silver from {person}", "pay=80-200", 3},
    {"shadow", "spy", "Eyes and ears",
     "Go to {place} for {person}, and follow {villain} without being seen. {Villain.note}", coins,
     "pay=30-70, place=place:town"},
    {"deliver", "deliver", deliver_title, deliver_text, coins, "pay=10-35, recipient=person, place=place:town", 3},
    {"smuggle", "deliver", "No questions asked",
     "{Person} needs someone to slip past the watch at {place} with {parcel}. {Parcel.note}", coins_and_favor,
     "pay=30-60, place=place:town"},
    {"recover", "recover", "Lost: {keepsake}", "{Person} asks you to search {place} for {keepsake}. {Keepsake.note}",
     coins_and_favor, "pay=15-45, place=place:ruin", 2},
    {"steal back", "recover", "Stolen: {keepsake}",
     "{Person} has been robbed. Track {villain} to {place}, and bring back {keepsake}. {Keepsake.note}", coins,
     "pay=50-120, place=place:ruin", 2},
    {"stray", "rescue", "Missing: {stray}", "{Person} has lost {stray}, last seen heading for {place}. {Stray.note}",
     coins_and_favor, "pay=5-25", 3},
    {"rescue", "rescue", "Overdue",
     "{Person} is worried about {missing}, who set out {count} days ago for {place}. {Place.note}", coins,
     "count=3-9, pay=40-100, missing=person, place=place:wild", 2},
    {"escort", "escort", "Company for the road",
     "The road to {place} runs past {wilds}, and {person} will not walk it alone. {Person.note}", coins_and_favor,
     "pay=20-60, wilds=place:wild, place=place:town", 2},
    {"investigate", "investigate", "Strange news from {place}",
     "At {place}, {omen}. {Person} wants to know why. {Person.note}", coins, "pay=30-80", 3},
    {"survey", "explore", "A blank on the map", "{Person} wants a safe way charted into {place}. {Place.note}",
     coins_and_favor, "pay=20-50, place=place:ruin", 2},
    {"vigil", "explore", "A wager", "{Person} bets that you will not last a night alone at {place}. {Place.note}",
     "{pay} silver, or the loss of it", "pay=15-50, place=place:ruin"},
    {"mediate", "talk", "Keep the peace",
     "{Person} and {rival} have fallen out over {quarrel}. Settle it before {trouble}.", "{favor}", "rival=person", 2},
    {"collect", "talk", "An old debt",
     "{Debtor} has taken a sudden holiday at {place}, owing {debt} silver to {person}. {Person.note}",
     "a tenth of what you collect", "debt=120-600, debtor=person, place=place:town"},
    {"forage", "fetch", "Before the frost",
     "{Person} needs {count} {goods.plural}, and the last were seen at {place}. {Place.note}", coins_and_favor,
     "count=3-7, pay=8-25, goods=goods:wild, place=place:wild", 2},
    {"trap", "capture", "Wanted alive",
     "{Person} will pay for one {beast} from {place}, in good condition and a strong box. {Place.note}", coins,
     "pay=60-140, place=place:wild", 2},
    {"lair", "hunt", "The terror of {place}",
     "Something huge leads the {beast.plural} of {place}. Bring its head to {person}. {Beast.note}", coins_and_favor,
     "pay=90-180, place=place:ruin", 2},
    {"caravan", "escort", "Guards wanted",
     "See {count} carts of {goods.plural} to {place} for {person}. {Villain} knows the route. {Villain.note}", coins,
     "count=2-5, pay=45-110, goods=goods:town, place=place:town", 2},
    {"ransom", "rescue", "Held to ransom",
     "{Villain} is holding {captive} at {place}, and wants {ransom} silver. {Person} would rather pay you.", coins,
     "pay=60-120, ransom=300-900, captive=person, place=place:ruin", 2},
    {"return", "deliver", "Put it back",
     "{Person} took {keepsake} from {place}, and has had no luck since. Leave it exactly where it lay. {Place.note}",
     coins, "pay=25-60, place=place:ruin", 2},
    {"courtship", "deliver", "A matter of the heart",
     "{Person} has an admirer at {place}, and wishes to reply with {parcel}. {Parcel.note}", "{favor}",
     "place=place:town", 2},
    {"curse", "investigate", "An awkward condition",
     "Since a picnic at {place}, {person} {curse}. Find out who took offence.", coins_and_favor,
     "pay=30-80, place=place:wild", 3},
    {"haunting", "investigate", "The ghost of {place}",
     "The ghost at {place} {haunting}. {Person} would like it laid to rest, or at least moved.", coins_and_favor,
     "pay=35-90", 3},
    {"alibi", "investigate", "Wrongly accused",
     "{Person} goes before the magistrate in {count} days, for {crime}. The one witness is hiding at {place}.",
     coins_and_favor, "count=2-5, pay=30-70", 3},
    {"contest", "compete", "A champion is needed",
     "{Person} has entered your name for {contest} at {place}. {Rival} has won it {count} years running.",
     "{pay} silver, and the glory", "count=3-11, pay=15-60, rival=person, place=place:town", 3},
    {"repair", "build", "Hands wanted", "{Person} needs help to finish {works} at {place}. {Works.note}",
     coins_and_favor, "pay=15-45, place=place:town", 2},
    {"sabotage", "spy", "A small accident",
     "{Villain} is building {scheme} at {place}. {Person} would be sorry if anything happened to it.", coins,
     "pay=70-160, place=place:ruin", 2},
    {"beacon", "explore", "A light in the dark",
     "{Missing} is lost somewhere beyond {place}. Keep a fire burning there for {count} nights, whatever it attracts.",
     coins_and_favor, "count=2-4, pay=25-60, missing=person, place=place:wild"},
};

struct story_row {
    script_row script;
    std::string_view twist;
};

inline constexpr story_row stories[] = {
    // In disguise.
    {{"the seventh pelt", "fetch", fetch_title, fetch_text, coins,
      "count=5-7, pay=12-40, goods=goods!wolf pelt, place=place:wild"},
     "The last wolf wears a wedding ring, and {person} has its twin. Bring the pelt, or find the witch."},
    {{"what hatched", "fetch", fetch_title, fetch_text, coins,
      "count=3-9, pay=12-40, goods=goods!owl egg, place=place:wild"},
     "One egg is far too heavy. It hatches on the way home, and its mother blots out the sun."},
    {{"the queen's tithe", "fetch", fetch_title, fetch_text, coins,
      "count=3-9, pay=12-40, goods=goods!honeycomb, place=place:wild"},
     "The hive is built in the armor of a lost king, sword and all. The bees have learned to make it walk."},
    {{"the bait", "fetch", fetch_title, fetch_text, coins, "count=3-9, pay=12-40, goods=goods:wild, place=place:wild"},
     "The {goods.plural} lie in a neat pile, under a net. {Villain} paid {person} to send someone about your size."},
    {{"the way down", "fetch", fetch_title, fetch_text, coins,
      "count=3-9, pay=12-40, goods=goods:wild, place=place:wild"},
     "As you reach for the last {goods}, the ground gives way. Below is a treasury, and its clerk is still awake."},
    {{"the tenants", "hunt", hunt_title, hunt_text, coins,
      "count=3-8, pay=25-70, beast=beast!goblin, place=place:ruin"},
     "The goblins have a lease, and receipts. {Person} has found a richer tenant."},
    {{"what they fled", "hunt", hunt_title, hunt_text, coins, "count=3-8, pay=25-70, place=place:ruin"},
     "The {beast.plural} run straight past you. What drove them up from the cellars is just behind."},
    {{"the long way round", "deliver", deliver_title, deliver_text, coins,
      "pay=10-35, recipient=person, place=place:town"},
     "{Recipient} has been dead for a year, but comes to the door and signs for it. There is a reply."},
    {{"the night school", "hunt", hunt_title, hunt_text, coins, "count=3-8, pay=25-70, place=place:ruin"},
     "The {beast.plural} are sitting in rows. {Villain} is teaching them to read, starting with maps."},
    {{"the decoy", "deliver", deliver_title, deliver_text, coins, "pay=10-35, recipient=person, place=place:town"},
     "Every thief on the road has been told that you carry the crown. The real carrier is having a lovely walk."},
    // In the open.
    {{"the thirteenth hour", "investigate", "The Thirteenth Hour",
      "The bell at {place} has begun to strike thirteen. {Person} would like to know who is using the extra hour.",
      "an hour, to be spent when you choose", "place=place:town"},
     "A tired mother stole it to get some sleep. Its owner has noticed."},
    {{"a dragon's estate", "talk", "A Dragon's Estate",
      "The dragon of {place} is dying, and has asked {person} for someone who can write a will.",
      "one item from the hoard", "place=place:wild"},
     "It leaves everything to the knight who slays it. She is eighty, and must be talked into the climb."},
    {{"the understudy", "recover", "The Understudy",
      "The shadow of {person} has run off to {place}, and is said to be doing rather well. Bring it home.", coins,
      "pay=60-110, place=place:town"},
     "It is the shadow that hired you. The one who left is the original."},
    {{"the last sentry", "talk", "The Last Sentry",
      "A soldier has guarded {place} for sixty years. {Person} has just found the order to stand down, behind a desk.",
      "the soldier's back pay, to be split", "place=place:ruin"},
     "He asks who is to relieve him. Something on the other side of the door is listening for your answer."},
    {{"a river's notice", "talk", "A River Gives Notice",
      "The river has taken offence and gone to live at {place}. Carry the apologies of {person}, and a bucket.",
      "a fish, every day, for life", "place=place:wild"},
     "It will come back if the bridge is named after it, and not the other way round."},
    {{"your own funeral", "investigate", "Regrets Only",
      "{Person} hands you an invitation to a funeral at {place}, three days from now. The name on it is yours.",
      "whatever you have left yourself", "place=place:town"},
     "{Villain} has been living under your name, and means to be rid of it and its debts."},
    {{"the honest mirror", "deliver", "The Honest Mirror",
      "Sink a mirror in the deepest water at {place}. {Person} begs you to keep it wrapped, whatever it says.", coins,
      "pay=70-130, place=place:wild"},
     "All it says is kind, and true. That is what nobody could bear."},
    {{"winter's bail", "rescue", "Winter's Bail",
      "Somebody has locked Winter in a cellar at {place}. It has been a lovely year, but {person} says the orchards "
      "need their sleep.",
      "safe passage through any snow", "place=place:ruin"},
     "The jailer is a child whose grandfather was told that he would not see another spring."},
    {{"the borrowed moon", "recover", "The Moon in the Well",
      "{Person} drew a bucket of water at {place} with the moon in it, and now the sky is empty. Put it back.",
      "a sliver that was left in the bucket", "place=place:town"},
     "The cat has drunk some. You have until the full moon to work out what to do about the cat."},
    {{"the retirement", "capture", "One Last Job",
      "{Villain} wishes to be caught, in style, before a crowd at {place}. {Person} is selling the tickets.",
      "a third of the takings", "place=place:town"},
     "While the whole town watches the arrest, nobody is watching the town."},
    {{"the census", "investigate", "One Too Many",
      "{Person} has counted the people of {place} three times, and there is always one more than there are names.",
      coins, "pay=50-90, place=place:town"},
     "Everyone is fond of the extra one. It has been so careful, and it has nowhere else to go."},
    {{"the giant's spectacles", "recover", "The Two Round Ponds",
      "A giant has come to {place} for the spectacles that she dropped. {Person} has been keeping carp in them.",
      "a lift to anywhere, in a pocket", "place=place:wild"},
     "Once she can see again, she notices what the village was built from."},
    {{"the prophecy", "talk", "The Chosen One",
      "A prophecy at {place} names the hero who will save the land. It names {person}, who is busy.",
      "a footnote in the prophecy", "place=place:ruin"},
     "The small print allows a deputy. You signed something at the door."},
    {{"the door's holiday", "escort", "A Door Abroad",
      "The great door of {place} has never seen the sea. {Person} has promised that you will take it.",
      "it will open for you, wherever it hangs", "place=place:ruin"},
     "It was all that kept something in. That has never seen the sea either, and is following at a shy distance."},
};

} // namespace seedbed::quest::builtin
