#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/text.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed {

/// Text with blanks: "Fetch {count} {goods.plural}". A blank has a name in lower case, and may ask for a form after
/// a dot. Written `{Goods}`, it starts with a capital. `{{` and `}}` stand for braces.
///
/// What fills a blank is never read as a phrase again.
class phrase {
public:
    static constexpr std::size_t longest = 10'000;

    struct blank {
        std::string before{}; ///< The text since the last blank.
        std::string name{};
        std::string form{};
        bool capital = false;
        int target = -1; ///< For the owner to note what the name stands for.
    };

    /// `path` names the text in messages.
    static result<phrase> parse(std::string_view text, std::string_view path) {
        if (text.size() > longest) return bad_input(path, ": has ", text.size(), " bytes; the limit is ", longest);
        phrase made;
        for (std::size_t at = text.find_first_of("{}"); at != text.npos; at = text.find_first_of("{}")) {
            made.tail_ += text.substr(0, at);
            text.remove_prefix(at);
            const bool doubled = text.size() > 1 && text[1] == text[0];
            const std::size_t end = doubled ? 1 : text.find_first_of("{}", 1);
            if (doubled) made.tail_ += text[0];
            else if (text[0] == '{' && end != text.npos && end > 1 && text[end] == '}')
                made.add(text.substr(1, end - 1));
            else return bad_input(path, ": has a stray \"", text[0], "\"; write a blank as {name}, and a brace twice");
            text.remove_prefix(end + 1);
        }
        made.tail_ += text;
        return made;
    }

    /// The same for a phrase in which each blank has one of a few `names`, whose index becomes its `target`.
    static result<phrase> parse(std::string_view text, std::string_view path,
                                const std::vector<std::string_view>& names) {
        result<phrase> made = parse(text, path);
        if (!made) return made;
        for (blank& each : made->blanks_) {
            if (each.form.empty()) each.target = index_in(names, each.name);
            if (each.target < 0) {
                return bad_input(path, ": {", each.name, each.form.empty() ? "" : ".", each.form,
                                 "} means nothing here; use {", joined(names, "} or {"), "}");
            }
        }
        return made;
    }

    std::vector<blank>& blanks() { return blanks_; }
    const std::vector<blank>& blanks() const { return blanks_; }

    /// Appends the text to `out`. `fill(blank, out)` appends what goes in a blank.
    template <class Fill> void write(std::string& out, Fill fill) const {
        for (const blank& each : blanks_) {
            out += each.before;
            const std::size_t start = out.size();
            fill(each, out);
            if (each.capital && start < out.size()) out[start] = ascii_upper(out[start]);
        }
        out += tail_;
    }

    /// The text with `filling` in every blank.
    std::string with(std::string_view filling) const {
        std::string text;
        write(text, [&](const blank&, std::string& out) { out += filling; });
        return text;
    }

private:
    void add(std::string_view inside) {
        const std::size_t dot = inside.find('.');
        blank next{std::exchange(tail_, {}), std::string(inside.substr(0, dot))};
        if (dot != inside.npos) next.form = inside.substr(dot + 1);
        next.capital = inside[0] >= 'A' && inside[0] <= 'Z';
        if (next.capital) next.name[0] = static_cast<char>(inside[0] - 'A' + 'a');
        blanks_.push_back(std::move(next));
    }

    vector_of<blank> blanks_;
    std::string tail_;
};

} // namespace seedbed
