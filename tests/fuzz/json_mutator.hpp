#pragma once

// Most changes to the bytes of JSON only break its syntax. These keep it, so that they reach the code behind the
// parser.

#include <seedbed/io/json_reader.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/random/stream.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t longest);

namespace fuzz {

using namespace seedbed;

inline void gather(io::json_value& value, std::vector<io::json_value*>& all) {
    all.push_back(&value);
    for (io::json_value& item : value.items) gather(item, all);
}

inline void mutate_bytes(std::string& text) {
    const std::size_t size = text.size();
    text.resize(size + 16);
    text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
}

inline std::string other_number(double number, stream& source) {
    constexpr std::array edges{"0",  "1",   "-1",   "0.000001", "0.5",     "0.999999",   "63",          "64",
                               "65", "255", "1000", "65536",    "1000000", "2147483647", "-2147483648", "1e12"};
    if (source.below(3) == 0) return span_of<const char* const>(edges)[source.below(count_of(edges))];
    if (source.below(2) == 0) return concat(source.below(20));
    return decimal(number + source.between(-2, 2)).text();
}

/// Changes one value: to a near one, to another of the document's, or by dropping or doubling one of its items.
inline void mutate_json(io::json_value& root, stream& source) {
    vector_of<io::json_value*> all;
    gather(root, all);
    io::json_value& value = *all[source.below(count_of(all))];
    if (source.below(8) == 0) {
        io::json_value other = *all[source.below(count_of(all))];
        other.key = value.key;
        value = std::move(other);
    } else if (value.kind == io::json_kind::text) {
        mutate_bytes(value.text);
    } else if (value.kind == io::json_kind::boolean) {
        value.text = value.text == "true" ? "false" : "true";
    } else if (value.kind < io::json_kind::text) {
        value.text = other_number(value.number, source);
    } else if (!value.items.empty()) {
        const auto item = value.items.begin() + source.below(count_of(value.items));
        if (value.kind == io::json_kind::object || source.below(2) == 0) value.items.erase(item);
        else value.items.push_back(*item);
    }
}

/// Gives an object some members of the one at the same place in another document.
inline void merge_json(io::json_value& into, const io::json_value& from, stream& source) {
    if (into.kind != io::json_kind::object || from.kind != io::json_kind::object) return;
    for (const io::json_value& member : from.items) {
        const io::json_value* own = into.find(member.key);
        if (own == nullptr) into.items.push_back(member);
        else if (source.below(4) > 0)
            merge_json(into.items[static_cast<std::size_t>(own - into.items.data())], member, source);
    }
}

} // namespace fuzz
