#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/integer.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

// Content with its types erased. The code that reads and writes JSON is compiled once, against these tables, and
// each content struct adds only a few small functions to a program.

namespace seedbed::io {

enum class field_kind : std::uint8_t { boolean, whole, decimal, real, choice, text, own_json, record, list, optional };

struct field_type;

/// A value of some content, to read into or to write out.
struct field_ref {
    void* value = nullptr;
    const field_type* type = nullptr;
    limits allowed{};
    std::string_view name{}; ///< In its record.
    std::string_view help{};

    template <class T> T& as() const { return *static_cast<T*>(value); }
};

/// What can be done with a type of field. Only what suits its kind is set.
struct field_type {
    field_kind kind = field_kind::boolean;

    // A boolean, a whole number, a real number or a choice:
    double (*get)(const void*) = nullptr;
    void (*set)(void*, double) = nullptr;
    double lowest = 0; ///< What a whole number's type can hold.
    double highest = 0;
    std::vector<std::string_view> (*choices)() = nullptr;

    // A record:
    std::vector<field_ref> (*members)(void*) = nullptr;
    std::shared_ptr<void> (*create)() = nullptr; ///< One with its defaults. A list has this too.

    // A list, or an optional, which is a list of at most one:
    std::size_t (*size)(const void*) = nullptr;
    void (*resize)(void*, std::size_t) = nullptr;
    field_ref (*item)(void*, std::size_t) = nullptr;
    void (*move_item)(void*, std::size_t from, std::size_t to) = nullptr;
};

template <class T> const field_type* type_of_field();

/// A reference to any field or content struct.
template <class T> field_ref field_ref_to(T& value) { return {&value, type_of_field<T>()}; }

namespace detail {

struct member_collector {
    vector_of<field_ref> members;

    template <class T> void operator()(std::string_view name, T& value, std::string_view help, limits allowed = {}) {
        add({&value, type_of_field<T>(), allowed, name, help});
    }
    void add(const field_ref& member) {
        if (members.empty()) members.reserve(8);
        members.push_back(member);
    }
};

template <class T> constexpr field_type scalar_type(field_kind kind) {
    using plain = std::conditional_t<std::is_enum_v<T>, int, T>;
    return {.kind = kind,
            .get = [](const void* at) { return static_cast<double>(static_cast<plain>(*static_cast<const T*>(at))); },
            .set = [](void* at, double number) { *static_cast<T*>(at) = static_cast<T>(static_cast<plain>(number)); },
            .lowest = static_cast<double>(std::numeric_limits<plain>::lowest()),
            .highest = static_cast<double>((std::numeric_limits<plain>::max)())};
}

template <class T> constexpr field_type choice_type() {
    field_type type = scalar_type<T>(field_kind::choice);
    type.choices = [] {
        const auto names = names_of(T{});
        return std::vector<std::string_view>(names.begin(), names.end());
    };
    return type;
}

template <class T> std::shared_ptr<void> create_field() {
    return std::shared_ptr<void>(static_cast<void*>(new T{}), +[](void* at) { delete static_cast<T*>(at); });
}

template <class T> constexpr field_type record_type() {
    return {.kind = field_kind::record,
            .members = [](void* at) -> std::vector<field_ref> {
                member_collector collector;
                T::fields(*static_cast<T*>(at), collector);
                return std::move(collector.members);
            },
            .create = create_field<T>};
}

template <class T> constexpr field_type list_type() {
    return {.kind = field_kind::list,
            .create = create_field<T>,
            .size = [](const void* at) { return static_cast<const T*>(at)->size(); },
            .resize = [](void* at, std::size_t size) { static_cast<T*>(at)->resize(size); },
            .item = [](void* at, std::size_t index) { return field_ref_to((*static_cast<T*>(at))[index]); },
            .move_item =
                [](void* at, std::size_t from, std::size_t to) {
                    T& items = *static_cast<T*>(at);
                    items[to] = std::move(items[from]);
                }};
}

template <class T> constexpr field_type optional_type() {
    return {.kind = field_kind::optional,
            .size = [](const void* at) -> std::size_t { return static_cast<const T*>(at)->has_value() ? 1 : 0; },
            .resize =
                [](void* at, std::size_t size) {
                    T& maybe = *static_cast<T*>(at);
                    if (size == 0) maybe.reset();
                    else if (!maybe) maybe = typename T::value_type{};
                },
            .item = [](void* at, std::size_t /*index*/) { return field_ref_to(**static_cast<T*>(at)); }};
}

template <class T> constexpr field_type describe_field() {
    if constexpr (std::is_same_v<T, bool>) return scalar_type<T>(field_kind::boolean);
    else if constexpr (whole_number<T>) return scalar_type<T>(field_kind::whole);
    else if constexpr (std::is_floating_point_v<T>) return scalar_type<T>(field_kind::real);
    else if constexpr (std::is_same_v<T, decimal>) return {.kind = field_kind::decimal};
    else if constexpr (std::is_same_v<T, std::string>) return {.kind = field_kind::text};
    else if constexpr (std::is_same_v<T, json_text>) return {.kind = field_kind::own_json};
    else if constexpr (named_enum<T>) return choice_type<T>();
    else if constexpr (list_field<T>) return list_type<T>();
    else if constexpr (optional_field<T>) return optional_type<T>();
    else return record_type<T>();
}

} // namespace detail

template <class T> const field_type* type_of_field() {
    static constexpr field_type type = detail::describe_field<T>();
    return &type;
}

/// Item `index` of a list or an optional. The limits on numbers pass down to it.
inline field_ref item_of(const field_ref& list, std::size_t index) {
    field_ref item = list.type->item(list.value, index);
    item.allowed =
        list.type->kind == field_kind::optional ? list.allowed : limits{list.allowed.least, list.allowed.most};
    return item;
}

/// What a number may be: its field's limits, and for a whole number also its type's.
inline limits range_of(const field_ref& number) {
    limits allowed = number.allowed;
    if (number.type->kind == field_kind::whole) {
        allowed.least = greater(allowed.least, decimal(number.type->lowest));
        allowed.most = lesser(allowed.most, decimal(number.type->highest));
    }
    return allowed;
}

/// Leaves one item, with its defaults, in a list or an optional. It shows what any item can hold.
inline field_ref blank_item(const field_ref& list) {
    list.type->resize(list.value, 0);
    list.type->resize(list.value, 1);
    return item_of(list, 0);
}

/// Whether a record is a drawing with a name and `rows`, for which a map from Tiled may stand.
inline bool is_drawing(const field_ref& record) {
    if (record.type->kind != field_kind::record) return false;
    int found = 0;
    for (const field_ref& member : record.type->members(record.value))
        found += int{member.name == "name"} + int{member.name == "rows" && member.type->kind == field_kind::list};
    return found == 2;
}

inline bool is_drawing_list(const field_ref& list) {
    if (list.type->kind != field_kind::list) return false;
    const std::shared_ptr<void> blank = list.type->create();
    return is_drawing(blank_item({blank.get(), list.type}));
}

/// The text by which an entry goes: itself, its `name`, or else its first text field. Null if it has none.
inline std::string* name_in(const field_ref& entry) {
    if (entry.type->kind == field_kind::text) return &entry.as<std::string>();
    if (entry.type->kind != field_kind::record) return nullptr;
    std::string* found = nullptr;
    for (const field_ref& member : entry.type->members(entry.value)) {
        const bool better = found == nullptr || member.name == "name";
        if (member.type->kind == field_kind::text && better) found = &member.as<std::string>();
    }
    return found;
}

} // namespace seedbed::io
