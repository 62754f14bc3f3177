#include "support/testing.hpp"

#include <seedbed/pipeline.hpp>

#include <memory>

namespace pipeline_test {

using namespace seedbed;

namespace {

/// The seeds that the stages so far were given.
using trail = std::vector<std::uint64_t>;

trail note(trail seen, seed from) {
    seen.push_back(from.bits());
    return seen;
}

pipeline<trail> three_notes() { return pipeline<trail>{}.then("a", note).then("b", note).then("c", note); }

/// Runs a pipeline, and lists what its observer saw as "path:attempt", with "!" for a failure.
std::string observed(const pipeline<trail>& stages, run_options options = {}) {
    std::vector<std::string> events;
    options.observe = [&](const stage_event& event) {
        CHECK((event.failed == nullptr) == (event.output<trail>() != nullptr));
        CHECK(event.output<int>() == nullptr);
        events.push_back(concat(event.path, ':', event.attempt, event.failed != nullptr ? "!" : ""));
    };
    static_cast<void>(stages.run({}, 1, options));
    return joined(events, " ");
}

} // namespace

TEST_CASE("values move through typed stages") {
    const pipeline<int, std::string> stages =
        pipeline<int>{}
            .then("boxed", [](int n, seed) { return std::make_unique<int>(n + 1); })
            .then("text", [](std::unique_ptr<int> n, seed) -> result<std::string> { return std::to_string(*n); });
    CHECK(testing::value_of(stages.run(41, "x")) == "42");
    CHECK(stages.paths() == std::vector<std::string>{"boxed", "text"});
    testing::expect_error(stages.run(1, "  "), {"blank"});
}

TEST_CASE("adding, removing or replacing a stage leaves the other seeds alone") {
    const trail base = testing::value_of(three_notes().run({}, 1));
    const trail more = testing::value_of(testing::value_of(three_notes().insert_after("a", "x", note)).run({}, 1));
    CHECK(trail{more[0], more[2], more[3]} == base);
    CHECK(testing::value_of(testing::value_of(three_notes().remove("b")).run({}, 1)) == trail{base[0], base[2]});
    const auto twice = [](auto seen, seed from) { return note(note(std::move(seen), from), from); };
    CHECK(testing::value_of(testing::value_of(three_notes().replace<trail>("b", twice)).run({}, 1)) ==
          trail{base[0], base[1], base[1], base[2]});
    CHECK(testing::value_of(three_notes().run({}, 2)) != base);
}

TEST_CASE("a failure goes back to the nearest stage with attempts left") {
    const auto never = pipeline<trail>{}
                           .then("a", note, {.attempts = 2})
                           .then("b", note, {.attempts = 2})
                           .expect("never", [](const trail& seen) { return seen.size() != 2; });
    CHECK(observed(never) == "a:0 b:0 never:0! b:1 never:0! a:1 b:0 never:0! b:1 never:0!");
    const auto made = never.run({}, "my seed");
    testing::expect_error(made, {"\"never\"", "4 tries"}, error_code::failed);
    CHECK(made.error().stage == "never");
    CHECK(made.error().seed == "MY SEED");
}

TEST_CASE("the error is that of the attempt that got furthest") {
    const auto once = [](int n, seed, context& run) -> result<int> {
        if (run.attempt() == 1) return n;
        return failure("early");
    };
    const auto made =
        pipeline<int>{}.then("a", once, {.attempts = 3}).expect("late", [](int) { return false; }).run(0, 1);
    testing::expect_error(made, {"\"late\"", "3 tries"}, error_code::failed);
}

TEST_CASE("bad input is not retried") {
    const auto refuse = [](const trail&, seed) -> result<trail> { return bad_input("no"); };
    CHECK(observed(pipeline<trail>{}.then("a", refuse, {.attempts = 5})) == "a:0!");
}

TEST_CASE("a nested pipeline has paths, retries and edits of its own") {
    const auto inner = pipeline<trail>{}.then("a", note, {.attempts = 2}).then("b", note);
    const auto outer = pipeline<trail>{}.then("in", inner, {.attempts = 2}).then("a", note);
    CHECK(joined(outer.paths()) == "in, in/a, in/b, a");
    CHECK(observed(outer.expect("no", [](const trail&) { return false; })) ==
          "in/a:0 in/b:0 a:0 no:0! in/a:1 in/b:0 a:0 no:0! in/a:0 in/b:0 a:0 no:0! in/a:1 in/b:0 a:0 no:0!");
    const trail base = testing::value_of(outer.run({}, 1));
    CHECK(base[0] != base[2]);
    CHECK(joined(testing::value_of(outer.insert_after("in/a", "x", inner)).paths()) ==
          "in, in/a, in/x, in/x/a, in/x/b, in/b, a");
    CHECK(joined(testing::value_of(outer.remove("in")).paths()) == "a");

    const auto by_hand =
        pipeline<trail>{}
            .then("in", [&](trail seen, seed from, context& run) { return inner(std::move(seen), from, run); })
            .then("a", note);
    CHECK(testing::value_of(by_hand.run({}, 1)) == base);
    CHECK(observed(by_hand) == "in/a:0 in/b:0 in:0 a:0");
}

TEST_CASE("a reroll keeps what earlier stages won, even when a later one forced their retries") {
    const auto stages = pipeline<trail>{}
                            .then("walls", note, {.attempts = 100})
                            .then("doors", note, {.attempts = 40})
                            .then("bats", note, {.attempts = 40})
                            .expect("picky", [](const trail& seen) { return seen[0] % 3 == 0 && seen[2] % 2 == 0; });
    for (int i = 0; i < 5; ++i) {
        const trail base = testing::value_of(stages.run({}, i));
        const trail bats = testing::value_of(stages.run({}, i, {.reroll = {{"bats", 1}}}));
        const trail doors = testing::value_of(stages.run({}, i, {.reroll = {{"doors", 2}}}));
        const trail both = testing::value_of(stages.run({}, i, {.reroll = {{"bats", 1}, {"doors", 2}}}));
        CHECK((bats[0] == base[0] && bats[1] == base[1] && bats[2] != base[2]));
        CHECK((doors[0] == base[0] && doors[1] != base[1]));
        CHECK((both[1] == doors[1] && both[2] != doors[2]));
        CHECK(testing::value_of(stages.run({}, i, {.reroll = {{"bats", 0}}})) == base);
    }
    CHECK(observed(three_notes(), {.reroll = {{"b", 1}}}) == "a:0 b:0 c:0");
}

TEST_CASE("a reroll reaches into a pipeline that a stage calls") {
    const auto call = [](trail seen, seed from, context& run) { return three_notes()(std::move(seen), from, run); };
    const auto stages =
        pipeline<trail>{}
            .then("inner", call, {.attempts = 100})
            .then("last", note, {.attempts = 40})
            .expect("picky", [](const trail& seen) { return (seen[0] ^ seen[2]) % 2 == 0 || seen[3] % 9 == 0; });
    for (int i = 0; i < 5; ++i) {
        const trail base = testing::value_of(stages.run({}, i));
        const trail other = testing::value_of(stages.run({}, i, {.reroll = {{"inner/b", 1}}}));
        CHECK((other[0] == base[0] && other[1] != base[1] && other[2] == base[2] && other[3] == base[3]));
        const trail both = testing::value_of(stages.run({}, i, {.reroll = {{"last", 1}, {"inner/b", 1}}}));
        CHECK((both[1] == other[1] && both[3] != other[3]));
    }
    const auto plain = pipeline<trail>{}.then("inner", call).then("last", note);
    CHECK(observed(plain, {.reroll = {{"inner/b", 1}, {"last", 1}}}) == observed(plain));
    testing::expect_error(plain.run({}, 1, {.reroll = {{"inner/d", 1}}}), {"no stage \"d\""});
    testing::expect_error(plain.run({}, 1, {.reroll = {{"last/a", 1}}}), {"ran no stage \"a\""});
}

TEST_CASE("wrong edits and names are errors") {
    const auto count = [](const trail& seen, seed) { return count_of(seen); };
    testing::expect_error(three_notes().replace("bb", note), {"\"bb\"", "did you mean \"b\""});
    testing::expect_error(three_notes().replace("b", count), {"into int"});
    testing::expect_error(three_notes().insert_after("b", "n", count), {"into int"});
    testing::expect_error(three_notes().insert_after("b", "a", note), {"two stages"});
    testing::expect_error(three_notes().then("n", count).remove("n"), {"replace it"});
    testing::expect_error(three_notes().then("a", note).run({}, 1), {"two stages"});
    testing::expect_error(three_notes().then("x/y", note).run({}, 1), {"slash"});
    testing::expect_error(three_notes().then("x", note, {.attempts = 0}).run({}, 1), {"1 attempt"});
    testing::expect_error(three_notes().run({}, 1, {.reroll = {{"d", 1}}}), {"no stage \"d\""});
}

TEST_CASE("the context traces, counts, bounds and cancels") {
    const auto busy = pipeline<int>{}.then("work", [](int n, seed, context& run) -> result<int> {
        run.trace("hello");
        run.count("bats", 3);
        if (auto over = run.spend(n)) return *over;
        return n;
    });
    std::string said;
    const run_options options{
        .trace = [&](std::string_view stage, std::string_view line) { said += concat(stage, ' ', line, ' '); },
        .count = [&](std::string_view, std::string_view name, std::int64_t amount) { said += concat(name, amount); },
        .step_budget = 100};
    CHECK(busy.run(50, 1, options));
    CHECK(said == "work hello bats3");
    testing::expect_error(busy.run(500, 1, options), {"step_budget"}, error_code::step_limit);
    testing::expect_error(busy.run(1, 1, {.cancelled = [] { return true; }}), {"cancelled"}, error_code::cancelled);
}

TEST_CASE("a generator runs its stages on its input") {
    const generator<trail, trail> made({7}, three_notes());
    CHECK(testing::value_of(made.run(3)) == testing::value_of(made.stages().run(made.input(), 3)));
    CHECK(testing::value_of(made.run(3)).front() == 7);
}

} // namespace pipeline_test
