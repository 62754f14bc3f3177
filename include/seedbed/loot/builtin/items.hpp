#pragma once

#include <seedbed/core/rows.hpp>

#include <string_view>

// The built-in gear, its rarities and its names, as rows of text.

namespace seedbed::loot::builtin {

/// Those with tags. Whatever else the tables drop has just a title.
inline constexpr text_row items[] = {
    {"sword", "tags weapon, edge, metal"},
    {"dagger", "tags weapon, edge, metal"},
    {"axe", "tags weapon, edge, metal"},
    {"spear", "tags weapon, edge, wood"},
    {"mace", "tags weapon, blunt, metal"},
    {"longbow", "tags weapon, bow, wood"},
    {"staff", "tags weapon, blunt, wood"},
    {"sickle", "tags weapon, edge, metal"},
    {"crossbow", "tags weapon, bow, wood"},
    {"warhammer", "tags weapon, blunt, metal"},
    {"halberd", "tags weapon, edge, metal"},
    {"greatsword", "tags weapon, edge, metal"},
    {"helm", "tags armor, metal"},
    {"shield", "tags armor, wood"},
    {"boots", "tags armor, hide"},
    {"gloves", "tags armor, hide"},
    {"cloak", "tags armor, cloth"},
    {"jerkin", "tags armor, hide"},
    {"hood", "tags armor, cloth"},
    {"hauberk", "tags armor, metal"},
    {"breastplate", "tags armor, metal"},
    {"ring", "tags jewel"},
    {"amulet", "tags jewel"},
    {"brooch", "tags jewel"},
    {"circlet", "tags jewel"},
    {"torc", "tags jewel"},
    {"earring", "tags jewel"},
    {"bracelet", "tags jewel"},
};

inline constexpr text_row rarities[] = {
    {"common", "weight 34; affixes 1; max_level 11"}, {"fine", "weight 32; affixes 2; color #4fb04f"},
    {"rare", "weight 18; affixes 3; color #4f8fe8"},  {"storied", "weight 10; names name; color #b06fe0"},
    {"fabled", "weight 6; named; color #e8982f"},
};

struct named_row {
    std::string_view name;
    std::string_view item;
    std::string_view powers; ///< With a bar between them.
    std::string_view lore;
};

inline constexpr named_row named_items[] = {
    {"The Last Word", "sword", "always strikes last|its wounds stop spells from being spoken",
     "Forged for a judge who was tired of appeals."},
    {"Ploughshare", "sword", "barley springs up where a foe falls|+5 damage in autumn",
     "It has been beaten one way and back again eleven times."},
    {"Tuesday", "sword", "on one day of the week it cuts through anything", "Its six sisters are lost."},
    {"Small Mercy", "dagger", "puts to sleep what it would have killed",
     "The assassin retired with a clear conscience."},
    {"Second Opinion", "dagger", "a miss is rolled again|cures what ails its target, one time in ten",
     "From the bag of a surgeon who was struck off."},
    {"The Short Answer", "dagger", "always strikes first|cannot be used twice on one foe",
     "The question is not recorded."},
    {"Winter's Firewood", "axe", "double damage to anything wooden|always warm to hold",
     "It kept one village alive for ninety days, and has never let anyone forget it."},
    {"The Family Tree", "axe", "an ancestor steps out to help at each third blow", "They do not all approve of you."},
    {"The Homing Heron", "spear", "flies back when thrown|sometimes brings a fish", "Do not throw it near a millpond."},
    {"Polite Distance", "spear", "no foe can come nearer than its tip",
     "Carried at every royal wedding for two centuries."},
    {"Matins", "mace", "rings like a bell, and wakes every sleeper in earshot|the undead flee from the sound",
     "Once the clapper of an abbey bell. It still keeps the hours."},
    {"Lullaby", "mace", "those whom it fells wake rested, and sorry", "It only knows the one note."},
    {"Far Apology", "longbow", "double range|each arrow lands with a murmured regret",
     "Its maker hated war, and was very good at it."},
    {"The Early Bird", "longbow", "its arrow lands a moment before it is loosed",
     "It is best not to change your mind."},
    {"The Unfinished Tree", "staff", "takes root overnight, and bears one healing pear",
     "Nobody has had the heart to tell it."},
    {"Shepherd of Clouds", "staff", "leads the weather wherever you walk",
     "One of them has been following it for years."},
    {"Harvest Moon", "sickle", "strikes all foes in a half circle|shines by night",
     "The sky has been a sliver short ever since."},
    {"The Tax Collector", "crossbow", "each hit shakes loose a few coins|keeps a tenth of them",
     "It always calls twice."},
    {"Door Knocker", "warhammer", "opens any door in three blows", "Politeness, after a fashion."},
    {"The Long Goodbye", "halberd", "strikes foes as they leave its reach",
     "It held the bridge after its owner could not."},
    {"Two Widows", "greatsword", "every blow lands twice", "Melted down from the swords of a duel that nobody won."},
    {"The Thinking Cap", "helm", "+4 wits|offers advice, asked for or not", "Dented from the inside."},
    {"The Full Moon's Bucket", "helm", "breathe under water|your voice echoes",
     "It was down a well for a long time, and liked it."},
    {"The Inn Door", "shield", "+6 armor|those behind it rest as if in bed", "The rest of the inn is still missing."},
    {"Not Today", "shield", "stops the first blow of every fight", "Death has signed the back."},
    {"Yesterday's Boots", "boots", "once a day, step back to where you stood a minute ago",
     "Their tracks arrive a little before they do."},
    {"Seven Inch Boots", "boots", "each step goes a little further than you meant", "The cobbler misheard."},
    {"The Honest Thief", "gloves", "pick any pocket|leave a receipt", "Never once convicted."},
    {"The Green Thumbs", "gloves", "whatever you hold puts out leaves", "Take them off before shaking hands."},
    {"Borrowed Dusk", "cloak", "it is always twilight where you stand", "Evenings in the north have been short since."},
    {"Flock of Starlings", "cloak", "once a day, scatter and gather again ten paces off", "Count yourself afterwards."},
    {"Grandmother's Worry", "jerkin", "immune to cold|tightens when danger is near",
     "She said you would grow into it."},
    {"Nobody in Particular", "hood", "people forget your face when you leave the room",
     "Its past owners are not recorded."},
    {"Ten Thousand Promises", "hauberk", "+8 armor, less 1 for each oath that you break",
     "Every ring was once a wedding band."},
    {"The Empty Knight", "breastplate", "fights on for ten seconds after you fall",
     "It served three years before anyone looked inside."},
    {"The Ferryman's Change", "ring", "return from death once, soaking wet", "Somebody overpaid."},
    {"Knot of the North Wind", "ring", "untie it to blow all foes off their feet", "It whistles through keyholes."},
    {"The Long Engagement", "ring", "you always know where its twin is", "Somebody is still waiting."},
    {"A Spare Heart", "amulet", "+25 health|beats faster near those who love you", "Lightly used."},
    {"The Spare Hour", "amulet", "relive the last hour, once|the weather in it is poor",
     "Nothing much happened, the first time."},
    {"The Queen's Wasp", "brooch", "stings whoever lies to you", "Her court was a quiet one."},
    {"Crown of the Mouse King", "circlet", "mice bring you news and small keys", "He wore it as a racecourse."},
};

inline constexpr text_row names[] = {
    {"name", "", "{Stem}{tail}|{owner}'s {keepsake}|The {mood} {figure}|{keepsake} of {place}"},
    {"stem", "",
     "ash|bramble|cinder|crow|dawn|dusk|ember|fen|gloam|grim|hollow|iron|lark|mist|moon|nettle|night|oath|"
     "raven|rime|rook|rune|salt|sorrow|star|storm|thorn|tide|winter|wolf|wren|wyrm"},
    {"tail", "",
     "bane|binder|call|caller|fall|fast|friend|gift|glint|keeper|light|mark|reach|song|spite|veil|wake|ward|"
     "watch|whisper"},
    {"owner", "",
     "Aldith|Brannoc|Corvin|Dagna|Edric|Fenella|Gorm|Hesper|Isaude|Jory|Kestrel|Leofric|Maud|Nerith|Orla|"
     "Perrin|Quill|Runa|Sigrid|Tancred|Ulla|Wystan|Yrsa|Old Tam|Black Agnet|Mad Wilkin"},
    {"keepsake", "",
     "Answer|Bargain|Boast|Burden|Comfort|Dowry|Errand|Farewell|Folly|Grudge|Inheritance|Lament|Luck|"
     "Patience|Penance|Pride|Promise|Ransom|Regret|Secret|Vigil|Wager"},
    {"mood", "",
     "Bitter|Borrowed|Constant|Crooked|Drowned|Faithful|Gentle|Hungry|Jealous|Laughing|Patient|Pale|Quiet|"
     "Reluctant|Sleepless|Stubborn|Thankless|Uninvited|Wayward|Weeping"},
    {"figure", "",
     "Abbess|Bailiff|Bride|Companion|Cousin|Guest|Heir|Herald|Hound|Lodger|Magpie|Orphan|Pilgrim|Sentry|"
     "Shepherd|Stranger|Suitor|Widow|Witness"},
    {"place", "",
     "Ashmere|Coldharrow|Dunmarrow|Eelbrook|Gallowmoor|Highcombe|Kings' Fen|Larkfell|Mirefoot|Owlswick|"
     "Saltings|Thornwater|the Last Ford|the Seven Wells|the Sunken Road"},
};

} // namespace seedbed::loot::builtin
