#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/phrase.hpp>
#include <seedbed/core/sorting.hpp>
#include <seedbed/level/check_color.hpp>
#include <seedbed/loot/detail/table_index.hpp>
#include <seedbed/loot/gear.hpp>
#include <seedbed/random/namer.hpp>
#include <seedbed/random/selection.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::loot::detail {

/// Names as numbers, so that comparing them is quick.
class vocabulary {
public:
    explicit vocabulary(std::vector<std::string> words) : words_(std::move(words)) {
        std::sort(words_.begin(), words_.end());
        words_.erase(std::unique(words_.begin(), words_.end()), words_.end());
    }

    /// The numbers of those that it has.
    std::vector<int> numbers(const std::vector<std::string>& names) const {
        std::vector<int> found;
        for (const std::string& name : names) {
            const auto at = std::lower_bound(words_.begin(), words_.end(), name);
            if (at != words_.end() && *at == name) found.push_back(static_cast<int>(at - words_.begin()));
        }
        return found;
    }

    fault check_known(const std::vector<std::string>& names, std::string_view path,
                      std::string_view what = "affix or trait") const {
        for (const std::string& name : names) {
            if (std::binary_search(words_.begin(), words_.end(), name)) continue;
            return no_such({words_.begin(), words_.end()}, name, what, path);
        }
        return {};
    }

private:
    vector_of<std::string> words_;
};

inline bool share_any(const std::vector<int>& some, const std::vector<int>& others) {
    return std::find_first_of(some.begin(), some.end(), others.begin(), others.end()) != some.end();
}

struct ready_affix {
    affix given;
    runner odds;
    phrase title;
    phrase effect;
    vector_of<int> fits;
    vector_of<int> answers_to; ///< Its name and its traits.
    vector_of<int> attracts;
    vector_of<int> excludes;
};

struct ready_category {
    std::string name;
    int order = 0;
    runner odds;
    vector_of<ready_affix> affixes{};
};

struct ready_rarity {
    rarity given;
    phrase title;
    int names = -1;
};

struct ready_item {
    std::string name;
    base_item given;
    vector_of<int> tags;
    vector_of<named_item> named{};
    selection named_odds{};
};

/// Checked gear of one edition.
struct gear_index {
    namer names;
    int attraction = 1;
    int steps = 0;                          ///< About the most work that one item takes.
    vector_of<ready_item> items{};          ///< Sorted by name.
    vector_of<ready_category> categories{}; ///< In the order of titles.
    vector_of<ready_rarity> rarities{};
    selection rarity_odds{};

    static result<gear_index> make(gear given, int edition, const std::string& section) {
        // Pairs may name affixes of any edition, so that retiring one leaves the others as they are.
        std::vector<std::string> traits;
        std::vector<std::string> tags;
        for (const affix& each : given.affixes) {
            traits.push_back(each.name);
            traits.insert(traits.end(), each.traits.begin(), each.traits.end());
            tags.insert(tags.end(), each.fits.begin(), each.fits.end());
        }
        auto kept = for_edition(std::move(given), section, edition);
        if (!kept) return kept.error();
        auto names = namer::make(std::move(kept->names), edition, section + ".names");
        if (!names) return names.error();
        gear_index made{std::move(*names), kept->attraction,
                        100 + count_of(kept->affixes) + count_of(kept->named_items)};
        const vocabulary known_tags(std::move(tags));
        fault wrong = made.add_affixes(*kept, vocabulary(std::move(traits)), known_tags, section + ".affixes");
        if (!wrong) wrong = made.add_rarities(kept->rarities, section + ".rarities");
        if (!wrong) wrong = made.add_items(*kept, known_tags, section + ".named_items");
        if (wrong) return *wrong;
        return made;
    }

private:
    static result<ready_affix> read_affix(const affix& given, const vocabulary& traits, const vocabulary& tags,
                                          const std::string& path) {
        const int most = given.max_value.value_or(given.min_value);
        first_fault checks{check_levels(given, path)};
        checks.note(traits.check_known(given.attracts, path + ".attracts"));
        checks.note(traits.check_known(given.excludes, path + ".excludes"));
        checks.note(check_bounds(path, "min_value", given.min_value, "max_value", most));
        if (checks.wrong) return *checks.wrong;
        auto title = phrase::parse(given.title.empty() ? "{item}" : given.title, path + ".title", {"item"});
        if (!title) return title.error();
        if (title->blanks().size() != 1) {
            return bad_input(path, R"(.title: must have {item} once, as in "Keen {item}" or "{item} of the Fox")");
        }
        auto effect = phrase::parse(given.effect, path + ".effect", {"value"});
        if (!effect) return effect.error();
        std::vector<std::string> own = given.traits;
        own.push_back(given.name);
        return ready_affix{given,
                           runner(given.name, given.weight),
                           std::move(*title),
                           std::move(*effect),
                           tags.numbers(given.fits),
                           traits.numbers(own),
                           traits.numbers(given.attracts),
                           traits.numbers(given.excludes)};
    }

    fault add_affixes(gear& kept, const vocabulary& traits, const vocabulary& tags, const std::string& path) {
        sort_by_name(kept.categories);
        for (const category& each : kept.categories) {
            categories.push_back({each.name, each.order, runner(each.name, each.weight)});
        }
        for (const affix& each : kept.affixes) {
            const std::string own = entry_path(path, each.name);
            const result<int> at = look_up(categories, each.category, "category", own + ".category");
            if (!at) return at.error();
            result<ready_affix> ready = read_affix(each, traits, tags, own);
            if (!ready) return ready.error();
            categories[*at].affixes.push_back(std::move(*ready));
        }
        sort_stably(categories, [](const ready_category& a, const ready_category& b) { return a.order < b.order; });
        return {};
    }

    fault add_rarities(const std::vector<rarity>& given, const std::string& path) {
        if (auto wrong = given.empty() ? fault{} : check_weights(given, path)) return wrong;
        rarity_odds = selection(given);
        for (const rarity& each : given) {
            const std::string own = entry_path(path, each.name);
            if (auto wrong = check_levels(each, own)) return wrong;
            if (auto wrong = each.color.empty() ? fault{} : check_color(each.color, own + ".color")) return wrong;
            const result<int> list = each.names.empty() ? result<int>(-1) : names.find(each.names, own + ".names");
            if (!list) return list.error();
            auto title = phrase::parse(each.title, own + ".title", {"name", "item"});
            if (!title) return title.error();
            rarities.push_back({each, std::move(*title), *list});
        }
        return {};
    }

    fault add_items(gear& kept, const vocabulary& tags, const std::string& path) {
        sort_by_name(kept.items);
        for (const base_item& each : kept.items) items.push_back({each.name, each, tags.numbers(each.tags)});
        for (const named_item& each : kept.named_items) {
            const std::string own = entry_path(path, each.name);
            if (auto wrong = check_levels(each, own)) return wrong;
            const result<int> at = look_up(items, each.item, "entry in \"items\" for", own + ".item");
            if (!at) return bad_input(at.error().message, " Or else take this entry out of \"named_items\"");
            if (items[*at].given.tags.empty()) {
                return bad_input(own, ".item: \"", each.item,
                                 "\" has no tags, so it gets no rarity and this would never drop; give it a tag");
            }
            items[*at].named.push_back(each);
        }
        for (ready_item& each : items) each.named_odds = selection(each.named);
        return {};
    }
};

} // namespace seedbed::loot::detail
