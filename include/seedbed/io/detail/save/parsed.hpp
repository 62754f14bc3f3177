#pragma once

#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/history/soundness.hpp>
#include <seedbed/io/detail/json_builder.hpp>
#include <seedbed/io/detail/save/checksum.hpp>
#include <seedbed/io/detail/save/content.hpp>
#include <seedbed/io/detail/save/members.hpp>
#include <seedbed/io/detail/save/reader.hpp>

#include <climits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::io::detail {

/// The member of the root that holds the checksum, and so is no part of it.
inline constexpr std::string_view checksum_key = "checksum";

inline std::string checksum_text(checksum::sum sum) { return seed::from_bits(sum).text().substr(1); }

inline error damaged_save(std::string_view cause) {
    return bad_input("the save is damaged: ", cause, "; restore it from a copy");
}

/// The JSON of a save. The places grow with play, far past what a tree is meant for, so each is read as it is parsed.
class parsed_save {
public:
    explicit parsed_save(std::string_view text) {
        json_builder::options how{.most = {text.size(), INT_MAX - 1}};
        how.takes = [this](std::string_view key, const json_value& item) {
            if (key == places_key) add_place(item);
            return key == places_key;
        };
        json_source source = json_source::text(text);
        json_builder builder(source, std::move(how));
        const fault wrong = builder.parse(true);
        root_ = std::move(builder.root);
        if (!wrong && !builder.is_blank()) return;
        syntax_ = wrong && wrong->message.ends_with("flatten it") ? "it is nested too deep"
                  : source.bytes_read() == text.size()
                      ? "it ends too soon"
                      : concat("it is not JSON at byte ", source.bytes_read(), ", on line ", source.line());
    }

    /// What a save says of itself. That comes first, since a newer format may be laid out and summed in another way.
    fault check_heading(int newest_format) const {
        const json_value* kind = root_.find("kind");
        const json_value* format = root_.find("format");
        const bool is_save = kind != nullptr && kind->text == "save";
        const std::int64_t number = format == nullptr ? 0 : saved_number(*format).value_or(0);
        if (is_save && number > newest_format) {
            return bad_input("the save has format ", number, ", which is newer than format ", newest_format,
                             " of this release; open it with a newer release");
        }
        if (!syntax_.empty() && is_save) return damaged_save(syntax_);
        if (!syntax_.empty()) return bad_input("this is no save, or a damaged one: ", syntax_, "; check the file");
        if (root_.find(checksum_key) != nullptr)
            return is_save && number >= 1 ? fault{} : damaged_save("its kind or its format is wrong");
        if (is_save) return damaged_save("it has no checksum");
        return bad_input("this is no save, but ",
                         kind == nullptr ? "some other JSON" : concat("a \"", shortened(kind->text), "\" document"),
                         "; check the file");
    }

    // The rest is for a save whose heading is sound.

    /// The checksum that it should have.
    std::string sum() const {
        checksum::sum whole = checksum::of_empty_object;
        for (const json_value& each : root_.items) {
            if (each.key == checksum_key) continue;
            const bool was_taken = each.key == places_key && each.kind == json_kind::list;
            whole = checksum::with_member(whole, each.key, was_taken ? places_sum_ : checksum::of_value(each));
        }
        return checksum_text(whole);
    }

    bool has_right_checksum() const { return root_.find(checksum_key)->text == sum(); }

    /// Call it once. Format 1 differs only in that it lacks some members.
    result<history::saga> take_saga() {
        if (!place_complaint_.empty()) return damaged_save(place_complaint_);
        history::saga game;
        std::string content;
        std::optional<int> edition;
        save_reader reader;
        save_reader::object members(reader, root_);
        for (const std::string_view key : {std::string_view("kind"), std::string_view("format"), checksum_key})
            members.skip(key);
        history::saga::fields(game, members);
        members("content", content);
        members("edition", edition);
        if (!members.finish()) return damaged_save(reader.complaint());
        game.places = std::move(places_);
        if (auto wrong = history::restore(game)) return damaged_save(printable(wrong->message));
        if (!content.empty())
            game.content.given = read_saved_content(std::move(content), edition.value_or(latest_edition));
        return game;
    }

private:
    static constexpr std::string_view places_key = "places";

    void add_place(const json_value& given) {
        places_sum_ = checksum::with_item(places_sum_, checksum::of_value(given));
        save_reader reader;
        if (place_complaint_.empty() && !reader.get(given, places_.emplace_back()))
            place_complaint_ = reader.complaint(concat(places_key, '[', places_.size() - 1, ']'));
    }

    json_value root_;    ///< After a fault, it has the members that came before.
    std::string syntax_; ///< What that fault was.
    vector_of<history::visited_place> places_;
    checksum::sum places_sum_ = checksum::of_empty_list;
    std::string place_complaint_;
};

} // namespace seedbed::io::detail
