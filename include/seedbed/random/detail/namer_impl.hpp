#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/nesting.hpp>
#include <seedbed/random/namer.hpp>

#include <utility>

namespace seedbed {

SEEDBED_FUNC name_list name_list_of(std::string_view name, std::string_view parts) {
    name_list list{std::string(name)};
    for (const std::string_view part : split(parts, '|')) list.parts.push_back({std::string(part)});
    return list;
}

SEEDBED_FUNC result<namer> namer::make(std::vector<name_list> given, int edition, std::string_view path) {
    auto lists = for_edition(std::move(given), path, edition);
    if (!lists) return lists.error();
    sort_by_name(*lists);
    namer made;
    std::vector<std::vector<int>> includes(lists->size());
    for (const name_list& each : *lists) {
        auto ready = read(each, *lists, entry_path(path, each.name) + ".parts", includes[made.lists_.size()]);
        if (!ready) return ready.error();
        made.lists_.push_back(std::move(*ready));
    }
    const auto order = innermost_first(names_in(*lists), includes, path);
    if (!order) return order.error();
    if (auto wrong = made.check_lengths(*order, path)) return *wrong;
    return made;
}

SEEDBED_FUNC result<int> namer::find(std::string_view list, std::string_view path) const {
    return look_up(lists_, list, "list of names", path);
}

SEEDBED_FUNC std::string namer::name(int list, seed from) const {
    std::string text;
    write(list, from, text);
    return text;
}

SEEDBED_FUNC result<namer::ready_list> namer::read(const name_list& list, const std::vector<name_list>& all,
                                                   const std::string& path, std::vector<int>& includes) {
    if (auto wrong = check_weights(list.parts, path)) return *wrong;
    ready_list ready{list.name, selection(list.parts)};
    for (const name_part& part : list.parts) {
        const std::string own = entry_path(path, part.name);
        result<phrase> text = phrase::parse(part.name, own);
        if (!text) return text.error();
        for (phrase::blank& each : text->blanks()) {
            const result<int> inner = look_up(all, each.name, "list of names", own);
            if (!inner) return inner.error();
            if (!each.form.empty()) return bad_input(own, ": names have no forms; take out \".", each.form, "\"");
            includes.push_back(each.target = *inner);
        }
        ready.parts.push_back(std::move(*text));
    }
    return ready;
}

SEEDBED_FUNC fault namer::check_lengths(const std::vector<int>& order, std::string_view path) const {
    vector_of<std::size_t> longest(lists_.size());
    for (const int at : order) {
        for (const phrase& part : lists_[at].parts) {
            std::size_t length = part.with("").size();
            for (const phrase::blank& each : part.blanks()) length += longest[each.target];
            longest[at] = greater(longest[at], length);
        }
        if (longest[at] <= longest_name) continue;
        return bad_input(entry_path(path, lists_[at].name), ": can give a name of ", longest[at],
                         " bytes; the limit is ", longest_name);
    }
    return {};
}

SEEDBED_FUNC void namer::write(int list, seed from, std::string& text) const {
    const ready_list& own = lists_[list];
    int number = 0;
    own.parts[own.odds.pick(from)].write(
        text, [&](const phrase::blank& each, std::string& out) { write(each.target, from.child(number++), out); });
}

} // namespace seedbed
