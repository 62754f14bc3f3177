#pragma once

// Finds a glyph for each mark or prop of a template's map.

#include <seedbed/io/detail/tiled/section_terms.hpp>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::io::tiled::detail {

class glyph_book {
public:
    explicit glyph_book(const section_terms& terms)
        : list_(terms.marks ? terms.marks : member_of(terms.section, "props")),
          glyph_key_(terms.marks ? "name" : "glyph") {
        for (const json_value& each : entries_of(terms.section, list_name())) {
            taken_.emplace(text_at(each, glyph_key_));
            known_.emplace(key_of(each), text_at(each, glyph_key_));
            if (!terms.marks) props_.emplace(text_at(each, "name"), each);
        }
        for (const ground_word& each : terms.words) taken_.insert(each.kind.glyph);
        for (const json_value& each : entries_of(terms.section, "chunks")) taken_.emplace(text_at(each, "slot"));
        for (const json_value& each : terms.parts.items) taken_.insert(each.text);
        for (const json_value& theme : entries_of(terms.section, "themes")) {
            for (const json_value& each : items_at(theme, "tiles")) taken_.emplace(text_at(each, "glyph"));
        }
    }

    /// The entries that the section needs beside its own, and the list that they are for.
    json_value added{.kind = json_kind::list};
    std::string_view list_name() const { return list_ ? list_->name : std::string_view(); }

    /// Checks the keys of an entry, and gives what tells it from any other.
    result<std::string> identify(const json_value& keys, const reading& how) const {
        if (!list_)
            return io::detail::refusal(how.file, keys, how.path, "its ground has no glyph in the content; give it one");
        const blank_entry blank(*list_);
        if (auto wrong = read_fields(keys, blank.field, how)) return *wrong;
        const auto same_name = props_.find(std::string(text_at(keys, "name")));
        if (same_name == props_.end()) return key_of(tree_of(blank.field));
        // A prop goes by its name, and takes what it does not say from the content.
        const json_value own = tree_of(blank.field);
        for (const json_value& given : keys.items) {
            if (spelled(*own.find(given.key)) == spelled(*same_name->second.find(given.key))) continue;
            return io::detail::refusal(how.file, keys, how.path,
                                       concat("another prop of this name has another \"", given.key, "\"; rename it"));
        }
        return key_of(same_name->second);
    }

    /// The glyph that the section has for it, or nothing.
    std::string_view find(const std::string& identity) const {
        const auto found = known_.find(identity);
        return found == known_.end() ? std::string_view() : found->second;
    }

    /// Gives an entry a glyph that is not yet `used` in its template. It goes to `own` if the template can have marks
    /// of its own, and else to the section. Empty if no glyph is left.
    std::string add(const std::string& identity, json_value keys, std::set<std::string>& used, json_value* own) {
        for (const bool may_hide : {false, true}) {
            for (char letter = '~'; letter > ' ' && (own != nullptr || !may_hide); --letter) {
                const std::string glyph(1, letter);
                if (is_listed(std::string_view("#.+%\"\\"), letter) || used.contains(glyph) ||
                    (!may_hide && taken_.contains(glyph)))
                    continue;
                used.insert(glyph);
                set_member(keys, glyph_key_, text_value(glyph));
                if (own == nullptr) remember(identity, glyph, keys);
                (own != nullptr ? *own : added).items.push_back(std::move(keys));
                return glyph;
            }
        }
        return {};
    }

private:
    std::string key_of(json_value entry) const {
        drop_member(entry, glyph_key_);
        return spelled(entry);
    }

    void remember(const std::string& identity, const std::string& glyph, const json_value& keys) {
        taken_.insert(glyph);
        known_.emplace(identity, glyph);
        const blank_entry blank(*list_);
        if (glyph_key_ != "name" && !read_fields(keys, blank.field))
            props_.emplace(text_at(keys, "name"), tree_of(blank.field));
    }

    std::optional<field_ref> list_;
    std::string_view glyph_key_;
    std::set<std::string> taken_;
    std::map<std::string, std::string> known_;
    std::map<std::string, json_value> props_;
};

} // namespace seedbed::io::tiled::detail
