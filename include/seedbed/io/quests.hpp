#pragma once

#include <seedbed/core/text.hpp>
#include <seedbed/draw/color.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/io/terminal.hpp>
#include <seedbed/quest/material.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace seedbed::io {

/// The members of a `quests` document.
inline void write_quests(json_writer& out, const quest::board& all) {
    out.objects("quests", all, [&](const quest::task& each) {
        out.member("name", each.name).member("kind", each.kind).member("story", each.story);
        out.member_if_any("title", each.title).member("text", each.text);
        out.member_if_any("reward", each.reward).member_if_any("twist", each.twist);
        out.key("fields").begin_object();
        for (const quest::filling& held : each.fields) {
            out.key(held.slot);
            if (held.list.empty()) {
                out.value(held.number);
            } else {
                out.begin_object().member("list", held.list).member("name", held.name).member("text", held.text);
                out.data(held.data).end_object();
            }
        }
        out.end_object().data(each.data);
    });
}

namespace detail {

/// Writes an indented paragraph, broken at spaces into lines of about 80 bytes.
inline void print_paragraph(text_writer& out, std::string_view text, const text_style& style = {}) {
    constexpr std::size_t width = 76;
    while (!text.empty()) {
        std::size_t end = text.size() <= width ? text.size() : text.rfind(' ', width);
        if (end == std::string_view::npos) end = lesser(text.find(' '), text.size());
        out.add("    ").line(text.substr(0, end), style);
        text.remove_prefix(lesser(end + 1, text.size()));
    }
}

} // namespace detail

/// Each quest as a notice on a board, with any twist given away beneath it.
inline void print_quests(text_writer& out, const quest::board& all) {
    int number = 0;
    for (const quest::task& each : all) {
        out.end_line().line(concat(++number, ". ", each.title.empty() ? each.kind : each.title), {.bold = true});
        detail::print_paragraph(out, each.text);
        if (!each.reward.empty()) detail::print_paragraph(out, "Reward: " + each.reward, {.fill = draw::rgb(0xd7a000)});
        if (!each.twist.empty()) detail::print_paragraph(out, "Twist: " + each.twist, {.fill = draw::rgb(0x888888)});
    }
}

} // namespace seedbed::io
