// What holds for every generator in the table, whatever its content looks like.

#include "generators.hpp"
#include "support/rows.hpp"

#include <functional>
#include <string>
#include <vector>

namespace editions_test {

using namespace seedbed;
using io::field_kind;
using io::field_ref;
using testing::value_of;

/// The member of a record, or one with no value.
field_ref member_of(const field_ref& record, std::string_view name) {
    if (record.type->kind != field_kind::record) return {};
    for (const field_ref& each : record.type->members(record.value)) {
        if (each.name == name) return each;
    }
    return {};
}

using list_edit = std::function<void(const field_ref& list, const std::string& path)>;

/// Edits each list that holds something, the inner ones first.
void for_each_list(const field_ref& at, const std::string& path, const list_edit& edit) {
    if (at.type->kind == field_kind::record) {
        for (const field_ref& each : at.type->members(at.value))
            for_each_list(each, concat(path, '.', each.name), edit);
    }
    if (at.type->size == nullptr || at.type->size(at.value) == 0) return;
    const bool list = at.type->kind == field_kind::list;
    for (std::size_t i = 0; i < at.type->size(at.value); ++i)
        for_each_list(io::item_of(at, i), list ? path + "[]" : path, edit);
    if (list) edit(at, path);
}

/// A row's built-in content after `edit(section, value)`, as a file.
std::string edited(const registry::row& row, const std::function<void(const io::section&, const field_ref&)>& edit) {
    io::json_writer out;
    out.begin_object();
    for (const io::section& each : row.sections) {
        const std::shared_ptr<void> value = each.type->create();
        edit(each, {value.get(), each.type});
        io::write_fields(out.key(each.name), field_ref{value.get(), each.type});
    }
    return out.end_object().take();
}

/// Appends a copy of an entry that starts in edition 2, and is heavier.
field_ref add_successor(const field_ref& list, std::size_t index) {
    io::json_writer out;
    io::write_fields(out, io::item_of(list, index));
    const std::string text = out.take();
    const std::size_t end = list.type->size(list.value);
    list.type->resize(list.value, end + 1);
    const field_ref copy = io::item_of(list, end);
    if (const fault wrong = io::read_fields(value_of(io::parse_json(io::json_source::text(text))), copy))
        FAIL(wrong->text());
    member_of(copy, "since").as<int>() = 2;
    if (const field_ref weight = member_of(copy, "weight"); weight.value != nullptr) weight.as<decimal>() = 1000;
    return copy;
}

/// In edition 2, adds an entry, rebalances the first, and retires every third.
void update(const field_ref& list, const std::string& path) {
    const field_ref first = io::item_of(list, 0);
    if (member_of(first, "since").value == nullptr) {
        // What lies within an entry may change with it. Any other named entry needs editions of its own.
        if (member_of(first, "name").value != nullptr && path.find('[') == std::string::npos) {
            FAIL_CHECK(path << ": its entries have no \"since\" and \"until\"");
        }
        return;
    }
    const std::size_t before = list.type->size(list.value);
    if (std::string* name = io::name_in(add_successor(list, before - 1))) name->insert(0, "A new ");
    add_successor(list, 0);
    for (std::size_t i = 0; i < before; i += 3) member_of(io::item_of(list, i), "until").as<std::optional<int>>() = 1;
}

void reverse(const field_ref& list) {
    const std::size_t spare = list.type->size(list.value);
    list.type->resize(list.value, spare + 1);
    for (std::size_t low = 0, high = spare - 1; low < high; ++low, --high) {
        list.type->move_item(list.value, low, spare);
        list.type->move_item(list.value, high, low);
        list.type->move_item(list.value, spare, high);
    }
    list.type->resize(list.value, spare);
}

/// What a share code checks of a file's edition 1, and what that gives from a few seeds.
struct outcome {
    std::uint64_t check = 0;
    std::vector<std::string> results{};
};

outcome outcome_of(const registry::row& row, std::string_view file) {
    io::content_set all = registry::builtin_content({row});
    if (const fault wrong = all.apply(io::json_source::text(file))) FAIL(wrong->text());
    const registry::ready_row generator = value_of(row.make(all, 1));
    outcome made{all.mark(row.sections, 1).check};
    for (std::size_t bytes = 0; made.results.size() < 20 && bytes < 200'000; bytes += made.results.back().size()) {
        made.results.push_back(value_of(generator(made.results.size(), {}))->json());
    }
    return made;
}

void expect_same(const registry::row& row, std::string_view what, std::string_view file, const outcome& before) {
    INFO(row.name << ": " << what);
    const outcome after = outcome_of(row, file);
    CHECK((after.results == before.results));
    CHECK(after.check == before.check);
}

TEST_CASE("every generator keeps its results and its share codes through changes that should not touch them") {
    for (const registry::row& row : cli::generators()) {
        INFO(row.name);
        const outcome before = outcome_of(row, "{}");
        expect_same(row, "the printed content, read back", testing::content_of(row), before);

        const auto next_edition = [](const io::section& own, const field_ref& value) {
            const content_mark old = own.mark(value.value, latest_edition);
            for_each_list(value, own.name, update);
            const content_mark now = own.mark(value.value, latest_edition);
            CHECK((now.check != old.check) == (now.edition > 1));
        };
        expect_same(row, "entries added, retired and rebalanced in edition 2", edited(row, next_edition), before);

        const auto other_order = [](const io::section& own, const field_ref& value) {
            const std::uint64_t check = own.mark(value.value, 1).check;
            for_each_list(value, own.name, [&](const field_ref& list, const std::string& /*path*/) {
                if (list.type->size(list.value) < 2 || io::item_of(list, 0).type->kind != field_kind::record) return;
                reverse(list);
                if (own.mark(value.value, 1).check != check) reverse(list);
            });
        };
        expect_same(row, "each list reversed whose order share codes ignore", edited(row, other_order), before);
    }
}

} // namespace editions_test
