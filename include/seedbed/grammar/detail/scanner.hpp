#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/spelling.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/grammar/detail/program.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace seedbed::grammar::detail {

/// Reads the words, numbers and signs of a rule or a recipe. After its first fault it reads as empty, so callers
/// need not check each step.
class scanner {
public:
    static constexpr std::size_t longest_text = 8192;
    static constexpr int largest_number = 1'000'000'000;

    scanner(std::string_view text, std::string_view path) : text_(text), rest_(text), path_(path) {
        if (text.size() > longest_text) refuse("it is over ", longest_text, " bytes long; split it");
    }

    const fault& wrong() const { return wrong_; }

    template <class... Parts> void refuse(const Parts&... cause) { refuse_with(concat(cause...)); }

    /// Refuses a name that is none of the `known` ones, with `before` and `after` around it.
    void refuse_name(std::string_view before, std::string_view name, std::string_view after,
                     const std::vector<std::string_view>& known) {
        refuse(before, " \"", name, '"', after, "; ", suggestion(name, known));
    }

    /// The text from the next sign on.
    std::string_view ahead() {
        rest_.remove_prefix(lesser(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
        return rest_;
    }

    /// The text after the next word.
    std::string_view beyond_word() { return trimmed(ahead().substr(next_word().size())); }

    bool take(std::string_view sign) {
        if (!ahead().starts_with(sign)) return false;
        rest_.remove_prefix(sign.size());
        return true;
    }

    void expect(std::string_view sign) {
        if (!take(sign)) refuse("expected \"", sign, "\"");
    }

    /// Empty if no word comes next.
    std::string_view next_word() {
        const std::string_view text = ahead();
        std::size_t length = 0;
        while (length < text.size() && (is_letter(text[length]) || (length > 0 && is_digit(text[length])))) ++length;
        return text.substr(0, length);
    }

    std::string_view word(std::string_view what) {
        const std::string_view found = next_word();
        if (found.empty()) refuse("expected ", what);
        else rest_.remove_prefix(found.size());
        return found;
    }

    bool take_word(std::string_view keyword) { return next_word() == keyword && take(keyword); }

    bool at_number() { return !ahead().empty() && is_digit(rest_.front()); }

    int number() {
        ahead();
        const std::int64_t value = take_number(rest_).value_or(-1);
        if (value >= 0 && value <= largest_number) return static_cast<int>(value);
        refuse("expected a whole number from 0 to ", largest_number);
        return 0;
    }

    /// Reads a label's or a variable's name, and notes who uses it. Gives its index in `symbols`.
    int symbol_in(vector_of<symbol>& symbols, std::string_view what, bool sets) {
        const std::string_view name = word(what);
        if (name.size() > label::longest) refuse("\"", name, "\" is over ", label::longest, " bytes long");
        int index = index_named(symbols, name);
        if (index < 0 && count_of(symbols) > most_labels) refuse("the limit is ", most_labels, " such names");
        if (wrong_) return 0;
        if (index < 0) {
            index = count_of(symbols);
            symbols.emplace_back().name = name;
        }
        std::string& user = sets ? symbols[index].set_by : symbols[index].read_by;
        if (user.empty()) user = path_;
        return index;
    }

    /// Reads terms joined by + and -. `other()` reads any that is not a number or a variable.
    template <class Other> expression sum(program& all, Other other) {
        expression terms;
        for (int sign = take("-") ? -1 : 1; sign != 0; sign = next_sign()) {
            if (at_number()) terms.push_back({.value = number()});
            else if (take("$")) terms.push_back(variable(all, false));
            else terms.push_back(other());
            terms.back().sign = sign;
        }
        return terms;
    }

    /// Reads the name after a `$`.
    term variable(program& all, bool sets) {
        return {.from = term::source::variable, .value = symbol_in(all.variables, "a variable's name", sets)};
    }

private:
    void refuse_with(std::string_view cause) {
        if (wrong_) return;
        const std::string place = rest_.empty() ? "its end" : concat("column ", text_.size() - rest_.size() + 1);
        wrong_ = bad_input(path_, ": at ", place, ", ", cause);
        rest_ = {};
    }

    static constexpr bool is_letter(char letter) {
        const char upper = ascii_upper(letter);
        return (upper >= 'A' && upper <= 'Z') || letter == '_' || static_cast<unsigned char>(letter) >= 0x80;
    }

    int next_sign() {
        if (take("+")) return 1;
        return take("-") ? -1 : 0;
    }

    std::string_view text_;
    std::string_view rest_;
    std::string_view path_;
    fault wrong_;
};

} // namespace seedbed::grammar::detail
