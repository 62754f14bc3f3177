#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/io/detail/byte_buffer.hpp>
#include <seedbed/io/detail/plain_item.hpp>
#include <seedbed/io/detail/value_counter.hpp>
#include <seedbed/io/json_source.hpp>
#include <seedbed/io/json_value.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::io::detail {

/// The parser's complaint as a cause and a fix.
inline std::string syntax_advice(std::string_view complaint) {
    constexpr std::array<std::array<std::string_view, 2>, 14> advice{{
        {"missing closing '*/'", "a comment never ends; close it with */"},
        {"unexpected '}'; expected string literal", "a trailing comma before '}'; remove it"},
        {"unexpected ']'; expected '['", "a trailing comma before ']'; remove it"},
        {"unexpected end of input", "the text ends too soon; close each open bracket"},
        {"missing closing quote", "a text never ends; close its quotes"},
        {"ill-formed UTF-8", "the text is not UTF-8; save the file as UTF-8"},
        {"control character", "a text holds a line end or a tab; close its quotes, or write \\n or \\t"},
        {"after backslash", "a text holds a lone backslash; write it as \\\\"},
        {"number overflow", "a number is too large; write a smaller one"},
        {"expected end of input", "there is more after the end of the JSON; check the brackets"},
        {"invalid literal",
         "this is not JSON; put keys and text in straight double quotes, and write numbers in digits"},
        {"; expected ':'", "a colon is missing after the key; add it"},
        {"; expected '}'", "a comma or '}' is missing before this; add it"},
        {"; expected ']'", "a comma or ']' is missing before this; add it"},
    }};
    // The complaint quotes the input, which must not be taken for the parser's own words.
    const std::string_view own_words = complaint.substr(0, complaint.find("; last read: "));
    for (const auto& [sign, words] : advice) {
        if (own_words.find(sign) != std::string_view::npos) return std::string(words);
    }
    const std::size_t dash = own_words.find(" - ");
    return shortened(own_words.substr(dash == std::string_view::npos ? 0 : dash + 3), 160) + "; write it as JSON";
}

/// Builds a `json_value` from the parser's events. nlohmann's own tree forgets lines and repeated keys.
class json_builder {
public:
    struct options {
        json_limits most{};
        std::span<const std::string_view> unread{};
        /// Is offered each item of a list that is a member of the root. One that it takes is not kept.
        std::function<bool(std::string_view key, const json_value& item)> takes{};
    };

    json_builder(json_source& source, options how) : source_(source), how_(std::move(how)) {}

    /// Parses the next document, which may have to be the `only` one. After a fault, `root` has what came before it.
    fault parse(bool only) {
        nlohmann::json::sax_parse(source_.begin_document(how_.most.bytes), json_source::iterator{}, this,
                                  nlohmann::json::input_format_t::json, only, /*ignore_comments=*/true);
        if (source_.trouble()) return source_.trouble();
        if (source_.is_past_limit()) refuse_size("is over ", how_.most.bytes >> 20U, " MiB");
        // The parser takes a zero byte for the end. A file has them if it is UTF-16, which starts with FF or FE.
        else if (is_listed(std::string_view("\0\xFE\xFF", 3), source_.last_byte()))
            refuse(source_.line(), "the text is not UTF-8; save the file as UTF-8");
        return found_;
    }

    /// Whether there was nothing but space and comments.
    bool is_blank() const { return values_ == 0; }

    json_value root;

    bool null() { return add_plain(json_kind::null, "null"); }
    bool boolean(bool truth) { return add_plain(json_kind::boolean, truth ? "true" : "false", truth ? 1 : 0); }
    bool number_integer(std::int64_t whole) { return add_whole(whole); }
    bool number_unsigned(std::uint64_t whole) { return add_whole(whole); }
    bool number_float(double number, std::string spelling) {
        std::replace(spelling.begin(), spelling.end(), ',', '.'); // the parser spells it in the game's locale
        return add_plain(json_kind::number, spelling, number);
    }
    bool string(const std::string& text) { return add_plain(json_kind::text, text); }
    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool key(std::string_view name) {
        open_.back()->items.emplace_back().key.append(name);
        return true;
    }
    bool start_array(std::size_t /*size*/) { return open(json_kind::list); }
    bool start_object(std::size_t /*size*/) { return open(json_kind::object); }
    bool end_array() { return close(); }
    bool end_object() { return has_unique_keys(open_.back()->items) && close(); }

    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const nlohmann::json::exception& complaint) {
        const std::string_view words = complaint.what();
        const auto says = [&](std::string_view part) { return words.find(part) != std::string_view::npos; };
        if (is_blank() && (says("unexpected end of input") || says("an empty input"))) return false; // by its version
        std::string advice = syntax_advice(words);
        // To the parser, 07 is two numbers.
        if (advice.starts_with("a comma") && says("unexpected number")) advice += ", or drop a leading 0";
        const std::string around = source_.excerpt();
        // The parser meets a trailing comma only at the bracket after it.
        const int line = advice.starts_with("a trailing comma") ? last_line_ : source_.line();
        return refuse(line, around.size() < 3 ? advice : concat("near `", around, "`: ", advice));
    }

