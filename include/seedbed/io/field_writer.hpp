#pragma once

#include <seedbed/io/field_type.hpp>
#include <seedbed/io/json_writer.hpp>

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace seedbed::io {

inline void write_fields(json_writer& out, const field_ref& from);

namespace detail {

inline json_text json_of(const field_ref& from) {
    json_writer out;
    write_fields(out, from);
    return {out.take()};
}

/// An entry of a list starts from its defaults when it is read, so only what differs from them is written.
inline void write_entry(json_writer& out, const field_ref& entry) {
    const std::shared_ptr<void> blank = entry.type->create();
    const std::vector<field_ref> defaults = entry.type->members(blank.get());
    std::vector<field_ref> changed;
    std::vector<json_text> texts;
    std::size_t index = 0;
    for (const field_ref& member : entry.type->members(entry.value)) {
        json_text text = json_of(member);
        if (text == json_of(defaults[index++])) continue;
        changed.push_back(member);
        texts.push_back(std::move(text));
    }
    if (changed.size() == 1 && changed[0].name == "name" && changed[0].type->kind == field_kind::text) {
        out.value(texts[0]);
        return;
    }
    out.begin_object();
    for (std::size_t i = 0; i < changed.size(); ++i) out.member(changed[i].name, texts[i]);
    out.end_object();
}

inline void write_items(json_writer& out, const field_ref& list) {
    out.begin_list();
    for (std::size_t i = 0; i < list.type->size(list.value); ++i) {
        const field_ref item = item_of(list, i);
        if (item.type->kind == field_kind::record) write_entry(out, item);
        else write_fields(out, item);
    }
    out.end_list();
}

} // namespace detail

/// Writes a value such that `read_fields` gives it back.
inline void write_fields(json_writer& out, const field_ref& from) {
    const field_type& type = *from.type;
    switch (type.kind) {
    case field_kind::boolean: out.value(type.get(from.value) != 0); break;
    case field_kind::whole:
    case field_kind::real: out.value(type.get(from.value)); break;
    case field_kind::decimal: out.value(from.as<decimal>()); break;
    case field_kind::choice: out.value(type.choices()[static_cast<std::size_t>(type.get(from.value))]); break;
    case field_kind::text: out.value(from.as<std::string>()); break;
    case field_kind::own_json: out.value(from.as<json_text>()); break;
    case field_kind::list: detail::write_items(out, from); break;
    case field_kind::optional:
        if (type.size(from.value) == 0) out.null();
        else write_fields(out, item_of(from, 0));
        break;
    case field_kind::record:
        out.begin_object();
        for (const field_ref& member : type.members(from.value)) write_fields(out.key(member.name), member);
        out.end_object();
        break;
    }
}

/// Writes a struct that lists its `fields`, as one object.
template <has_fields T> void write_fields(json_writer& out, T value) { write_fields(out, field_ref_to(value)); }

} // namespace seedbed::io
