#pragma once

#include <seedbed/core/rows.hpp>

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

/// Each ends with its powers.
inline constexpr text_row named_items[] = {
    {"The Last Word", "item sword; lore Forged for a judge who was tired of appeals.",
     "always strikes last|its wounds stop spells from being spoken"},
    {"Ploughshare", "item sword; lore It has been beaten one way and back again eleven times.",
     "barley springs up where a foe falls|+5 damage in autumn"},
    {"Tuesday", "item sword; lore Its six sisters are lost.", "on one day of the week it cuts through anything"},
    {"Small Mercy", "item dagger; lore The assassin retired with a clear conscience.",
     "puts to sleep what it would have killed"},
    {"Second Opinion", "item dagger; lore From the bag of a surgeon who was struck off.",
     "a miss is rolled again|cures what ails its target, one time in ten"},
    {"The Short Answer", "item dagger; lore The question is not recorded.",
     "always strikes first|cannot be used twice on one foe"},
    {"Winter's Firewood",
     "item axe; lore It kept one village alive for ninety days, and has never let anyone forget it.",
     "double damage to anything wooden|always warm to hold"},
    {"The Family Tree", "item axe; lore They do not all approve of you.",
     "an ancestor steps out to help at each third blow"},
    {"The Homing Heron", "item spear; lore Do not throw it near a millpond.",
     "flies back when thrown|sometimes brings a fish"},
    {"Polite Distance", "item spear; lore Carried at every royal wedding for two centuries.",
     "no foe can come nearer than its tip"},
    {"Matins", "item mace; lore Once the clapper of an abbey bell. It still keeps the hours.",
     "rings like a bell, and wakes every sleeper in earshot|the undead flee from the sound"},
    {"Lullaby", "item mace; lore It only knows the one note.", "those whom it fells wake rested, and sorry"},
    {"Far Apology", "item longbow; lore Its maker hated war, and was very good at it.",
     "double range|each arrow lands with a murmured regret"},
    {"The Early Bird", "item longbow; lore It is best not to change your mind.",
     "its arrow lands a moment before it is loosed"},
    {"The Unfinished Tree", "item staff; lore Nobody has had the heart to tell it.",
     "takes root overnight, and bears one healing pear"},
    {"Shepherd of Clouds", "item staff; lore One of them has been following it for years.",
     "leads the weather wherever you walk"},
    {"Harvest Moon", "item sickle; lore The sky has been a sliver short ever since.",
     "strikes all foes in a half circle|shines by night"},
    {"The Tax Collector", "item crossbow; lore It always calls twice.",
     "each hit shakes loose a few coins|keeps a tenth of them"},
    {"Door Knocker", "item warhammer; lore Politeness, after a fashion.", "opens any door in three blows"},
    {"The Long Goodbye", "item halberd; lore It held the bridge after its owner could not.",
     "strikes foes as they leave its reach"},
    {"Two Widows", "item greatsword; lore Melted down from the swords of a duel that nobody won.",
     "every blow lands twice"},
    {"The Thinking Cap", "item helm; lore Dented from the inside.", "+4 wits|offers advice, asked for or not"},
    {"The Full Moon's Bucket", "item helm; lore It was down a well for a long time, and liked it.",
     "breathe under water|your voice echoes"},
    {"The Inn Door", "item shield; lore The rest of the inn is still missing.",
     "+6 armor|those behind it rest as if in bed"},
    {"Not Today", "item shield; lore Death has signed the back.", "stops the first blow of every fight"},
    {"Yesterday's Boots", "item boots; lore Their tracks arrive a little before they do.",
     "once a day, step back to where you stood a minute ago"},
    {"Seven Inch Boots", "item boots; lore The cobbler misheard.", "each step goes a little further than you meant"},
    {"The Honest Thief", "item gloves; lore Never once convicted.", "pick any pocket|leave a receipt"},
    {"The Green Thumbs", "item gloves; lore Take them off before shaking hands.", "whatever you hold puts out leaves"},
    {"Borrowed Dusk", "item cloak; lore Evenings in the north have been short since.",
     "it is always twilight where you stand"},
    {"Flock of Starlings", "item cloak; lore Count yourself afterwards.",
     "once a day, scatter and gather again ten paces off"},
    {"Grandmother's Worry", "item jerkin; lore She said you would grow into it.",
     "immune to cold|tightens when danger is near"},
    {"Nobody in Particular", "item hood; lore Its past owners are not recorded.",
     "people forget your face when you leave the room"},
    {"Ten Thousand Promises", "item hauberk; lore Every ring was once a wedding band.",
     "+8 armor, less 1 for each oath that you break"},
    {"The Empty Knight", "item breastplate; lore It served three years before anyone looked inside.",
     "fights on for ten seconds after you fall"},
    {"The Ferryman's Change", "item ring; lore Somebody overpaid.", "return from death once, soaking wet"},
    {"Knot of the North Wind", "item ring; lore It whistles through keyholes.",
     "untie it to blow all foes off their feet"},
    {"The Long Engagement", "item ring; lore Somebody is still waiting.", "you always know where its twin is"},
    {"A Spare Heart", "item amulet; lore Lightly used.", "+25 health|beats faster near those who love you"},
    {"The Spare Hour", "item amulet; lore Nothing much happened, the first time.",
     "relive the last hour, once|the weather in it is poor"},
    {"The Queen's Wasp", "item brooch; lore Her court was a quiet one.", "stings whoever lies to you"},
    {"Crown of the Mouse King", "item circlet; lore He wore it as a racecourse.", "mice bring you news and small keys"},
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
