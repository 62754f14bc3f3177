#include "world/worlds.hpp"

#include <seedbed/draw/world.hpp>
#include <seedbed/io/svg.hpp>
#include <seedbed/io/world.hpp>
#include <seedbed/quest/content.hpp>

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <vector>

namespace world_story_test {

using namespace seedbed;
using testing::expect_error;
using testing::value_of;
using testing::worlds;
using world::barrier_kind;

namespace {

bool has(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

/// The cells that routes lead to from the start, without those of passes whose keys are not all held.
std::set<int> walked(const world::map& land, const std::set<std::string>& held) {
    std::set<int> closed;
    for (const world::barrier& each : land.quests[0].barriers) {
        if (!std::ranges::all_of(each.needs, [&](const std::string& key) { return held.contains(key); }))
            closed.insert(each.routes.begin(), each.routes.end());
    }
    std::set<int> seen{land.start};
    for (vector_of<int> open{land.start}; !open.empty();) {
        const int at = open.back();
        open.pop_back();
        for (const int id : land.routes_at(at)) {
            const int next = land.routes[id].other(at);
            if (!closed.contains(id) && seen.insert(next).second) open.push_back(next);
        }
    }
    return seen;
}

bool can_do(const world::map& land, const world::story_step& step, const std::set<std::string>& held) {
    return walked(land, held).contains(step.cell) &&
           std::ranges::all_of(step.needs, [&](const std::string& key) { return held.contains(key); });
}

/// Whether a hero who does all that can be done, but never takes the key `spurned`, ends the story.
bool ends_without(const world::map& land, const std::string& spurned) {
    const world::errand& story = land.quests[0];
    std::set<std::string> held{story.item};
    for (std::size_t before = 0; before != held.size();) {
        before = held.size();
        for (const world::story_step& each : story.steps) {
            if (each.gives != spurned && !held.contains(each.gives) && can_do(land, each, held))
                held.insert(each.gives);
        }
    }
    return can_do(land, story.steps.back(), held);
}

void check_story(const world::map& land) {
    const world::errand& story = land.quests[0];
    REQUIRE(world::main_story(land) == &story);
    CHECK((story.steps.size() >= 3 && story.steps.size() <= 6));
    CHECK((story.targets.back().cell == land.goal && story.targets.back().role == world::target_role::ending));
    for (const world::target& each : story.targets)
        CHECK((!each.below || std::ranges::count(story.barriers, each.name, &world::barrier::name) == 0));
    std::set<std::string> held{story.item};
    std::set<int> cells{land.start};
    for (const world::story_step& each : story.steps) {
        CHECK(cells.insert(each.cell).second);
        CHECK((land.site_of(each.cell) != nullptr || land.sites.size() < 4));
        CHECK(can_do(land, each, held));
        const std::vector<std::string> keys = world::keys_on_arrival(land, each.cell);
        CHECK(can_do(land, each, {keys.begin(), keys.end()}));
        CHECK(std::ranges::all_of(keys, [&](const std::string& key) { return held.contains(key); }));
        if (each.cell == land.goal) continue;
        CHECK(held.insert(each.gives).second);
        CHECK_FALSE(ends_without(land, each.gives));
        CHECK(std::ranges::count(story.targets, each.gives, &world::target::name) == 1);
    }
    CHECK(ends_without(land, "nothing"));
}

/// A story with none of the built-in words or rules, and with one key for two locks.
world::story_content heist() {
    return {
        .stories = {{.name = "heist",
                     .plot = "job",
                     .item = "chip",
                     .giver = "fixer",
                     .ending = "socket",
                     .text = "Take the {item} to {goal}.",
                     .finale = "Plug it in.",
                     .data = {"[7]"}}},
        .locks = {{.name = "fence", .kind = barrier_kind::pass, .key = "cutter", .text = "It cuts the {lock}."},
                  {.name = "hatch", .key = "card"},
                  {.name = "drone", .kind = barrier_kind::guardian, .key = "jammer"}},
        .finds = {{.name = "locker", .text = "Get the {key} at {place}."}},
        .rules = {{"wire", "a -e:border> b, a.spare > 0 => a -pass> b, a -path> k:site, e.key = k.id, a.spare -= 1"},
                  {"arm",
                   "a -e:path> g:goal, a.spare > 0 => a -guardian> g, a -path> k:site, e.key = k.id, a.spare -= 1"},
                  {"share", "a -e:guardian> g:goal, a -f:path> s:site, h -p:pass> b => a -gate> s, f.key = p.key"}},
        .recipes = {{"job", "wire arm"}}};
}

// No template, since GCC 12 crashes on these braces in one.
result<world::generator> edited(const std::function<void(world::content&)>& edit) {
    world::content given{.detail = 1, .quests = 0, .story = heist()};
    edit(given);
    return world::make(given, {.lists = {{"place", {{"here"}}}}, .templates = {{.name = "go", .text = "{place}"}}});
}

} // namespace

TEST_CASE("a pass that closes only boats is one that may lie across water") {
    const world::content all{.detail = 1, .shape = "archipelago"};
    const world::generator maker = value_of(world::make(all));
    int straits = 0;
    for (int number = 1; number <= 12; ++number) {
        const world::map land = value_of(maker.run(number));
        const auto is_boat = [&](int id) { return land.routes[id].is_boat(); };
        for (const world::barrier& each : land.quests[0].barriers) {
            if (each.routes.empty() || !std::ranges::all_of(each.routes, is_boat)) continue;
            const auto& across = std::ranges::find(all.story.locks, each.name, &world::story_lock::name)->across;
            CHECK((across.empty() || std::ranges::count(across, world::border_kind::water) > 0));
            ++straits;
        }
    }
    CHECK(straits > 6);
}

TEST_CASE("each world's story can be played in the order of its steps, and needs every key") {
    std::set<std::string> stories;
    std::set<std::size_t> lengths;
    std::set<barrier_kind> kinds;
    for (const world::map& land : worlds()) {
        check_story(land);
        stories.insert(land.quests[0].script);
        lengths.insert(land.quests[0].steps.size());
        for (const world::barrier& each : land.quests[0].barriers) kinds.insert(each.kind);
        CHECK_FALSE(walked(land, {}).contains(land.goal));
    }
    CHECK((stories.size() >= 7 && lengths.size() >= 3 && kinds.size() == 3));
}

TEST_CASE("the least world, a large one and one with no sites have a story") {
    for (const world::content& given : {world::content{.cells = world::fewest_cells, .detail = 1},
                                        {.cells = 500, .detail = 1},
                                        {.detail = 1, .sites = 0}}) {
        const world::generator maker = value_of(world::make(given));
        for (int number = 0; number < (given.cells > 100 ? 1 : 6); ++number) check_story(value_of(maker.run(number)));
    }
}

TEST_CASE("a story on isles closes boat routes") {
    world::content given{.detail = 1};
    given.shape = "archipelago";
    const world::generator maker = value_of(world::make(given));
    int closed_boats = 0;
    for (int number = 1; number <= 5; ++number) {
        const world::map land = value_of(maker.run(number));
        check_story(land);
        for (int id = 0; id < count_of(land.routes); ++id) {
            if (land.routes[id].is_boat() && world::closed_pass(land, id, {}) != nullptr) ++closed_boats;
        }
    }
    CHECK(closed_boats >= 3);
}

TEST_CASE("a story can be finished though a wayfarer dies at every step") {
    for (const world::map& land : std::span(worlds()).first(6)) {
        const world::errand& story = land.quests[0];
        world::story_state now;
        for (const world::story_step& each : story.steps) {
            const std::vector<bool> open = world::cells_in_reach(land, now);
            CHECK(std::ranges::count(open, true) == count_of(walked(land, {now.held.begin(), now.held.end()})));
            now.held.push_back(story.item);
            now.at = each.cell;
            CHECK_FALSE(world::prove_story(land, now));
            now = world::after_death(land, now);
            CHECK((now.at == land.start && now.dropped_at == each.cell && !is_listed(now.held, story.item)));
            CHECK_FALSE(world::prove_story(land, now));
            now.held.push_back(each.gives);
        }
    }
}

TEST_CASE("the proof of a story finds each way to spoil it") {
    const world::map& land = worlds()[0];
    const world::errand& story = land.quests[0];
    const auto spoilt = [](const fault& wrong, std::string_view words) { return wrong && has(wrong->message, words); };
    CHECK(spoilt(world::prove_story(land, {.dropped_at = 999}), "no passable cell"));
    // A hero who was put beyond a pass that never opens could finish, but nobody could follow.
    world::map walled = land;
    const auto pass = std::ranges::find(walled.quests[0].barriers, barrier_kind::pass, &world::barrier::kind);
    pass->needs = {"a key that is nowhere"};
    CHECK(spoilt(world::check_soundness(walled), "cannot be finished"));
    world::story_state smuggled{.at = land.goal, .held = world::keys_on_arrival(land, land.goal)};
    CHECK_FALSE(world::prove_story(land, smuggled));
    CHECK(spoilt(world::prove_story(walled, smuggled), "after a death"));

    world::map circular = land;
    circular.quests[0].steps[0].needs = {story.steps[0].gives};
    expect_error(world::restore(circular), {"damaged", "cannot be finished"});
    world::map lost = land;
    lost.quests[0].barriers[0].routes = {9999};
    expect_error(world::restore(lost), {"damaged", "unknown route"});
}

TEST_CASE("a studio's own story has its own words, shape and sites") {
    const world::generator maker = value_of(edited([](world::content& own) {
        own.story.stories[0].sites = {"tower"};
        own.story.recipes[0].steps = "wire arm share?";
    }));
    for (int number = 1; number <= 6; ++number) {
        const world::map land = value_of(maker.run(number));
        check_story(land);
        const world::errand& story = land.quests[0];
        CHECK((land.quests.size() == 1 && story.data.text == "[7]" && story.text.starts_with("Take the chip to ")));
        CHECK((story.steps[0].gives == "cutter" && story.steps[0].text.ends_with(" It cuts the fence.")));
        CHECK(story.steps[2].needs == std::vector<std::string>{"jammer", "chip"});
        CHECK(std::ranges::any_of(story.sites, [&](int id) { return land.sites[id].kind == "tower"; }));
    }
    CHECK(value_of(value_of(edited([](world::content& own) { own.story = {}; })).run(1)).quests.empty());
}

TEST_CASE("a story that needs a kind of site that no world has is refused with the cause") {
    const auto needing = [](const char* kind, auto edit) {
        return edited([&](world::content& own) {
            own.story.stories[0].sites = {kind};
            edit(own);
        });
    };
    const auto as_it_is = [](world::content&) {};
    expect_error(needing("towr", as_it_is), {"stories[\"heist\"].sites", "mean \"tower\""});
    expect_error(needing("citadel", as_it_is), {"no world has a \"citadel\"", "it is the goal"});
    expect_error(
        needing("mine", [](world::content& own) { own.site_kinds[index_named(own.site_kinds, "mine")].weight = 0; }),
        {"no world has a \"mine\"", "weight is 0"});
    expect_error(needing("mine", [](world::content& own) { own.sites = 3; }), {"takes 4 sites", "world.sites is 3"});
}

TEST_CASE("bad story content is refused with its place and the way out") {
    const auto refused = [](std::initializer_list<std::string_view> words, auto edit) {
        expect_error(edited([&](world::content& own) { edit(own.story); }), words);
    };
    using story = world::story_content;
    const auto with_arm = [](const char* text) { return [text](story& own) { own.rules[1].text = text; }; };
    refused({"plot", "\"job\""}, [](story& own) { own.stories[0].plot = "jbo"; });
    refused({"has no \"item\""}, [](story& own) { own.stories[0].item = ""; });
    refused({"{boss}", "no \"boss\""}, [](story& own) { own.stories[0].finale = "Beat {boss}."; });
    refused({"finds[\"locker\"].text", "{site}"}, [](story& own) { own.finds[0].text = "{site}"; });
    refused({"world.story.finds", "no friends"}, [](story& own) { own.finds[0].friendly = true; });
    refused({"\"card\" is also", "rename"}, [](story& own) { own.locks[2].key = "card"; });
    refused({"2 steps", "3 to 6"}, [](story& own) { own.recipes[0].steps = "arm"; });
    // Worlds would show this only after many tries, so the stage is asked directly.
    world::content unguarded{.story = heist()};
    unguarded.story.locks.pop_back();
    world::map bare = worlds()[0];
    bare.quests.clear();
    context run;
    const world::write_story stage{value_of(world::make_catalog(unguarded, quest::content{}.material))};
    expect_error(stage(bare, 1, run), {"guardian with one key", "world.story.locks"}, error_code::failed);
    refused({"behind its own lock"},
            with_arm("a -e:path> g:goal => a -lock> g, a -f:lock> k:site, e.key = k.id, f.key = k.id"));
    refused({"can do without"}, with_arm("a -path> g:goal => a -path> k:site"));
    refused({"lock without a key"}, with_arm("a -path> g:goal => a -lock> g, a -path> k:site"));
    refused({"out of place"}, with_arm("a -path> g:goal => g -path> k:site"));
}

TEST_CASE("the story shows in a world's text, JSON, graph and picture") {
    world::map land = worlds()[0];
    const world::errand& story = land.quests[0];
    const world::barrier& pass = *std::ranges::find(story.barriers, barrier_kind::pass, &world::barrier::kind);
    const auto text_of = [&] {
        io::text_writer out;
        io::print_world(out, land);
        return out.take();
    };
    CHECK((has(text_of(), "Story: " + story.title) && has(text_of(), "XX " + pass.name)));
    io::json_writer out;
    io::write_world(out.begin_object(), land);
    CHECK(has(out.end_object().take(), concat(R"("gives":")", story.steps[0].gives)));
    CHECK(has(io::world_to_dot(land), pass.name));
    const std::string barred = io::to_svg(draw::world_picture(land, "1"));
    CHECK(has(barred, concat('>', story.steps.size(), "</text>")));

    land.quests[0].progress.held = world::keys_on_arrival(land, land.goal);
    CHECK_FALSE(has(text_of(), "XX"));
    CHECK_FALSE(has(io::world_to_dot(land), pass.name));
}

TEST_CASE("on a tall map too, a step's number stands under its cell's") {
    const world::map land = testing::world_from({.aspect = 0.25});
    io::text_writer out;
    io::print_world(out, land);
    const std::string text = out.take();
    CHECK(text.find(concat(land.quests[0].steps[0].cell, ']')) < text.find("(1)"));
}

} // namespace world_story_test
