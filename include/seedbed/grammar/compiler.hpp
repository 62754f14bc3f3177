#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/grammar/program.hpp>
#include <seedbed/grammar/rule.hpp>
#include <seedbed/grammar/rule_reader.hpp>
#include <seedbed/grammar/scanner.hpp>
#include <seedbed/grammar/search_plan.hpp>

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::grammar {

/// The most rules, and the most recipes, in one rulebook.
inline constexpr int most_productions = 4096;

/// How deep recipes and groups may nest.
inline constexpr int deepest_nesting = 64;

/// Rules and recipes, with what the game supplies to them.
struct rule_set {
    std::vector<rule> rules{};
    std::vector<recipe> recipes{};
    std::vector<std::string> inputs{}; ///< The variables that the game sets.
    /// The labels that a graph starts with. If they are given, matching a label that nothing makes is an error.
    std::vector<std::string> node_labels{};
    std::vector<std::string> edge_labels{};
    std::vector<recipe> patterns{}; ///< More recipes, which the content lists apart and the game has validated.
    std::string path = "grammar";   ///< Where it stands in the content, for messages.
    /// The names that the game applies. If they are given, a group that looks like a slip for a used one is an error.
    std::vector<std::string> applied{};
};

namespace detail {

/// Reads a whole rule set into a program, and checks that its names fit together.
class compiler {
public:
    compiler(program& out, const rule_set& source) : out_(out), source_(source), recipes_(source.recipes) {
        recipes_.insert(recipes_.end(), source.patterns.begin(), source.patterns.end());
    }

    fault compile() {
        declare(out_.variables, source_.inputs);
        declare(out_.node_symbols, source_.node_labels);
        declare(out_.edge_symbols, source_.edge_labels);
        if (auto wrong = name_all()) return wrong;
        if (auto wrong = read_all()) return wrong;
        if (auto wrong = source_.applied.empty() ? fault{} : misspelt_group()) return wrong;
        heights_.assign(out_.productions.size(), 0);
        for (int i = 0; i < count_of(out_.productions); ++i) {
            if (auto wrong = measure(i, 1)) return wrong;
        }
        if (auto wrong = all_set(out_.variables, "variable")) return wrong;
        if (auto wrong = source_.node_labels.empty() ? fault{} : all_set(out_.node_symbols, "node label")) return wrong;
        if (auto wrong = source_.edge_labels.empty() ? fault{} : all_set(out_.edge_symbols, "edge label")) return wrong;
        for (const symbol& each : out_.node_symbols) out_.node_labels.emplace_back(each.name);
        for (const symbol& each : out_.edge_symbols) out_.edge_labels.emplace_back(each.name);
        return {};
    }

private:
    using form = production::form;

    void declare(std::vector<symbol>& symbols, const std::vector<std::string>& names) const {
        for (const std::string& name : names) symbols.push_back({.name = name, .set_by = source_.path});
    }

    void add(const std::string& name, form kind, std::string_view list) {
        out_.productions.push_back({.name = name, .kind = kind, .path = entry_path(concat(source_.path, list), name)});
    }

    fault join_group(int member, const std::string& group, decimal weight) {
        const production own = out_.productions[slot(member)];
        if (index_named(out_.productions, own.name) != member) {
            return bad_input(own.path, ": a rule or a recipe has that name too; rename one");
        }
        if (group.empty()) return {};
        if (index_named(out_.productions, group) < 0) add(group, form::group, " group ");
        production& shared = out_.productions[slot(index_named(out_.productions, group))];
        if (shared.kind != form::group) return bad_input(own.path, ": its group has the name of ", shared.path);
        shared.members.push_back(member);
        shared.runners.emplace_back(own.name, weight);
        return {};
    }

    fault name_all() {
        for (const rule& each : source_.rules) add(each.name, form::rule, ".rules");
        for (const recipe& each : source_.recipes) add(each.name, form::recipe, ".recipes");
        for (const recipe& each : source_.patterns) add(each.name, form::recipe, ".patterns");
        int index = 0;
        for (const rule& each : source_.rules) {
            if (auto wrong = join_group(index++, each.group, each.weight)) return wrong;
        }
        for (const recipe& each : recipes_) {
            if (auto wrong = join_group(index++, each.group, each.weight)) return wrong;
        }
        return {};
    }

    fault read_all() {
        auto made = out_.productions.begin();
        for (const rule& each : source_.rules) {
            result<compiled_rule> read = rule_reader(out_, each.text, made->path).read();
            if (!read) return read.error();
            plan_searches(*read);
            made++->rule = std::move(*read);
        }
        for (const recipe& each : recipes_) {
            scanner in(each.steps, made->path);
            for (; !in.ahead().empty(); in.take(",")) made->steps.push_back(read_step(in));
            if (in.wrong()) return in.wrong();
            ++made;
        }
        return {};
    }

    expression read_count(scanner& in) {
        return in.sum(out_, [&] {
            in.refuse("expected a number or a $variable");
            return term{};
        });
    }

    recipe_step read_step(scanner& in) {
        const std::string_view name = in.word("the name of a rule, a recipe or a group");
        recipe_step step{index_named(out_.productions, name), {{.value = 1}}, {{.value = 1}}};
        if (step.target < 0) {
            in.refuse(concat("there is no rule, recipe or group \"", name, "\"; ",
                             suggestion(name, names_in(out_.productions))));
        }
        if (in.take("*")) {
            step.least = in.at_number() || in.ahead().starts_with('$') ? read_count(in) : expression{};
            step.most = !step.least.empty() && in.take("..") ? read_count(in) : step.least;
        }
        const auto is_constant = [](const term& each) { return each.from == term::source::constant; };
        const auto is_number = [&](const expression& sum) { return sum.size() == 1 && is_constant(sum[0]); };
        if (step.least.size() > 1 && std::ranges::all_of(step.least, is_constant)) {
            in.refuse("the count is a sum of numbers; write a range as 2..5");
        }
        if (is_number(step.least) && is_number(step.most) && step.least[0].value > step.most[0].value) {
            in.refuse("the range runs backward; put the lower count first");
        }
        step.optional = in.take("?");
        return step;
    }

    /// Finds how many levels a production nests, which is endless if it includes itself.
    fault measure(int index, int depth) {
        const production& own = out_.productions[slot(index)];
        int& height = heights_[slot(index)];
        if (height < 0) return bad_input(own.path, ": it includes itself; repeat a step with * instead");
        if (depth + greater(height, 1) - 1 > deepest_nesting) {
            return bad_input(own.path, ": recipes nest over ", deepest_nesting, " deep here; flatten some");
        }
        if (height > 0) return {};
        height = -1;
        std::vector<int> parts = own.members;
        for (const recipe_step& step : own.steps) parts.push_back(step.target);
        int tallest = 0;
        for (const int part : parts) {
            if (auto wrong = measure(part, depth + 1)) return wrong;
            tallest = greater(tallest, heights_[slot(part)]);
        }
        height = tallest + 1;
        return {};
    }

    /// A group exists as soon as a member names it, so a slip there would only drop the member from its group.
    fault misspelt_group() const {
        std::set<std::string_view> named(source_.applied.begin(), source_.applied.end());
        for (const production& each : out_.productions) {
            for (const recipe_step& step : each.steps) named.insert(out_.productions[slot(step.target)].name);
        }
        // "ending" may well be left over beside "ending2".
        const auto is_plain = [](const production& each) {
            return each.kind == form::group && each.name.size() <= 24 && std::ranges::none_of(each.name, is_digit);
        };
        std::vector<std::string_view> used;
        for (const production& each : out_.productions) {
            if (is_plain(each) && named.contains(each.name)) used.emplace_back(each.name);
        }
        for (const production& each : out_.productions) {
            if (used.empty() || !is_plain(each) || named.contains(each.name)) continue;
            const std::string_view meant = nearest_name(each.name, used);
            if (edit_distance(each.name, meant) > (meant.size() > 4 ? 2 : 1)) continue;
            return bad_input(out_.productions[slot(each.members.front())].path, ".group: no step names the group \"",
                             each.name, "\"; did you mean \"", meant, "\"?");
        }
        return {};
    }

    /// What is read but never set is most likely misspelt.
    static fault all_set(const std::vector<symbol>& symbols, std::string_view what) {
        std::vector<std::string_view> known;
        for (const symbol& each : symbols) {
            if (!each.set_by.empty()) known.emplace_back(each.name);
        }
        for (const symbol& each : symbols) {
            if (each.read_by.empty() || !each.set_by.empty()) continue;
            return bad_input(each.read_by, ": nothing sets the ", what, " \"", each.name, "\"; ",
                             suggestion(each.name, known));
        }
        return {};
    }

    program& out_;
    const rule_set& source_;
    std::vector<recipe> recipes_; ///< With the patterns.
    std::vector<int> heights_;    ///< 0 until measured, and -1 while it is being measured.
};

} // namespace detail
} // namespace seedbed::grammar
