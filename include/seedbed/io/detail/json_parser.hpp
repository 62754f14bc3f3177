#pragma once

// JSON libraries forget the lines and the repeated keys that a designer's messages need, and the spelling of numbers.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/io/detail/json_tokens.hpp>
#include <seedbed/io/json_source.hpp>
#include <seedbed/io/json_value.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::io::detail {

/// Parses one document from the start of some text.
class json_parser {
public:
    struct options {
        std::span<const std::string_view> unread{};
        int most_values = 0; ///< It stops at the next one.
        int most_kept = 0;   ///< Any further values are checked and counted, but take no memory.
        /// Is offered each item of a list that is a member of the root. One that it takes is not kept.
        std::function<bool(std::string_view key, const json_value& item)> takes{};
    };

    json_parser(std::string_view text, int first_line, const options& how)
        : line(first_line), text_(text), rest_(text), how_(how) {}

    /// False if it stops short. With no `cause`, there were too many values, or none.
    bool parse(json_value& root, bool to_the_end) {
        if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
        if (!skip_space() || rest_.empty()) return false;
        start_line = line;
        if (!value(root, 0) || (to_the_end && !skip_space())) return false;
        return !to_the_end || rest_.empty() || refuse("there is more after the end of the JSON; check the brackets");
    }

    /// How many bytes it has taken.
    std::size_t used() const { return text_.size() - rest_.size(); }

    int line;           ///< Where it stands, or where the fault is.
    int start_line = 0; ///< Of the document.
    int values = 0;
    std::string cause;

private:
    /// The text around the next byte, within its line.
    std::string excerpt() const {
        constexpr std::size_t reach = 20;
        const std::size_t at = lesser(used(), text_.size() - 1);
        const std::size_t line_start = text_.substr(0, at).rfind('\n') + 1;
        const std::size_t from = greater(line_start, character_start(text_, at - lesser(at, reach)));
        const std::size_t to = lesser(text_.find('\n', at), character_start(text_, at + reach));
        return printable(trimmed(text_.substr(from, to - lesser(from, to))));
    }

    bool refuse(std::string_view advice) {
        if (rest_.empty() && text_.ends_with('\n')) --line;
        // A file in UTF-16 has zero bytes, and starts with FF or FE.
        const bool foreign = rest_.starts_with('\0') || rest_.starts_with('\xFE') || rest_.starts_with('\xFF');
        const std::string around = foreign ? "" : excerpt();
        cause = foreign ? not_utf8 : around.size() < 3 ? std::string(advice) : concat("near `", around, "`: ", advice);
        return false;
    }

    /// Refuses what stands where `advice` says that something else should.
    bool unexpected(std::string_view advice) {
        if (rest_.empty()) return refuse("the text ends too soon; close each open bracket");
        return refuse(is_listed(std::string_view("{}[]:,\"-0123456789tfn"), rest_[0]) ? advice : not_json);
    }

    bool accept(syntax_error wrong) { return wrong == nullptr || refuse(wrong); }

    void skip(std::size_t bytes) {
        const std::string_view passed = rest_.substr(0, bytes);
        line += static_cast<int>(std::count(passed.begin(), passed.end(), '\n'));
        rest_.remove_prefix(passed.size());
    }

    /// Comments count as space. Results have none of either, so the test for that comes first.
    bool skip_space() { return rest_.empty() || (rest_[0] > ' ' && rest_[0] != '/') || skip_some_space(); }

    bool skip_some_space() {
        static constexpr byte_set space =
            bytes_where([](char each) { return each == ' ' || each == '\t' || each == '\r'; });
        while (true) {
            take_run(rest_, space);
            if (take(rest_, '\n')) {
                ++line;
            } else if (rest_.starts_with("//")) {
                skip(rest_.find_first_of("\r\n"));
            } else if (rest_.starts_with("/*")) {
                const std::size_t end = rest_.find("*/", 2);
                skip(end == rest_.npos ? end : end + 2);
                if (end == rest_.npos) return refuse("a comment never ends; close it with */");
            } else {
                return true;
            }
        }
    }

    bool value(json_value& into, int depth) {
        if (++values > how_.most_values) return false;
        into.line = line;
        if (take(rest_, '"')) {
            into.kind = json_kind::text;
            return accept(take_text(rest_, into.text));
        }
        const std::string_view start = rest_;
        if (rest_.starts_with('[') || rest_.starts_with('{')) return items(into, depth);
        if (!rest_.empty() && (is_digit(rest_[0]) || rest_[0] == '-')) {
            into.kind = json_kind::number;
            if (!accept(take_json_number(rest_, into.number))) return false;
        } else if (!word(into)) {
            return unexpected(not_json);
        }
        into.text.append(start.data(), start.size() - rest_.size());
        return true;
    }

