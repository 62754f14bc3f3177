#pragma once

#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/history/saga.hpp>
#include <seedbed/history/soundness.hpp>
#include <seedbed/io/detail/save/content.hpp>
#include <seedbed/io/detail/save/members.hpp>
#include <seedbed/io/detail/save/parsed.hpp>
#include <seedbed/io/detail/save/writer.hpp>

#include <cstddef>
#include <string>
#include <string_view>

// A save is one JSON document, and needs no content to be written or read. It remembers the content that its saga was
// last played with:
//
//     result<std::string> bytes = io::to_save(game);
//     result<history::saga> again = io::from_save(*bytes);

namespace seedbed::io {

/// The version of the layout of saves. It goes up whenever an older release could not keep all that a save holds.
inline constexpr int save_format = 2;

/// The most bytes in a save.
inline constexpr std::size_t largest_save = std::size_t{1} << 30U;

/// A content file with those values of `all` that are not the built-in ones.
inline std::string content_changes(history::game_content all) {
    history::game_content usual;
    return detail::changed_members(detail::saved_sections{all}.list(), detail::saved_sections{usual}.list()).text;
}

/// The same for the content that a saga remembers.
inline const std::string& content_changes(const history::given_content& given) {
    return given.file.get([&] { return content_changes(given.all); });
}

/// The save of a saga. One that could not be read back is refused, as when a game has broken it by hand.
inline result<std::string> to_save(const history::saga& game) {
    if (auto wrong = history::check_soundness(game)) return bad_input("the game cannot be saved: ", wrong->message);
    detail::save_writer writer;
    detail::save_writer::object members{writer};
    writer.out.begin_object();
    members("kind", std::string("save"));
    members("format", save_format);
    history::saga::fields(game, members);
    if (const history::given_content* given = game.content.given.get()) {
        members("content", content_changes(*given));
        if (given->edition != latest_edition) members("edition", given->edition);
    }
    writer.out.member(detail::checksum_key, detail::checksum_text(members.sum)).end_object();
    if (!writer.readable) return bad_input("the game cannot be saved: a number or an enum in it is out of range");
    std::string text = writer.out.take();
    text += '\n';
    if (text.size() <= largest_save) return text;
    return bad_input("the save would be over ", largest_save >> 20U, " MiB, the limit; record less data in it");
}

/// The saga in a save. A byte order mark, CRLF, other spacing and another order of keys change nothing.
inline result<history::saga> from_save(std::string_view text) {
    if (text.size() > largest_save) return bad_input("this is over ", largest_save >> 20U, " MiB, which no save is");
    if (trimmed(text).empty()) return detail::damaged_save("it is empty");
    detail::parsed_save parsed(text);
    if (auto wrong = parsed.check_heading(save_format)) return *wrong;
    if (!parsed.has_right_checksum()) return detail::damaged_save("its checksum does not match what it holds");
    return parsed.take_saga();
}

} // namespace seedbed::io
