#pragma once

#include <seedbed/core/rows.hpp>

// The built-in people, places and things, as rows of text. Each ends with its forms.

namespace seedbed::quest::builtin {

inline constexpr text_row people[] = {
    {"Mara", "", "note=She would see to it herself, but somebody has to run the village."},
    {"Old Tobit", "", "note=He has been meaning to ask someone for thirty years."},
    {"Sister Anneth", "", "note=She has tried prayer, and is now trying you."},
    {"Bram the cooper", "", "note=He has not slept since Tuesday, and the barrels are starting to show it."},
    {"Widow Harrow", "", "note=She has buried three husbands and does not intend to ask twice."},
    {"Captain Orsolya", "", "note=She cannot spare a soldier, having only the one."},
    {"Fenn the ferryman", "", "note=He does not trust dry land, and will be saying so."},
    {"Doctor Quill", "", "note=He insists that it is all in the interest of learning."},
    {"Ysolde the beekeeper", "", "note=She has told the bees, and the bees agree."},
    {"Reeve Aldous", "", "note=He would like it done quietly, and before the audit."},
    {"Granny Sloe", "", "note=She saw you coming in her tea."},
    {"Corin the smith", "", "note=He has used up a month's words in asking."},
    {"Lady Verrin", "", "note=Her ladyship does not wish to be told the details."},
    {"Pim the stable boy", "", "note=He has been saving up for this since spring."},
    {"Brother Osk", "", "note=He is under a vow of silence, and has drawn you a picture."},
    {"Hesper the mapmaker", "", "note=She is never lost, and would thank you to remember it."},
    {"Dunstan the miller", "", "note=He blames the weather, the king and his brother, in that order."},
    {"Nell the innkeeper", "", "note=She mentions, in passing, the size of your bill."},
    {"Ilka the tinker", "", "note=She swears that this time it is all perfectly legal."},
    {"Master Thackeray", "", "note=He will be marking your work."},
    {"Rook the gravedigger", "", "note=He is in no hurry, and has measured you just in case."},
    {"Odile the midwife", "", "note=She brought half the valley into the world, and is calling in the debt."},
    {"Jessamy the fiddler", "", "note=She has already written the song, so do try to match it."},
    {"Warden Kesh", "", "note=She has asked two others already, and would like their boots back."},
};

inline constexpr text_row places[] = {
    {"the Old Mill", "tags ruin", "note=The wheel still turns, though the river moved years ago."},
    {"the Drowned Chapel", "tags ruin", "note=Go at low tide, and leave when the singing starts."},
    {"Crow Tower", "tags ruin", "note=The stairs give out after the ninetieth step."},
    {"the Hollow Barrow", "tags ruin", "note=It is polite to knock."},
    {"the Tin Mine", "tags ruin", "note=If you hear tapping, do not tap back."},
    {"Lantern Keep", "tags ruin", "note=The garrison left in a hurry, with supper on the table."},
    {"the Burnt Library", "tags ruin", "note=The ash there still whispers for quiet."},
    {"the King's Folly", "tags ruin", "note=It has forty doors and one room."},
    {"the Salt Cellars", "tags ruin", "note=Nothing down there has ever rotted, or quite died."},
    {"Gallows Wood", "tags wild", "note=Keep to the path, even where it seems to be leading you on."},
    {"the Whistling Fen", "tags wild", "note=The lights out there are not lanterns."},
    {"Adder Gorge", "tags wild", "note=The bridge is rated for one person, or two optimists."},
    {"the Nine Sisters", "tags wild", "note=Count the stones as you arrive, and again before you leave."},
    {"Smugglers' Cove", "tags wild", "note=Everyone you meet there will be a fisherman."},
    {"the Weeping Falls", "tags wild", "note=There is a cave behind the water. There always is."},
    {"Giant's Elbow", "tags wild", "note=The hill is warm, and is best crossed on tiptoe."},
    {"the Sour Orchard", "tags wild", "note=Eat none of the fruit there, however nicely it asks."},
    {"Blackthorn Heath", "tags wild", "note=The fog comes down at four, punctually."},
    {"Eelbrook", "tags town", "note=The people there are friendly, and smell of their trade."},
    {"Market Wenlow", "tags town", "note=Keep one hand on your purse and the other on that hand."},
    {"Upper Tansy", "tags town", "note=Do not mention Lower Tansy."},
    {"the Three Herons Inn", "tags town", "note=Avoid the pie."},
    {"Saint Orrin's Abbey", "tags town", "note=The gates close at dusk, and the porter is deaf by choice."},
    {"Cold Harbour", "tags town", "note=No ship has called in years, but the lamp is lit each night."},
    {"Pennywhistle Bridge", "tags town", "note=The toll is one coin, or one piece of fresh gossip."},
    {"Highcombe", "tags town", "note=It is uphill both ways. Surveyors have confirmed this."},
};

inline constexpr text_row goods[] = {
    {"wolf pelt", "tags wild", "note=The geese flew early, and the winter will be a hard one."},
    {"ghost cap", "tags wild", "note=Pick only the mushrooms that cast no shadow."},
    {"heron feather", "tags wild", "note=A treaty is to be signed, and no goose quill will do."},
    {"honeycomb", "tags wild", "note=The bees have not been consulted."},
    {"bundle of feverfew", "tags wild", "note=Half the street is coughing.|plural=bundles of feverfew"},
    {"adder skin", "tags wild", "note=Empty ones, for preference."},
    {"marsh pearl", "tags wild", "note=There is a wedding on Sunday and nothing for the bride to wear."},
    {"leech", "tags wild", "note=They are easily caught: wade in and wait.|plural=leeches"},
    {"sack of chestnuts", "tags wild", "note=The flour ran out last week.|plural=sacks of chestnuts"},
    {"owl egg", "tags wild", "note=Keep them warm, and do not let them see you first."},
    {"roof slate", "tags ruin", "note=It has been raining in the bedroom since harvest."},
    {"iron nail", "tags ruin", "note=Something has been trying the doors at night."},
    {"pane of blue glass", "tags ruin", "note=The saint in the east window has no sky.|plural=panes of blue glass"},
    {"grave candle", "tags ruin", "note=The dead will not settle in the dark."},
    {"loose page", "tags ruin", "note=The book ends just before it names the murderer."},
    {"old coin", "tags ruin", "note=They show a king whom no one can remember."},
    {"brass cog", "tags ruin", "note=The town clock has said ten past two since the flood."},
    {"spool of spider silk", "tags ruin",
     "note=Nothing else will stitch this kind of wound.|plural=spools of spider silk"},
    {"cask of cider", "tags town", "note=The wake has gone into a third day.|plural=casks of cider"},
    {"loaf of rye bread", "tags town",
     "note=The in-laws have come, and show no sign of going.|plural=loaves of rye bread"},
    {"bolt of red cloth", "tags town", "note=The militia refuses to march in brown.|plural=bolts of red cloth"},
    {"jar of lamp oil", "tags town", "note=The beacon must not go out again.|plural=jars of lamp oil"},
    {"block of salt", "tags town", "note=Half are for the pork, and half for the doorstep.|plural=blocks of salt"},
    {"smoked eel", "tags town", "note=It is better not to ask what for."},
};

inline constexpr text_row beasts[] = {
    {"wolf", "", "note=They have taken eleven lambs and the shepherd's hat.|plural=wolves"},
    {"giant rat", "", "note=They have eaten the seed corn, and then the cat."},
    {"bog wight", "", "note=They call out to travellers in the voices of old friends."},
    {"wild boar", "", "note=There is not a turnip left standing."},
    {"cave spider", "", "note=Their webs have begun to catch sheep."},
    {"goblin", "", "note=They have learned about tolls."},
    {"harpy", "", "note=They steal washing, and wear it badly.|plural=harpies"},
    {"skeleton", "", "note=They are still fighting a war that ended in a wedding."},
    {"marsh troll", "", "note=They have been eating the milestones."},
    {"carrion crow", "", "note=They have started to arrive before the deaths."},
    {"fire salamander", "", "note=Three haystacks have gone up this month."},
    {"walking scarecrow", "", "note=Every morning they stand one field closer."},
    {"barrow hound", "", "note=Whoever hears them howl three times is not heard from again."},
    {"lantern imp", "", "note=They move the signposts, and giggle."},
};

inline constexpr text_row villains[] = {
    {"Red Agnet", "", "note=She has robbed the same coach nine times, and now sends it a card at midwinter."},
    {"the Tallow Man", "", "note=He leaves a lit candle in every house that he empties."},
    {"Gentleman Jory", "", "note=He is engaged to four heiresses and has borrowed from five."},
    {"Mother Nettle", "", "note=Her cures work, but on somebody else."},
    {"the False Bishop", "", "note=Nobody whom he married is married."},
    {"One-Eared Wat", "", "note=He sold the same bridge to both its banks."},
    {"the Magpie", "", "note=She takes only what glitters, which last week included a knight."},
    {"Sergeant Crake", "", "note=He deserted with the pay chest, the flag and the regimental goat."},
    {"Silas Thorne", "", "note=He has been hanged twice, and it has not improved him."},
    {"the Winter Bride", "", "note=Frost forms on the doors of those she means to visit."},
    {"Honest Edric", "", "note=Every weight in his shop was hollow."},
    {"the Piper's Daughter", "", "note=She is collecting on her father's old bill."},
};

inline constexpr text_row keepsakes[] = {
    {"a silver locket", "", "note=You are asked not to open it."},
    {"an heirloom sword", "", "note=It has never been drawn, and may be only a hilt."},
    {"a book of recipes", "", "note=Some of them are for food."},
    {"a wedding ring", "", "note=It was thrown, and the thrower has since cooled down."},
    {"a glass eye", "", "note=Its owner can still see through it, and is tired of the view."},
    {"a music box", "", "note=There is a child who will not sleep without it."},
    {"a bundle of letters", "", "note=They are signed with a name that would surprise the bishop."},
    {"a brass spyglass", "", "note=It shows things as they were an hour ago."},
    {"a painted shield", "", "note=The lion on it is often taken for a spaniel."},
    {"a saint's finger bone", "", "note=It is the best of the eleven known."},
    {"a ring of keys", "", "note=One of them fits the lock-up, where somebody is getting hungry."},
    {"a wooden leg", "", "note=It is hollow, and the family savings are inside."},
};

inline constexpr text_row parcels[] = {
    {"a sealed letter", "", "note=If the reply is thrown at you, bring that back too."},
    {"a wedding cake", "", "note=It has five tiers, and is expected to arrive with five."},
    {"a covered birdcage", "", "note=Whatever it offers you, do not lift the cloth."},
    {"a vial of medicine", "", "note=It loses its strength in three days."},
    {"a ticking box", "", "note=There is no cause for alarm unless it stops."},
    {"an urn of ashes", "", "note=The deceased always wanted to travel."},
    {"a formal apology", "", "note=It is twelve pages long, and admits nothing."},
    {"a block of ice", "", "note=You will be paid by the pound, on arrival."},
    {"a live ember", "", "note=It comes from a hearth that has not gone out in three hundred years."},
    {"a prize marrow", "", "note=Rival growers will be watching the roads."},
    {"a church bell", "", "note=Stealth is not expected."},
    {"an unsigned will", "", "note=Several cousins would prefer you to be late."},
};

inline constexpr text_row strays[] = {
    {"a goat called Bishop", "", "note=He comes when called, at speed, head first."},
    {"a prize sow", "", "note=She can open gates, and is believed to have had help."},
    {"a one-eyed cat", "", "note=He will deny knowing anyone."},
    {"an old warhorse", "", "note=She heard a trumpet and reported for duty."},
    {"a sleepwalking uncle", "", "note=On no account wake him. He is much nicer like this."},
    {"a runaway apprentice", "", "note=She left a note, and a hole in the roof."},
    {"a tame bear", "", "note=You will know him from the wild ones when he does not eat you."},
    {"a swarm of bees", "", "note=Bring the queen, and the rest will follow. Closely."},
    {"a talking raven", "", "note=It knows far too much about the council."},
    {"a very small knight", "", "note=He is six, and has taken the good colander."},
};

} // namespace seedbed::quest::builtin