    bool word(json_value& into) {
        const std::string_view meant = rest_.starts_with('t') ? "true" : rest_.starts_with('f') ? "false" : "null";
        if (!rest_.starts_with(meant)) return false;
        into.kind = meant[0] == 'n' ? json_kind::null : json_kind::boolean;
        into.number = meant[0] == 't' ? 1 : 0;
        rest_.remove_prefix(meant.size());
        return true;
    }

    bool key(json_value& into) {
        if (!take(rest_, '"')) return unexpected(not_json);
        if (!accept(take_text(rest_, into.key)) || !skip_space()) return false;
        return take(rest_, ':') ? skip_space() : unexpected("a colon is missing after the key; add it");
    }

    /// A list or an object.
    bool items(json_value& into, int depth) {
        const bool keyed = rest_[0] == '{';
        const char closer = keyed ? '}' : ']';
        into.kind = keyed ? json_kind::object : json_kind::list;
        if (depth == deepest_json) {
            cause = concat("is nested over ", deepest_json, " deep, the limit; flatten it");
            return false;
        }
        if (!keyed && is_listed(how_.unread, into.key) && skip_numbers()) return true;
        rest_.remove_prefix(1);
        if (!skip_space()) return false;
        if (take(rest_, closer)) return true;
        if (values < how_.most_kept) into.items.reserve(last_size_[depth]); // neighbors are mostly alike
        for (json_value spare;;) {
            json_value& item = values < how_.most_kept ? into.items.emplace_back() : spare = {};
            if ((keyed && !key(item)) || !value(item, depth + 1)) return false;
            if (depth == 1 && !keyed && how_.takes && how_.takes(into.key, item)) into.items.clear();
            const int last_line = line;
            if (!skip_space()) return false;
            if (take(rest_, closer)) break;
            if (!take(rest_, ','))
                return unexpected(concat("a comma or '", closer, "' is missing before this; add it"));
            if (!skip_space()) return false;
            if (!rest_.starts_with(closer)) continue;
            line = last_line;
            return refuse(concat("a trailing comma before '", closer, "'; remove it"));
        }
        last_size_[depth] = into.items.size();
        return !keyed || has_unique_keys(into.items);
    }

    /// Passes over a list, if it holds only whole numbers and such lists.
    bool skip_numbers() {
        static constexpr byte_set numeric = bytes_where([](char each) {
            return is_digit(each) || each == ',' || each == '-' || each == ' ' || each == '\t' || each == '\r';
        });
        std::string_view ahead = rest_;
        int lines = 0;
        for (int open = 0; ahead.size() == rest_.size() || open > 0;) {
            take_run(ahead, numeric);
            if (take(ahead, '[')) ++open;
            else if (take(ahead, ']')) --open;
            else if (take(ahead, '\n')) ++lines;
            else if (ahead.empty()) break; // the caller finds that the text ends too soon
            else return false;
        }
        rest_ = ahead;
        line += lines;
        return true;
    }

    bool has_unique_keys(const std::vector<json_value>& members) {
        const auto is_repeat = [&](const json_value& first, const json_value& again) {
            if (first.key.size() != again.key.size() || first.key[0] != again.key[0] || first.key != again.key)
                return false;
            line = again.line;
            cause = concat("the key \"", shortened(again.key), "\" is given twice (first on line ", first.line,
                           "); keep one");
            return true;
        };
        if (members.size() <= 32) {
            for (auto again = members.begin(); again != members.end(); ++again) {
                for (auto first = members.begin(); first != again; ++first) {
                    if (is_repeat(*first, *again)) return false;
                }
            }
            return true;
        }
        std::vector<std::string_view> keys;
        keys.reserve(members.size());
        for (const json_value& member : members) keys.emplace_back(member.key);
        const std::vector<int> order = order_by_name(keys);
        const span_of<const json_value> all(members);
        return std::adjacent_find(order.begin(), order.end(),
                                  [&](int a, int b) { return is_repeat(all[a], all[b]); }) == order.end();
    }

    std::string_view text_;
    std::string_view rest_;
    options how_;
    array_of<std::size_t, deepest_json> last_size_{};
};

} // namespace seedbed::io::detail
