#pragma once

#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/history/saga.hpp>
#include <seedbed/history/soundness.hpp>
#include <seedbed/io/detail/save/members.hpp>
#include <seedbed/io/detail/save/reader.hpp>
#include <seedbed/io/detail/save/tape.hpp>
#include <seedbed/io/detail/save/writer.hpp>

#include <cstddef>
#include <string>
#include <string_view>

// A save is one JSON document, and needs no content to be written or read:
//
//     result<std::string> bytes = io::to_save(game);
//     result<history::saga> again = io::from_save(*bytes);

namespace seedbed::io {

/// The version of the layout of saves. It goes up whenever an older release could not keep all that a save holds.
inline constexpr int save_format = 1;

/// The most bytes in a save.
inline constexpr std::size_t largest_save = std::size_t{1} << 30U;

namespace detail {

inline std::string checksum_text(checksum::sum sum) { return seed::from_bits(sum).text().substr(1); }

inline error damaged_save(std::string_view cause) {
    return bad_input("the save is damaged: ", cause, "; restore it from a copy");
}

/// What a save says of itself. That comes first, since a newer format may be laid out and summed in another way.
inline fault check_heading(const tape& parsed, const fault& syntax) {
    const tape::token* kind = parsed.find("kind");
    const tape::token* format = parsed.find("format");
    const bool is_save = kind != nullptr && parsed.text_of(*kind) == "save";
    const bool numbered = format != nullptr && format->kind == json_kind::number;
    if (is_save && numbered && format->value > save_format) {
        return bad_input("the save has format ", format->value, ", which is newer than format ", save_format,
                         " of this release; open it with a newer release");
    }
    if (syntax && is_save) return damaged_save(syntax->message);
    if (syntax) return bad_input("this is no save, or a damaged one: ", syntax->message, "; check the file");
    const bool summed = parsed.find(tape::checksum_key) != nullptr;
    if (is_save && !summed) return damaged_save("it has no checksum");
    if (summed)
        return is_save && numbered && format->value >= 1 ? fault{} : damaged_save("its kind or its format is wrong");
    return bad_input("this is no save, but ",
                     kind == nullptr ? "some other JSON"
                                     : concat("a \"", shortened(parsed.text_of(*kind)), "\" document"),
                     "; check the file");
}

/// The saga in a save whose heading and checksum have been looked at.
inline result<history::saga> read_saga(const tape& parsed) {
    history::saga game;
    save_reader reader(parsed);
    save_reader::object members(reader, parsed.root());
    for (const std::string_view key : {std::string_view("kind"), std::string_view("format"), tape::checksum_key}) {
        members.skip(key);
    }
    history::saga::fields(game, members);
    if (!members.finish()) return damaged_save(reader.complaint());
    if (auto wrong = history::restore(game)) return damaged_save(printable(wrong->message));
    return game;
}

} // namespace detail

/// The save of a saga. One that could not be read back is refused, as when a game has broken it by hand.
inline result<std::string> to_save(const history::saga& game) {
    if (auto wrong = history::check_soundness(game)) return bad_input("the game cannot be saved: ", wrong->message);
    detail::save_writer writer;
    detail::save_writer::object members{writer};
    writer.out.begin_object();
    members("kind", std::string("save"));
    members("format", save_format);
    history::saga::fields(game, members);
    writer.out.member(detail::tape::checksum_key, detail::checksum_text(members.sum)).end_object();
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
    detail::tape parsed;
    if (auto wrong = detail::check_heading(parsed, parsed.read(text))) return *wrong;
    if (parsed.text_of(*parsed.find(detail::tape::checksum_key)) != detail::checksum_text(parsed.sum())) {
        return detail::damaged_save("its checksum does not match what it holds");
    }
    return detail::read_saga(parsed);
}

} // namespace seedbed::io
