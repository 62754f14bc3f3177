#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/io/detail/save/checksum.hpp>
#include <seedbed/io/json_value.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace seedbed::io::detail {

/// Parsed JSON in one flat array. A save grows with play, far past what `parse_json` and its tree are meant for.
/// The text must be under 4 GiB.
class tape {
public:
    /// A list is followed by its items, and an object by a key and a value for each member.
    struct token {
        std::int64_t value = 0; ///< A number or a truth; where a text starts; how many items or members there are.
        std::uint32_t size = 0; ///< The bytes of a text; the tokens inside a list or an object.
        json_kind kind = json_kind::null;
    };

    /// The member of the root that holds the checksum, and so is no part of it.
    static constexpr std::string_view checksum_key = "checksum";

    /// Parses `text`. After a fault, the members of the root that came before it can still be found.
    fault read(std::string_view text) {
        // The parser would take a zero byte for the end.
        const std::size_t zero = text.find('\0');
        const std::string_view parsed = text.substr(0, zero);
        tokens_.reserve(parsed.size() / 8);
        texts_.reserve(parsed.size());
        const bool whole = nlohmann::json::sax_parse(parsed.data(), parsed.data() + parsed.size(), this,
                                                     nlohmann::json::input_format_t::json, true, true);
        if (whole && zero == std::string_view::npos) return {};
        if (stopped_at_ == std::string_view::npos && !whole) return bad_input("it is nested too deep");
        if (zero == std::string_view::npos && stopped_at_ > text.size()) return bad_input("it ends too soon");
        const std::string_view before = parsed.substr(0, stopped_at_);
        return bad_input("it is not JSON at byte ", before.size(), ", on line ",
                         std::count(before.begin(), before.end(), '\n') + 1);
    }

    const token& root() const { return tokens_.front(); }
    checksum::sum sum() const { return sum_; }

    /// A member of the root, or null.
    const token* find(std::string_view key) const {
        for (const std::size_t at : root_values_) {
            if (text_of(tokens_[at - 1]) == key) return &tokens_[at];
        }
        return nullptr;
    }

    /// Empty for what is no text.
    std::string_view text_of(const token& text) const {
        if (text.kind != json_kind::text) return {};
        return std::string_view(texts_).substr(static_cast<std::size_t>(text.value), text.size);
    }

    /// The token after a value and all that it holds.
    static const token* after(const token* value) {
        return value + 1 + (value->kind < json_kind::list ? 0 : value->size);
    }

    // The parser's events.
    bool null() { return add({}, checksum::of_null); }
    bool boolean(bool truth) { return add({truth ? 1 : 0, 0, json_kind::boolean}, checksum::of_truth(truth)); }
    bool number_integer(std::int64_t number) {
        return add({number, 0, json_kind::number}, checksum::of_number(number));
    }
    bool number_unsigned(std::uint64_t number) {
        return number_integer(static_cast<std::int64_t>(lesser<std::uint64_t>(number, INT64_MAX)));
    }
    /// A save has only whole numbers, but a tool may spell 12 as 12.0. Any other is kept as text, which no sum fits.
    bool number_float(double number, const std::string& spelling) {
        constexpr auto bound = static_cast<double>(largest_number);
        const auto whole = static_cast<std::int64_t>(clamped(number, -bound, bound));
        return static_cast<double>(whole) == number ? number_integer(whole) : string(spelling);
    }
    bool string(const std::string& text) { return add(kept(text), checksum::of_text(text)); }
    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool key(const std::string& name) {
        open_.back().key = tokens_.size();
        tokens_.push_back(kept(name));
        return true;
    }
    bool start_array(std::size_t /*size*/) { return open(json_kind::list, checksum::of_empty_list); }
    bool start_object(std::size_t /*size*/) { return open(json_kind::object, checksum::of_empty_object); }
    bool end_array() { return close(); }
    bool end_object() { return close(); }
    bool parse_error(std::size_t at, const std::string& /*token*/, const nlohmann::json::exception& /*complaint*/) {
        stopped_at_ = at;
        return false;
    }

    /// Tools that read JSON into doubles keep every number up to this.
    static constexpr std::int64_t largest_number = (std::int64_t{1} << 53) - 1;

private:
    static constexpr std::size_t deepest = 32;

    struct open_value {
        std::size_t at = 0;
        checksum::sum sum = 0;
        std::size_t key = 0; ///< The latest, in an object.
    };

    token kept(const std::string& text) {
        const token made{static_cast<std::int64_t>(texts_.size()), static_cast<std::uint32_t>(text.size()),
                         json_kind::text};
        texts_ += text;
        return made;
    }

    bool add(const token& value, checksum::sum own) {
        tokens_.push_back(value);
        return count_in(own);
    }

    bool open(json_kind kind, checksum::sum empty) {
        if (open_.size() == deepest) return false;
        open_.push_back({tokens_.size(), empty});
        tokens_.push_back({0, 0, kind});
        return true;
    }

    bool close() {
        const open_value done = open_.back();
        open_.pop_back();
        tokens_[done.at].size = static_cast<std::uint32_t>(tokens_.size() - done.at - 1);
        return count_in(done.sum);
    }

    /// Adds a finished value to what holds it.
    bool count_in(checksum::sum own) {
        if (open_.empty()) {
            sum_ = own;
            return true;
        }
        open_value& parent = open_.back();
        ++tokens_[parent.at].value;
        if (tokens_[parent.at].kind == json_kind::list) {
            parent.sum = checksum::with_item(parent.sum, own);
            return true;
        }
        const std::string_view name = text_of(tokens_[parent.key]);
        if (open_.size() == 1) root_values_.push_back(parent.key + 1);
        if (open_.size() > 1 || name != checksum_key) parent.sum = checksum::with_member(parent.sum, name, own);
        return true;
    }

    vector_of<token> tokens_;
    std::string texts_;
    vector_of<open_value> open_;
    vector_of<std::size_t> root_values_;
    checksum::sum sum_ = 0;
    std::size_t stopped_at_ = std::string_view::npos;
};

} // namespace seedbed::io::detail
