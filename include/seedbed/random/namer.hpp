#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/nesting.hpp>
#include <seedbed/core/phrase.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/random/heats.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed {

/// One way to spell a name, or part of one. Its blanks name other lists: "{Beast}bane".
struct name_part {
    std::string name{};
    decimal weight = 1;
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) { entry_fields(self, field); }
};

/// The parts among which a name, or a blank in one, is picked.
struct name_list {
    std::string name{};
    vector_of<name_part> parts{};
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("parts", self.parts, "Texts, in which {list} stands for a pick from that list.", not_empty);
    }
};

/// A list from text with a bar between its parts: `name_list_of("beast", "wolf|crow|adder")`.
inline name_list name_list_of(std::string_view name, std::string_view parts) {
    name_list list{std::string(name)};
    for (const std::string_view part : split(parts, '|')) list.parts.push_back({std::string(part)});
    return list;
}

/// Makes up names for anything, from lists of parts. Each blank is a stable pick of its own.
class namer {
public:
    /// The most bytes in one name.
    static constexpr std::size_t longest_name = 1000;

    /// `path` names the lists in messages.
    static result<namer> make(std::vector<name_list> given, int edition = latest_edition,
                              std::string_view path = "names") {
        auto lists = for_edition(std::move(given), path, edition);
        if (!lists) return lists.error();
        sort_by_name(*lists);
        namer made;
        std::vector<std::vector<int>> includes(lists->size());
        for (const name_list& each : *lists) {
            auto ready = read(each, *lists, entry_path(path, each.name) + ".parts", includes[made.lists_.size()]);
            if (!ready) return ready.error();
            made.lists_.push_back(std::move(*ready));
        }
        const auto order = innermost_first(names_in(*lists), includes, path);
        if (!order) return order.error();
        if (auto wrong = made.check_lengths(*order, path)) return *wrong;
        return made;
    }

    /// The number of a list, to pass to `name`. `path` says in a message where it was asked for.
    result<int> find(std::string_view list, std::string_view path = "names") const {
        return look_up(lists_, list, "list of names", path);
    }

    std::string name(int list, seed from) const {
        std::string text;
        write(list, from, text);
        return text;
    }

private:
    struct ready_list {
        std::string name;
        heats odds;
        vector_of<phrase> parts{};
    };

    static result<ready_list> read(const name_list& list, const std::vector<name_list>& all, const std::string& path,
                                   std::vector<int>& includes) {
        if (auto wrong = check_weights(list.parts, path)) return *wrong;
        ready_list ready{list.name, heats(runners_of(list.parts))};
        for (const name_part& part : list.parts) {
            const std::string own = entry_path(path, part.name);
            result<phrase> text = phrase::parse(part.name, own);
            if (!text) return text.error();
            for (phrase::blank& each : text->blanks()) {
                const result<int> inner = look_up(all, each.name, "list of names", own);
                if (!inner) return inner.error();
                if (!each.form.empty()) return bad_input(own, ": names have no forms; take out \".", each.form, "\"");
                includes.push_back(each.target = *inner);
            }
            ready.parts.push_back(std::move(*text));
        }
        return ready;
    }

    fault check_lengths(const std::vector<int>& order, std::string_view path) const {
        vector_of<std::size_t> longest(lists_.size());
        for (const int at : order) {
            for (const phrase& part : lists_[at].parts) {
                std::size_t length = part.with("").size();
                for (const phrase::blank& each : part.blanks()) length += longest[each.target];
                longest[at] = greater(longest[at], length);
            }
            if (longest[at] <= longest_name) continue;
            return bad_input(entry_path(path, lists_[at].name), ": can give a name of ", longest[at],
                             " bytes; the limit is ", longest_name);
        }
        return {};
    }

    void write(int list, seed from, std::string& text) const {
        const ready_list& own = lists_[list];
        int number = 0;
        own.parts[own.odds.winner(from)].write(
            text, [&](const phrase::blank& each, std::string& out) { write(each.target, from.child(number++), out); });
    }

    vector_of<ready_list> lists_;
};

} // namespace seedbed
