#pragma once

#include <string_view>

// The built-in loot, as rows of text.

namespace seedbed::loot::builtin {

struct table_row {
    std::string_view name;
    int picks = 1;
    int max_picks = 1;
};

inline constexpr table_row tables[] = {{"chest", 2, 4}, {"monster"}, {"boss", 2, 3}, {"gear"}, {"weapons"},
                                       {"armor"},       {"jewelry"}, {"supplies"},   {"gems"}, {"curios"}};

/// In place of a weight.
inline constexpr int always = -1;

struct entry_row {
    std::string_view table;
    std::string_view gives; ///< An item, `>` and a table, or empty for nothing.
    int weight = 1;
    std::string_view tags{};
    int count = 1;
    int max_count = 1;
    int min_level = 0;
    int pity = 0;
};

inline constexpr entry_row entries[] = {
    {"chest", "silver coin", always, "", 8, 60},
    {"chest", ">gear", always},
    {"chest", ">gear", 7},
    {"chest", ">supplies", 6},
    {"chest", ">curios", 4},
    {"chest", ">gems", 2},
    {"chest", "", 1},
    {"monster", "", 10},
    {"monster", "silver coin", 5, "", 1, 12},
    {"monster", ">supplies", 3},
    {"monster", ">curios", 1},
    {"monster", ">gear", 1, "", 1, 1, 0, 25},
    {"boss", "gold crown", always, "", 20, 90},
    {"boss", ">gear", always, "", 2, 3},
    {"boss", ">gems", 3},
    {"boss", ">jewelry", 2},
    {"boss", ">curios", 1},
    {"gear", ">weapons", 5},
    {"gear", ">armor", 4},
    {"gear", ">jewelry", 2},

    {"weapons", "sword", 4, "weapon edge metal"},
    {"weapons", "dagger", 4, "weapon edge metal"},
    {"weapons", "axe", 3, "weapon edge metal"},
    {"weapons", "spear", 3, "weapon edge wood"},
    {"weapons", "mace", 3, "weapon blunt metal"},
    {"weapons", "longbow", 3, "weapon bow wood"},
    {"weapons", "staff", 3, "weapon blunt wood"},
    {"weapons", "sickle", 2, "weapon edge metal"},
    {"weapons", "crossbow", 2, "weapon bow wood"},
    {"weapons", "warhammer", 2, "weapon blunt metal", 1, 1, 3},
    {"weapons", "halberd", 2, "weapon edge metal", 1, 1, 5},
    {"weapons", "greatsword", 2, "weapon edge metal", 1, 1, 8},
    {"armor", "helm", 3, "armor metal"},
    {"armor", "shield", 3, "armor wood"},
    {"armor", "boots", 3, "armor hide"},
    {"armor", "gloves", 3, "armor hide"},
    {"armor", "cloak", 3, "armor cloth"},
    {"armor", "jerkin", 2, "armor hide"},
    {"armor", "hood", 2, "armor cloth"},
    {"armor", "hauberk", 2, "armor metal"},
    {"armor", "breastplate", 2, "armor metal", 1, 1, 6},
    {"jewelry", "ring", 4, "jewel"},
    {"jewelry", "amulet", 3, "jewel"},
    {"jewelry", "brooch", 2, "jewel"},
    {"jewelry", "circlet", 1, "jewel"},

    {"supplies", "healing draught", 6, "", 1, 3},
    {"supplies", "arrow", 4, "", 6, 20},
    {"supplies", "torch", 3, "", 1, 4},
    {"supplies", "lockpick", 3, "", 2, 5},
    {"supplies", "oatcake", 2, "", 2, 6},
    {"supplies", "antidote", 2},
    {"supplies", "coil of rope", 2},
    {"supplies", "flask of lamp oil", 2},
    {"supplies", "smoke pellet", 2, "", 1, 3},
    {"supplies", "whetstone", 2},
    {"supplies", "scroll of homecoming", 1},
    {"supplies", "scroll of true sight", 1},
    {"supplies", "bottled thunder", 1, "", 1, 2, 4},
    {"gems", "garnet", 8, "", 1, 3},
    {"gems", "river pearl", 6, "", 1, 4},
    {"gems", "moonstone", 4},
    {"gems", "opal", 3},
    {"gems", "ruby", 2},
    {"gems", "star sapphire", 1, "", 1, 1, 0, 30},
    {"curios", "pair of loaded dice"},
    {"curios", "unsent love letter"},
    {"curios", "half-burnt diary"},
    {"curios", "clockwork wren"},
    {"curios", "jar of fireflies"},
    {"curios", "forged bishop's seal"},
    {"curios", "toothless key"},
    {"curios", "giant's thimble"},
    {"curios", "tin soldier"},
    {"curios", "spotted mirror"},
    {"curios", "wheel of ancient cheese"},
    {"curios", "ferryman's token"},
    {"curios", "book of pressed ferns"},
    {"curios", "stopped hourglass"},
    {"curios", "tongueless bell"},
    {"curios", "map of nowhere"},
};

struct affix_row {
    std::string_view category;
    std::string_view title; ///< It follows the item if it starts with "of".
    std::string_view fits;
    int weight = 1;
    std::string_view effect{};
    int least = 0;
    int most = 0;
    std::string_view traits{};
    std::string_view attracts{};
    std::string_view excludes{};
    int min_level = 0;
};

inline constexpr affix_row affixes[] = {
    {"material", "Iron", "metal", 4, "fey creatures keep {value} paces away", 2, 4, "rusts"},
    {"material", "Bronze", "metal", 4, "+{value}% durability", 10, 25},
    {"material", "Steel", "metal", 4, "+{value}% durability", 30, 60, "rusts"},
    {"material", "Silver", "metal jewel", 2, "the undead falter {value}% of the time", 5, 15, "", "holy", "grave"},
    {"material", "Starmetal", "metal jewel", 1, "+{value} to every skill at night", 1, 3, "", "storm", "", 5},
    {"material", "Oaken", "wood", 4, "+{value}% durability", 15, 35, "", "storm"},
    {"material", "Yew", "wood", 3, "+{value}% resistance to decay", 10, 30, "", "grave venom"},
    {"material", "Rowan", "wood", 2, "turns aside {value}% of curses", 10, 25, "", "holy"},
    {"material", "Driftwood", "wood", 2, "+{value}% swimming speed", 15, 40, "", "sea", "fire"},
    {"material", "Boarhide", "hide", 4, "+{value} armor", 1, 3},
    {"material", "Doeskin", "hide", 3, "{value}% quieter", 10, 30, "", "stealth"},
    {"material", "Sealskin", "hide", 3, "+{value}% cold resistance", 10, 25, "", "sea ice"},
    {"material", "Drakescale", "hide", 1, "+{value}% fire resistance", 25, 50, "", "fire", "ice"},
    {"material", "Woollen", "cloth", 4, "+{value}% cold resistance", 5, 20},
    {"material", "Velvet", "cloth", 2, "+{value} to persuasion", 1, 3},
    {"material", "Spidersilk", "cloth", 2, "+{value}% chance to dodge", 3, 8, "", "venom stealth", "fire"},
    {"material", "Copper", "jewel", 4, "+{value} stamina", 3, 9, "", "storm"},
    {"material", "Amber", "jewel", 3, "spells last {value}% longer", 10, 25},
    {"material", "Jade", "jewel", 3, "+{value}% poison resistance", 10, 30},
    {"material", "Whalebone", "jewel bow", 2, "hold your breath {value} seconds longer", 10, 40, "", "sea"},

    {"magic", "Flaming", "weapon", 4, "+{value} fire damage", 2, 8, "fire", "", "ice sea"},
    {"magic", "Frostbitten", "weapon", 4, "slows its target by {value}%", 10, 30, "ice"},
    {"magic", "Crackling", "weapon", 3, "lightning leaps to {value} more foes", 2, 3, "storm"},
    {"magic", "Venomous", "edge bow", 3, "poisons for {value} seconds", 3, 9, "venom", "stealth"},
    {"magic", "Thirsting", "edge", 2, "heals you by {value}% of its damage", 3, 9, "grave"},
    {"magic", "Thundering", "blunt", 3, "{value}% chance to stun", 5, 15, "storm loud"},
    {"magic", "Seeking", "bow", 3, "{value}% of misses turn back and hit", 10, 25},
    {"magic", "Hallowed", "", 2, "burns the undead that it touches for {value} damage", 3, 9, "holy", "", "grave"},
    {"magic", "Haunted", "", 2, "a ghost warns you of {value}% of traps", 20, 50, "grave"},
    {"magic", "Smouldering", "armor", 3, "attackers take {value} fire damage", 1, 4, "fire", "", "ice sea"},
    {"magic", "Rimed", "armor jewel", 3, "attackers are slowed by {value}%", 5, 20, "ice"},
    {"magic", "Shadowy", "armor", 3, "{value}% harder to see in the dark", 15, 40, "stealth", "", "bright loud"},
    {"magic", "Thorned", "armor", 2, "returns {value}% of each blow", 5, 15, "venom"},
    {"magic", "Self-mending", "armor", 2, "repairs itself by {value}% a day", 5, 20, "", "", "worn"},
    {"magic", "Glowing", "jewel", 3, "lights {value} paces around you", 3, 8, "bright", "holy", "stealth"},
    {"magic", "Whispering", "jewel", 3, "tells you the truth {value}% of the time", 60, 90},
    {"magic", "Humming", "jewel", 2, "grows louder within {value} paces of gold", 5, 15, "loud", "", "stealth"},

    {"make", "Rusty", "metal", 2, "{value}% less durable", 10, 30, "worn", "rusts", "Bronze Silver Starmetal"},
    {"make", "Warped", "wood", 2, "{value}% less durable", 10, 30, "worn", "sea"},
    {"make", "Patched", "hide cloth", 3, "has {value} hidden pockets", 2, 4, "worn"},
    {"make", "Tarnished", "jewel", 2, "thieves overlook it", 0, 0, "worn", "grave", "Amber Jade Whalebone bright"},
    {"make", "Keen", "edge", 4, "+{value}% critical chance", 3, 10},
    {"make", "Serrated", "edge", 2, "wounds bleed for {value} seconds", 2, 6},
    {"make", "Balanced", "weapon", 4, "+{value}% attack speed", 5, 15},
    {"make", "Weighted", "blunt", 4, "knocks foes back {value} paces", 2, 4},
    {"make", "Taut", "bow", 4, "+{value}% range", 10, 35},
    {"make", "Sturdy", "armor", 4, "+{value} armor", 1, 4},
    {"make", "Light", "armor", 3, "{value}% less weight", 15, 40, "", "stealth"},
    {"make", "Embroidered", "cloth hide", 2, "sells for {value}% more", 20, 60},
    {"make", "Engraved", "metal jewel", 3, "sells for {value}% more", 20, 80},
    {"make", "Delicate", "jewel", 3, "+{value} to spellcraft", 1, 3},
    {"make", "Smuggler's", "", 1, "guards never find it", 0, 0, "stealth", "sea"},
    {"make", "Pilgrim's", "", 1, "shrines heal {value}% more", 15, 40, "", "holy", "grave"},
    {"make", "Ancient", "", 1, "+{value}% experience", 3, 10, "", "grave"},
    {"make", "Masterwork", "", 1, "its other powers are {value}% stronger", 10, 25, "", "", "", 4},

    {"blessing", "of the Fox", "", 3, "+{value} cunning", 1, 4, "", "stealth"},
    {"blessing", "of the Ox", "", 3, "+{value} strength", 1, 4},
    {"blessing", "of the Hare", "", 3, "+{value}% running speed", 4, 12},
    {"blessing", "of the Owl", "", 3, "see {value} paces into the dark", 4, 10},
    {"blessing", "of the Magpie", "", 2, "find {value}% more coin", 8, 25},
    {"blessing", "of the Heron", "weapon", 2, "+{value}% damage after standing still", 15, 40},
    {"blessing", "of the Badger", "armor", 2, "+{value} armor when cornered", 3, 8},
    {"blessing", "of Embers", "", 2, "+{value}% fire resistance", 10, 30, "fire", "fire", "ice"},
    {"blessing", "of Midwinter", "", 2, "+{value}% cold resistance", 10, 30, "ice", "ice"},
    {"blessing", "of the Gale", "", 2, "{value}% of arrows miss you", 8, 20, "storm", "storm"},
    {"blessing", "of the Tides", "", 2, "regain {value} health a minute in water", 2, 6, "sea"},
    {"blessing", "of the Barrow", "", 2, "the dead ignore you for {value} seconds", 3, 8, "grave", "grave"},
    {"blessing", "of First Light", "", 2, "wake with {value} extra health", 5, 20, "holy bright", "holy", "grave"},
    {"blessing", "of the Long Road", "armor jewel", 2, "food lasts {value}% longer", 15, 40},
    {"blessing", "of Second Chances", "", 1, "{value}% chance to survive a killing blow", 5, 15},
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
    {"Small Mercy", "dagger", "puts to sleep what it would have killed",
     "The assassin retired with a clear conscience."},
    {"Second Opinion", "dagger", "a miss is rolled again|cures what ails its target, one time in ten",
     "From the bag of a surgeon who was struck off."},
    {"Winter's Firewood", "axe", "double damage to anything wooden|always warm to hold",
     "It kept one village alive for ninety days, and has never let anyone forget it."},
    {"The Homing Heron", "spear", "flies back when thrown|sometimes brings a fish", "Do not throw it near a millpond."},
    {"Matins", "mace", "rings like a bell, and wakes every sleeper in earshot|the undead flee from the sound",
     "Once the clapper of an abbey bell. It still keeps the hours."},
    {"Far Apology", "longbow", "double range|each arrow lands with a murmured regret",
     "Its maker hated war, and was very good at it."},
    {"The Unfinished Tree", "staff", "takes root overnight, and bears one healing pear",
     "Nobody has had the heart to tell it."},
    {"Harvest Moon", "sickle", "strikes all foes in a half circle|shines by night",
     "The sky has been a sliver short ever since."},
    {"The Tax Collector", "crossbow", "each hit shakes loose a few coins|keeps a tenth of them",
     "It always calls twice."},
    {"Door Knocker", "warhammer", "opens any door in three blows", "Politeness, after a fashion."},
    {"The Long Goodbye", "halberd", "strikes foes as they leave its reach",
     "It held the bridge after its owner could not."},
    {"Two Widows", "greatsword", "every blow lands twice", "Melted down from the swords of a duel that nobody won."},
    {"The Thinking Cap", "helm", "+4 wits|offers advice, asked for or not", "Dented from the inside."},
    {"The Inn Door", "shield", "+6 armor|those behind it rest as if in bed", "The rest of the inn is still missing."},
    {"Yesterday's Boots", "boots", "once a day, step back to where you stood a minute ago",
     "Their tracks arrive a little before they do."},
    {"The Honest Thief", "gloves", "pick any pocket|leave a receipt", "Never once convicted."},
    {"Borrowed Dusk", "cloak", "it is always twilight where you stand", "Evenings in the north have been short since."},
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
    {"A Spare Heart", "amulet", "+25 health|beats faster near those who love you", "Lightly used."},
    {"The Queen's Wasp", "brooch", "stings whoever lies to you", "Her court was a quiet one."},
    {"Crown of the Mouse King", "circlet", "mice bring you news and small keys", "He wore it as a racecourse."},
};

struct names_row {
    std::string_view name;
    std::string_view parts; ///< With a bar between them.
};

inline constexpr names_row names[] = {
    {"name", "{Stem}{tail}|{owner}'s {keepsake}|The {mood} {figure}|{keepsake} of {place}"},
    {"stem", "ash|bramble|cinder|crow|dawn|dusk|ember|fen|gloam|grim|hollow|iron|lark|mist|moon|nettle|night|oath|"
             "raven|rime|rook|rune|salt|sorrow|star|storm|thorn|tide|winter|wolf|wren|wyrm"},
    {"tail", "bane|binder|call|caller|fall|fast|friend|gift|glint|keeper|light|mark|reach|song|spite|veil|wake|ward|"
             "watch|whisper"},
    {"owner", "Aldith|Brannoc|Corvin|Dagna|Edric|Fenella|Gorm|Hesper|Isaude|Jory|Kestrel|Leofric|Maud|Nerith|Orla|"
              "Perrin|Quill|Runa|Sigrid|Tancred|Ulla|Wystan|Yrsa|Old Tam|Black Agnet|Mad Wilkin"},
    {"keepsake", "Answer|Bargain|Boast|Burden|Comfort|Dowry|Errand|Farewell|Folly|Grudge|Inheritance|Lament|Luck|"
                 "Patience|Penance|Pride|Promise|Ransom|Regret|Secret|Vigil|Wager"},
    {"mood", "Bitter|Borrowed|Constant|Crooked|Drowned|Faithful|Gentle|Hungry|Jealous|Laughing|Patient|Pale|Quiet|"
             "Reluctant|Sleepless|Stubborn|Thankless|Uninvited|Wayward|Weeping"},
    {"figure", "Abbess|Bailiff|Bride|Companion|Cousin|Guest|Heir|Herald|Hound|Lodger|Magpie|Orphan|Pilgrim|Sentry|"
               "Shepherd|Stranger|Suitor|Widow|Witness"},
    {"place", "Ashmere|Coldharrow|Dunmarrow|Eelbrook|Gallowmoor|Highcombe|Kings' Fen|Larkfell|Mirefoot|Owlswick|"
              "Saltings|Thornwater|the Last Ford|the Seven Wells|the Sunken Road"},
};

} // namespace seedbed::loot::builtin
