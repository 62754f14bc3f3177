#pragma once

#include <seedbed/core/decimal.hpp>
#include <seedbed/core/entry.hpp>

#include <optional>
#include <string>

namespace seedbed::grammar {

/// One rewrite, as `match => outcome | outcome`. docs/grammar.md has the notation.
///
///     a:room -hall- b:room, a.depth < 3 => a -hall> c:room -door> b, c.depth = a.depth + 1
struct rule {
    std::string name{};
    std::string text{};
    std::string group{};
    decimal weight = 1;
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("text", self.text, "What it matches, \"=>\", and what it makes of that.");
        field("group", self.group, "A step that names this group picks among its members, by weight.");
    }
};

/// Steps in order, each naming a rule, a recipe or a group: `loop grow*2..4 bend? tidy*`.
/// If a step that must fit does not, the whole recipe is undone.
struct recipe {
    std::string name{};
    std::string steps{};
    std::string group{};
    decimal weight = 1;
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("steps", self.steps, "Names of rules, recipes or groups; each may have *, *N or *N..M, and ?.");
        field("group", self.group, "A step that names this group picks among its members, by weight.");
    }
};

} // namespace seedbed::grammar
