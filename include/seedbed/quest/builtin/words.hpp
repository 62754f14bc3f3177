#pragma once

#include <string_view>

// The built-in people, places and things, as rows of text.

namespace seedbed::quest::builtin {

struct word_row {
    std::string_view name;
    std::string_view tags{};
    std::string_view note{};   ///< A sentence about it, which stands on its own.
    std::string_view plural{}; ///< If that takes more than an s.
};

inline constexpr word_row people[] = {
    {"Mara", "", "She would see to it herself, but somebody has to run the village."},
    {"Old Tobit", "", "He has been meaning to ask someone for thirty years."},
    {"Sister Anneth", "", "She has tried prayer, and is now trying you."},
    {"Bram the cooper", "", "He has not slept since Tuesday, and the barrels are starting to show it."},
    {"Widow Harrow", "", "She has buried three husbands and does not intend to ask twice."},
    {"Captain Orsolya", "", "She cannot spare a soldier, having only the one."},
    {"Fenn the ferryman", "", "He does not trust dry land, and will be saying so."},
    {"Doctor Quill", "", "He insists that it is all in the interest of learning."},
    {"Ysolde the beekeeper", "", "She has told the bees, and the bees agree."},
    {"Reeve Aldous", "", "He would like it done quietly, and before the audit."},
    {"Granny Sloe", "", "She saw you coming in her tea."},
    {"Corin the smith", "", "He has used up a month's words in asking."},
    {"Lady Verrin", "", "Her ladyship does not wish to be told the details."},
    {"Pim the stable boy", "", "He has been saving up for this since spring."},
    {"Brother Osk", "", "He is under a vow of silence, and has drawn you a picture."},
    {"Hesper the mapmaker", "", "She is never lost, and would thank you to remember it."},
    {"Dunstan the miller", "", "He blames the weather, the king and his brother, in that order."},
    {"Nell the innkeeper", "", "She mentions, in passing, the size of your bill."},
    {"Ilka the tinker", "", "She swears that this time it is all perfectly legal."},
    {"Master Thackeray", "", "He will be marking your work."},
    {"Rook the gravedigger", "", "He is in no hurry, and has measured you just in case."},
    {"Odile the midwife", "", "She brought half the valley into the world, and is calling in the debt."},
    {"Jessamy the fiddler", "", "She has already written the song, so do try to match it."},
    {"Warden Kesh", "", "She has asked two others already, and would like their boots back."},
};

inline constexpr word_row places[] = {
    {"the Old Mill", "ruin", "The wheel still turns, though the river moved years ago."},
    {"the Drowned Chapel", "ruin", "Go at low tide, and leave when the singing starts."},
    {"Crow Tower", "ruin", "The stairs give out after the ninetieth step."},
    {"the Hollow Barrow", "ruin", "It is polite to knock."},
    {"the Tin Mine", "ruin", "If you hear tapping, do not tap back."},
    {"Lantern Keep", "ruin", "The garrison left in a hurry, with supper on the table."},
    {"the Burnt Library", "ruin", "The ash there still whispers for quiet."},
    {"the King's Folly", "ruin", "It has forty doors and one room."},
    {"the Salt Cellars", "ruin", "Nothing down there has ever rotted, or quite died."},
    {"Gallows Wood", "wild", "Keep to the path, even where it seems to be leading you on."},
    {"the Whistling Fen", "wild", "The lights out there are not lanterns."},
    {"Adder Gorge", "wild", "The bridge is rated for one person, or two optimists."},
    {"the Nine Sisters", "wild", "Count the stones as you arrive, and again before you leave."},
    {"Smugglers' Cove", "wild", "Everyone you meet there will be a fisherman."},
    {"the Weeping Falls", "wild", "There is a cave behind the water. There always is."},
    {"Giant's Elbow", "wild", "The hill is warm, and is best crossed on tiptoe."},
    {"the Sour Orchard", "wild", "Eat none of the fruit there, however nicely it asks."},
    {"Blackthorn Heath", "wild", "The fog comes down at four, punctually."},
    {"Eelbrook", "town", "The people there are friendly, and smell of their trade."},
    {"Market Wenlow", "town", "Keep one hand on your purse and the other on that hand."},
    {"Upper Tansy", "town", "Do not mention Lower Tansy."},
    {"the Three Herons Inn", "town", "Avoid the pie."},
    {"Saint Orrin's Abbey", "town", "The gates close at dusk, and the porter is deaf by choice."},
    {"Cold Harbour", "town", "No ship has called in years, but the lamp is lit each night."},
    {"Pennywhistle Bridge", "town", "The toll is one coin, or one piece of fresh gossip."},
    {"Highcombe", "town", "It is uphill both ways. Surveyors have confirmed this."},
};

inline constexpr word_row goods[] = {
    {"wolf pelt", "wild", "The geese flew early, and the winter will be a hard one."},
    {"ghost cap", "wild", "Pick only the mushrooms that cast no shadow."},
    {"heron feather", "wild", "A treaty is to be signed, and no goose quill will do."},
    {"honeycomb", "wild", "The bees have not been consulted."},
    {"bundle of feverfew", "wild", "Half the street is coughing.", "bundles of feverfew"},
    {"adder skin", "wild", "Empty ones, for preference."},
    {"marsh pearl", "wild", "There is a wedding on Sunday and nothing for the bride to wear."},
    {"leech", "wild", "They are easily caught: wade in and wait.", "leeches"},
    {"sack of chestnuts", "wild", "The flour ran out last week.", "sacks of chestnuts"},
    {"owl egg", "wild", "Keep them warm, and do not let them see you first."},
    {"roof slate", "ruin", "It has been raining in the bedroom since harvest."},
    {"iron nail", "ruin", "Something has been trying the doors at night."},
    {"pane of blue glass", "ruin", "The saint in the east window has no sky.", "panes of blue glass"},
    {"grave candle", "ruin", "The dead will not settle in the dark."},
    {"loose page", "ruin", "The book ends just before it names the murderer."},
    {"old coin", "ruin", "They show a king whom no one can remember."},
    {"brass cog", "ruin", "The town clock has said ten past two since the flood."},
    {"spool of spider silk", "ruin", "Nothing else will stitch this kind of wound.", "spools of spider silk"},
    {"cask of cider", "town", "The wake has gone into a third day.", "casks of cider"},
    {"loaf of rye bread", "town", "The in-laws have come, and show no sign of going.", "loaves of rye bread"},
    {"bolt of red cloth", "town", "The militia refuses to march in brown.", "bolts of red cloth"},
    {"jar of lamp oil", "town", "The beacon must not go out again.", "jars of lamp oil"},
    {"block of salt", "town", "Half are for the pork, and half for the doorstep.", "blocks of salt"},
    {"smoked eel", "town", "It is better not to ask what for."},
};

inline constexpr word_row beasts[] = {
    {"wolf", "", "They have taken eleven lambs and the shepherd's hat.", "wolves"},
    {"giant rat", "", "They have eaten the seed corn, and then the cat."},
    {"bog wight", "", "They call out to travellers in the voices of old friends."},
    {"wild boar", "", "There is not a turnip left standing."},
    {"cave spider", "", "Their webs have begun to catch sheep."},
    {"goblin", "", "They have learned about tolls."},
    {"harpy", "", "They steal washing, and wear it badly.", "harpies"},
    {"skeleton", "", "They are still fighting a war that ended in a wedding."},
    {"marsh troll", "", "They have been eating the milestones."},
    {"carrion crow", "", "They have started to arrive before the deaths."},
    {"fire salamander", "", "Three haystacks have gone up this month."},
    {"walking scarecrow", "", "Every morning they stand one field closer."},
    {"barrow hound", "", "Whoever hears them howl three times is not heard from again."},
    {"lantern imp", "", "They move the signposts, and giggle."},
};

inline constexpr word_row villains[] = {
    {"Red Agnet", "", "She has robbed the same coach nine times, and now sends it a card at midwinter."},
    {"the Tallow Man", "", "He leaves a lit candle in every house that he empties."},
    {"Gentleman Jory", "", "He is engaged to four heiresses and has borrowed from five."},
    {"Mother Nettle", "", "Her cures work, but on somebody else."},
    {"the False Bishop", "", "Nobody whom he married is married."},
    {"One-Eared Wat", "", "He sold the same bridge to both its banks."},
    {"the Magpie", "", "She takes only what glitters, which last week included a knight."},
    {"Sergeant Crake", "", "He deserted with the pay chest, the flag and the regimental goat."},
    {"Silas Thorne", "", "He has been hanged twice, and it has not improved him."},
    {"the Winter Bride", "", "Frost forms on the doors of those she means to visit."},
    {"Honest Edric", "", "Every weight in his shop was hollow."},
    {"the Piper's Daughter", "", "She is collecting on her father's old bill."},
};

inline constexpr word_row keepsakes[] = {
    {"a silver locket", "", "You are asked not to open it."},
    {"an heirloom sword", "", "It has never been drawn, and may be only a hilt."},
    {"a book of recipes", "", "Some of them are for food."},
    {"a wedding ring", "", "It was thrown, and the thrower has since cooled down."},
    {"a glass eye", "", "Its owner can still see through it, and is tired of the view."},
    {"a music box", "", "There is a child who will not sleep without it."},
    {"a bundle of letters", "", "They are signed with a name that would surprise the bishop."},
    {"a brass spyglass", "", "It shows things as they were an hour ago."},
    {"a painted shield", "", "The lion on it is often taken for a spaniel."},
    {"a saint's finger bone", "", "It is the best of the eleven known."},
    {"a ring of keys", "", "One of them fits the lock-up, where somebody is getting hungry."},
    {"a wooden leg", "", "It is hollow, and the family savings are inside."},
};

inline constexpr word_row parcels[] = {
    {"a sealed letter", "", "If the reply is thrown at you, bring that back too."},
    {"a wedding cake", "", "It has five tiers, and is expected to arrive with five."},
    {"a covered birdcage", "", "Whatever it offers you, do not lift the cloth."},
    {"a vial of medicine", "", "It loses its strength in three days."},
    {"a ticking box", "", "There is no cause for alarm unless it stops."},
    {"an urn of ashes", "", "The deceased always wanted to travel."},
    {"a formal apology", "", "It is twelve pages long, and admits nothing."},
    {"a block of ice", "", "You will be paid by the pound, on arrival."},
    {"a live ember", "", "It comes from a hearth that has not gone out in three hundred years."},
    {"a prize marrow", "", "Rival growers will be watching the roads."},
    {"a church bell", "", "Stealth is not expected."},
    {"an unsigned will", "", "Several cousins would prefer you to be late."},
};

inline constexpr word_row strays[] = {
    {"a goat called Bishop", "", "He comes when called, at speed, head first."},
    {"a prize sow", "", "She can open gates, and is believed to have had help."},
    {"a one-eyed cat", "", "He will deny knowing anyone."},
    {"an old warhorse", "", "She heard a trumpet and reported for duty."},
    {"a sleepwalking uncle", "", "On no account wake him. He is much nicer like this."},
    {"a runaway apprentice", "", "She left a note, and a hole in the roof."},
    {"a tame bear", "", "You will know him from the wild ones when he does not eat you."},
    {"a swarm of bees", "", "Bring the queen, and the rest will follow. Closely."},
    {"a talking raven", "", "It knows far too much about the council."},
    {"a very small knight", "", "He is six, and has taken the good colander."},
};

} // namespace seedbed::quest::builtin