private:
    bool refuse(int line, const std::string& cause) {
        found_ = bad_input(place_in(source_.name(), line), cause);
        return false;
    }

    bool refuse_size(const auto&... size) {
        return refuse(is_blank() ? source_.line() : root.line,
                      concat("the JSON that starts here ", size..., ", the limit; split it up, or close its brackets"));
    }

    /// Null if it is one too many.
    json_value* add(json_kind kind) {
        if (++values_ > how_.most.values) {
            refuse_size("has over ", how_.most.values, " values");
            return nullptr;
        }
        // A member is there already, with its key.
        if (!open_.empty() && open_.back()->kind == json_kind::list) open_.back()->items.emplace_back();
        json_value& added = open_.empty() ? root : open_.back()->items.back();
        added.kind = kind;
        added.line = last_line_ = source_.line();
        return &added;
    }

    /// `is_past` says that the byte after it has been read, as it always has after a number.
    bool add_plain(json_kind kind, std::string_view text, double number = 0, bool is_past = false) {
        json_value* added = add(kind);
        if (added == nullptr) return false;
        added->text.append(text);
        added->number = number;
        return end_value(is_past || kind == json_kind::number ? 1 : 0);
    }

    template <class Whole> bool add_whole(Whole whole) {
        std::array<char, longest_whole> digits{};
        return add_plain(json_kind::number, {digits.data(), put_whole(digits.data(), whole)},
                         static_cast<double>(whole));
    }

    bool open(json_kind kind) {
        if (count_of(open_) == deepest_json)
            return refuse(source_.line(), concat("is nested over ", deepest_json, " deep, the limit; flatten it"));
        json_value* added = add(kind);
        if (added == nullptr) return false;
        const bool is_unread = kind == json_kind::list && is_listed(how_.unread, added->key) && source_.skip_numbers();
        if (!is_unread) added->items.reserve(last_size_[open_.size()]); // neighbors are mostly alike
        open_.push_back(added);
        return add_plain_items(kind == json_kind::object);
    }

    bool add_plain_items(bool have_keys) {
        while (const std::optional<plain_item> item = plain_item_in(source_.ahead(), have_keys)) {
            source_.skip(item->length);
            if (have_keys) key(item->key);
            if (!add_plain(item->kind, item->text, item->number, true)) return false;
        }
        return true;
    }

    bool close() {
        last_line_ = source_.line();
        last_size_[open_.size() - 1] = open_.back()->items.size();
        open_.pop_back();
        return end_value(0);
    }

    bool end_value(std::size_t bytes_past) {
        const bool is_offered = open_.size() == 2 && how_.takes && open_[1]->kind == json_kind::list;
        if (is_offered && how_.takes(open_[1]->key, open_[1]->items.back())) open_[1]->items.pop_back();
        return values_ <= values_on_trust_ || rest_fits(bytes_past);
    }

    /// Refuses a document that is past a limit before its tree has taken gigabytes.
    bool rest_fits(std::size_t bytes_past) {
        values_on_trust_ = INT32_MAX;
        value_counter rest(count_of(open_), how_.unread);
        const auto fits = [&] { return values_ + rest.values() <= how_.most.values; };
        const auto count = [&](char letter) {
            rest.take(letter);
            return !rest.has_ended() && fits();
        };
        if (!open_.empty() && !source_.look_ahead(bytes_past, count)) return false;
        return fits() || refuse_size("has over ", how_.most.values, " values");
    }

    bool has_unique_keys(span_of<const json_value> members) {
        const auto differ = [&](const json_value& first, const json_value& again) {
            return first.key != again.key ||
                   refuse(again.line, concat("the key \"", shortened(again.key), "\" is given twice (first on line ",
                                             first.line, "); keep one"));
        };
        if (members.size() <= 32) {
            for (auto again = members.begin(); again != members.end(); ++again) {
                for (auto first = members.begin(); first != again; ++first) {
                    if (first->key.size() == again->key.size() && !differ(*first, *again)) return false;
                }
            }
            return true;
        }
        std::vector<std::string_view> keys;
        keys.reserve(members.size());
        for (const json_value& member : members) keys.emplace_back(member.key);
        const std::vector<int> order = order_by_name(keys);
        for (std::size_t i = 1; i < order.size(); ++i) {
            if (!differ(members[order[i - 1]], members[order[i]])) return false;
        }
        return true;
    }

    json_source& source_;
    options how_;
    fault found_;
    std::vector<json_value*> open_;
    std::array<std::size_t, deepest_json> last_size_{}; ///< Of the last list or object at each depth.
    int values_ = 0;
    int values_on_trust_ = how_.most.values / 16; ///< Past these, the rest is counted before it is parsed.
    int last_line_ = 0;                           ///< Where the last value ended.
};

} // namespace seedbed::io::detail
