#pragma once

#include <seedbed/core/text.hpp>
#include <seedbed/draw/color.hpp>
#include <seedbed/io/detail/wrapping.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/io/terminal.hpp>
#include <seedbed/quest/material.hpp>

#include <string>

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

/// Each quest as a notice on a board, with any twist given away beneath it.
inline void print_quests(text_writer& out, const quest::board& all) {
    const auto paragraph = [&](const std::string& text, const text_style& with = {}) {
        detail::print_wrapped(out, words_of(text), "    ", 80, with);
    };
    int number = 0;
    for (const quest::task& each : all) {
        out.end_line().line(concat(++number, ". ", each.title.empty() ? each.kind : each.title), {.bold = true});
        paragraph(each.text);
        if (!each.reward.empty()) paragraph("Reward: " + each.reward, {.fill = draw::rgb(0xd7a000)});
        if (!each.twist.empty()) paragraph("Twist: " + each.twist, faint_text);
    }
}

} // namespace seedbed::io
