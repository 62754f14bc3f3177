#include "support/cancelling.hpp"
#include "support/testing.hpp"

#include <seedbed/quest.hpp>

#include <map>
#include <set>

namespace quest_writer_test {

using namespace seedbed;
using testing::expect_error;
using testing::value_of;

namespace {

quest::material errands(std::string text, std::vector<quest::slot_rule> slots = {}) {
    return {.lists = {{"goods", {{"wolf pelt"}}, {{"plural", "{word}s"}}},
                      {"place", {{"mill", "the Old Mill"}}},
                      {"person", {{"Mara"}}}},
            .templates = {{.name = "fetch", .text = std::move(text), .slots = std::move(slots)}}};
}

quest::board board_from(quest::material material, int count, seed from = 1) {
    return value_of(value_of(quest::writer::make(std::move(material))).write({count}, from));
}

const quest::writer& built_in_writer() {
    static const quest::writer pen = *quest::writer::make(quest::content{}.material);
    return pen;
}

} // namespace

TEST_CASE("a quest has its fields beside its text") {
    const quest::task made = board_from(errands("Fetch {count} {goods.plural} from {place} for {giver}",
                                                {{.name = "count", .min_value = 5}, {"giver", "person"}}),
                                        1)[0];
    CHECK(made.text == "Fetch 5 wolf pelts from the Old Mill for Mara");
    CHECK(made.kind == "fetch");
    CHECK(made.fields.size() == 4);
    CHECK(made.field("count")->number == 5);
    CHECK(*made.field("place") == quest::filling{"place", "place", "mill", "the Old Mill", -1});
    CHECK(made.field("person") == nullptr);
}

TEST_CASE("word forms are content, and agree with their number") {
    quest::material material =
        errands("{Place}: {n} {goods}, {goods.dative} {{x}}",
                {{.name = "n", .min_value = 1, .max_value = 2}, {.name = "goods", .counted_by = "n"}});
    material.lists[0].words = {{"wolf", "{Wolf}", {{"plural", "Wölfe"}, {"dative", "dem {word}"}}}};
    std::set<std::string> texts;
    for (const quest::task& each : board_from(material, 30)) texts.insert(each.text);
    CHECK(joined(texts, "|") == "The Old Mill: 1 {Wolf}, dem {Wolf} {x}|The Old Mill: 2 Wölfe, dem {Wolf} {x}");
}

TEST_CASE("a word's misspelt form is refused, and one that is only unused is not") {
    quest::material given = errands("{goods.plural}");
    given.lists[0].words = {{.name = "goose", .forms = {{"plrual", "geese"}}}};
    expect_error(quest::writer::make(given), {R"(words["goose"].forms["plrual"])", "did you mean \"plural\""});
    given.lists[0].words[0].forms[0].name = "young";
    CHECK(quest::writer::make(given));
}

TEST_CASE("built-in quests read cleanly, and nothing comes twice within the gap") {
    const quest::content content;
    std::set<std::string> used;
    const run_options counted{
        .count = [&](std::string_view, std::string_view name, std::int64_t) { used.emplace(name); }};
    const quest::generator boards = value_of(quest::make({.count = 150}));
    for (int number = 0; number < 12; ++number) {
        std::map<std::string, int> last;
        int now = 0;
        const auto note = [&](const std::string& key, int gap) {
            if (last.contains(key) && now - last[key] <= gap) FAIL(key << " at " << now << " of seed " << number);
            last[key] = now;
        };
        for (const quest::task& each : value_of(boards.run(number, counted))) {
            note(each.name, each.story ? 150 : 5);
            if (each.story) note("any story", 1);
            if (each.title == "Carrier needed") note(each.title, 5);
            for (const quest::filling& held : each.fields) {
                if (!held.list.empty()) note(held.list + held.name, 5);
            }
            const std::string whole = concat(each.title, '|', each.text, '|', each.reward, '|', each.twist);
            const bool clean = whole.find_first_of("{}") == whole.npos && whole.find("  ") == whole.npos &&
                               each.text[0] == ascii_upper(each.text[0]) && each.text.ends_with('.');
            if (!clean) FAIL(whole);
            ++now;
        }
    }
    for (const quest::script& each : content.material.templates) CHECK(used.contains("templates/" + each.name));
    for (const quest::script& each : content.material.stories) CHECK(used.contains("stories/" + each.name));
    for (const quest::word_list& list : content.material.lists) {
        for (const quest::word& each : list.words) CHECK(used.contains(concat("lists/", list.name, '/', each.name)));
    }
}

TEST_CASE("a short list takes turns, and no word fills two slots") {
    quest::material material = errands("{person}");
    material.lists[2].words = {{"A"}, {"B"}, {"C"}};
    std::string order;
    for (const quest::task& each : board_from(material, 90)) order += each.text;
    for (const char* twice : {"AA", "BB", "CC"}) CHECK(order.find(twice) == order.npos);
    CHECK(order.find("ABA") != order.npos);
    material.templates[0] = {.name = "meet", .text = "{person}{other}", .slots = {{"other", "person"}}};
    for (const quest::task& each : board_from(material, 30)) CHECK(each.text[0] != each.text[1]);
}

TEST_CASE("templates and stories come by their written odds") {
    quest::material material = errands("Fetch {goods}");
    material.templates.push_back({.name = "hunt", .text = "Hunt", .weight = 3});
    material.stories = {{.name = "trap", .kind = "fetch", .text = "Fetch {goods}", .twist = "{Goods}, a trap"}};
    const quest::writer pen = value_of(quest::writer::make(material));
    std::map<std::string, std::int64_t> seen;
    for (int i = 0; i < 5000; ++i) {
        const quest::task made = (*pen.write({1}, i))[0];
        ++seen[concat(made.kind, ": ", made.text, made.twist.empty() ? "" : "; ", made.twist)];
    }
    CHECK(testing::fits_odds(
        {seen["fetch: Fetch wolf pelt"], seen["hunt: Hunt"], seen["fetch: Fetch wolf pelt; Wolf pelt, a trap"]},
        {1, 3, 1}));
}

TEST_CASE("quests written a few at a time are those written at once") {
    quest::request next{3};
    while (next.earlier.size() < 30) {
        for (quest::task& each : value_of(built_in_writer().write(next, 9))) next.earlier.push_back(std::move(each));
    }
    CHECK(next.earlier == value_of(built_in_writer().write({30}, 9)));
    CHECK(value_of(quest::generate(1)).size() == 6);
}

TEST_CASE("bound quests name only what exists") {
    struct site {
        std::string name;
        bool ruined = false;
    };
    const vector_of<site> sites{{"Zed Hall", true}, {"Abbot's {End}", true}, {"Midtown", false}};
    const auto as_word = [](const site& each) {
        return quest::word{.name = each.name, .tags = {each.ruined ? "ruin" : "town"}};
    };
    const vector_of<std::string> items{"sword", "ruby"};
    const quest::writer placed = value_of(built_in_writer().bind("place", sites, as_word));
    const quest::writer pen = value_of(placed.bind("goods", items, [](const std::string& name) { return name; }));
    std::set<std::string> named;
    for (const quest::task& each : value_of(pen.write({200}, 4))) {
        CHECK(each.name != "cull"); // it needs a wild place
        for (const quest::filling& held : each.fields) {
            if (held.list != "place" && held.list != "goods") continue;
            CHECK((held.list == "place" ? sites[held.number].name : items[held.number]) == held.name);
            CHECK(each.text.find(held.name) != std::string::npos);
            named.insert(held.name);
        }
    }
    CHECK(named.size() == 5);
    expect_error(pen.bind("plaec", {}), {"\"place\""});
    expect_error(pen.bind("place", {{"Inn"}, {"Inn"}}), {"\"Inn\"", "twice"});
    expect_error(value_of(pen.bind("person", {})).write({1}, 1), {"too few words"});
}

TEST_CASE("bad quest content is refused with the path and the cause") {
    const auto made = [](const char* text, std::vector<quest::slot_rule> slots = {}) {
        return quest::writer::make(errands(text, std::move(slots)));
    };
    expect_error(made(" "), {"quests.templates[\"fetch\"]", "\"text\""});
    expect_error(made("Go to {plaec}"), {".text", "\"plaec\"", "\"place\""});
    expect_error(made("Go to {place"), {".text", "stray"});
    expect_error(made("{place.plural}"), {"lists[\"place\"].words[\"mill\"]", "\"plural\""});
    expect_error(made("{n.plural}", {{.name = "n", .min_value = 1}}), {"number"});
    expect_error(made("{n}", {{.name = "n", .min_value = 3, .max_value = 2}}), {"slots[\"n\"]", "min_value"});
    expect_error(made("{goods}", {{.name = "goods", .counted_by = "n"}}), {"counted_by"});
    expect_error(made("{to}", {{"to", "town"}}), {"slots[\"to\"].list", "\"town\""});
    expect_error(made("{place}", {{.name = "place", .word = "mil"}}), {"\"mil\"", "\"mill\""});
    quest::material wordy = errands("{person}");
    wordy.lists[2].words[0].text.assign(2001, 'a');
    expect_error(quest::writer::make(wordy), {"words[\"Mara\"]", "limit is 2000"});
    quest::content content;
    content.material.templates[0].slots.push_back({"lair", "place", "ruins"});
    expect_error(quest::make(content), {"tag \"ruins\"", "\"ruin\""});
    quest::content crowd{.count = quest::most_quests, .material = errands("{person}")};
    for (int i = 0; i < 2498; ++i) crowd.material.lists[2].words.push_back({concat(i)});
    expect_error(quest::make(crowd), {"quests.count", "up to 80000"});
    expect_error(quest::make({.count = -1}), {"quests.count"});
}

TEST_CASE("a template that can be filled is, whatever the seed, and content with none is refused") {
    quest::content own = quest::empty_content();
    own.count = 1;
    own.material.lists = {{"crew", {{.name = "Io", .tags = {"pilot", "medic"}}, {.name = "Rhea", .tags = {"medic"}}}}};
    own.material.templates = {
        {.name = "sortie", .text = "{a} and {b}", .slots = {{"a", "crew", "medic"}, {"b", "crew", "pilot"}}}};
    const auto sorties = value_of(quest::make(own));
    for (int number = 0; number < 20; ++number) CHECK(value_of(sorties.run(number)).at(0).text == "Rhea and Io");
    own.count = 5000;
    testing::expect_cancellable(value_of(quest::make(own)), 5);
    own.material.lists[0].words.pop_back();
    expect_error(quest::make(own), {"too few words"});
}

} // namespace quest_writer_test
