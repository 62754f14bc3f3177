#include "support/testing.hpp"

#include <seedbed/core/grid.hpp>
#include <seedbed/pipeline.hpp>

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <variant>

namespace pipeline_types_test {

using namespace seedbed;
using detail::can_copy;
using owners = std::vector<std::unique_ptr<int>>;

struct scene {
    std::string name;
    seed from = 0;
    std::optional<std::string> title{};
    owners actors{};
    int after = 0;
};

template <class T> struct holder {
    int before = 0;
    T held;
};

struct tree {
    std::vector<tree> children;
    std::shared_ptr<owners> shared;
    std::optional<holder<std::string>> maybe;
    std::function<void()> call;
    std::variant<int, std::string> either;
    grid<int> tiles;
};

struct derived : scene {};

/// Nothing can see inside this one.
class sealed {
public:
    void add() { actors_.push_back(std::make_unique<int>()); }
    int size() const { return count_of(actors_); }

private:
    owners actors_;
};

static_assert(can_copy<tree>() && can_copy<holder<tree>>() && can_copy<holder<const owners&>>());
static_assert(!can_copy<owners>() && !can_copy<scene>() && !can_copy<derived>() && !can_copy<holder<scene>>());
static_assert(!can_copy<holder<std::optional<scene>>>() && !can_copy<holder<std::map<int, scene>>>());
static_assert(!can_copy<std::variant<int, owners>>() && !can_copy<std::array<owners, 2>>());
static_assert(!can_copy<holder<graph<scene>>>());

scene add_actor(scene made, seed /*from*/) {
    made.actors.push_back(std::make_unique<int>(7));
    return made;
}

TEST_CASE("a struct that owns its parts goes through stages, nested pipelines and observers") {
    const auto inner = pipeline<scene>{}.then("a", add_actor);
    const auto stages = inner.then("in", inner).then("call", [&](scene made, seed from, context& run) {
        return inner(std::move(made), from, run);
    });
    std::string sizes;
    const auto note = [&](const stage_event& event) { sizes += concat(event.output<scene>()->actors.size()); };
    CHECK(stages.run({}, 1, {.observe = note})->actors.size() == 3);
    CHECK(sizes == "1233");
    testing::expect_error(stages.run({}, 1, {.reroll = {{"a", 1}}}), {"reroll", "scene", "copied"});
    testing::expect_error(inner.then("b", add_actor, {.attempts = 2}).run({}, 1), {"\"b\"", "scene", "copied"});
    testing::expect_error(inner.replace("a", add_actor, {.attempts = 2}), {"\"a\"", "copied"});
}

TEST_CASE("retries and rerolls work from the last value that can be copied") {
    const auto start = [](int, seed from) { return scene{.name = "x", .from = from}; };
    const auto is_rare = [](const scene& made) { return made.from.bits() % 16 == 0; };
    const generator<int, scene> made(
        0, pipeline<int>{}.then("start", start, {.attempts = 500}).then("a", add_actor).expect("rare", is_rare));
    CHECK(made.run(1)->actors.size() == 1);
    CHECK(made.run(1)->from != made.run(1, {.reroll = {{"start", 1}}})->from);
    CHECK(made.stages().replace("start", start)->run(0, 1)->from == made.run(1)->from);
}

TEST_CASE("a class is not copied where no option asks for it") {
    const auto add = [](sealed made, seed) {
        made.add();
        return made;
    };
    CHECK(pipeline<sealed>{}.then("a", add).insert_after("a", "b", add)->run({}, 1)->size() == 2);
}

TEST_CASE("two local types of one name are told apart") {
    pipeline<int> stages;
    {
        struct local {
            int number;
        };
        stages =
            stages.then("in", [](int n, seed) { return local{n}; }).then("out", [](local l, seed) { return l.number; });
    }
    struct local {
        float number;
    };
    testing::expect_error(stages.replace("out", [](local l, seed) { return static_cast<int>(l.number); }),
                          {"one name"});
    int seen = 0;
    CHECK(stages.run(1, 1,
                     {.observe = [&](const stage_event& event) { seen += event.output<local>() != nullptr ? 1 : 0; }}));
    CHECK(seen == 0);
}

TEST_CASE("a stage works on one member of a struct") {
    struct game {
        owners actors;
        int gold = 0;
    };
    const auto hire = [](owners all, seed) {
        all.emplace_back();
        return all;
    };
    const auto pay = [](const owners& all, seed) -> result<int> {
        if (all.empty()) return failure("nobody came");
        return 10 * count_of(all);
    };
    const auto stages = pipeline<game>{}
                            .then("hire", on_member(&game::actors, pipeline<owners>{}.then("a", hire).then("b", hire)))
                            .then("pay", on_member(&game::actors, &game::gold, pay));
    CHECK(stages.run({}, 1)->gold == 20);
    CHECK(stages.run({}, 1)->actors.size() == 2);
    CHECK(stages.replace("hire", on_member(&game::actors, hire))->run({}, 1)->gold == 10);
    testing::expect_error(stages.remove("hire")->run({}, 1), {"nobody"}, error_code::failed);
}

} // namespace pipeline_types_test
