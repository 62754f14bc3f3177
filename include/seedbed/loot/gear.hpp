#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/loot/table.hpp>
#include <seedbed/random/namer.hpp>

#include <optional>
#include <string>

namespace seedbed::loot {

/// What is known of an item that tables drop. One that is not listed drops plain, under its own name.
struct base_item {
    std::string name{};
    std::string title{};
    vector_of<std::string> tags{};
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("title", self.title, "What the player reads; empty for its name.");
        field("tags", self.tags, "What it is, for affixes to fit. Without tags it has no rarity and no affixes.",
              limits{.longest = 100});
    }
};

/// A kind of affix. An item has at most one affix of each.
struct category {
    std::string name{};
    int order = 0;
    decimal weight = 1;
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("order", self.order, "The lowest stands closest to the item in a title.", limits{0, 1000});
    }
};

/// A property that an item may have.
struct affix {
    std::string name{};
    std::string category{};
    std::string title{};
    std::string effect{};
    int min_value = 0;
    std::optional<int> max_value{};
    vector_of<std::string> fits{};
    vector_of<std::string> traits{};
    vector_of<std::string> attracts{};
    vector_of<std::string> excludes{};
    decimal weight = 1;
    int min_level = 0;
    int max_level = top_level;
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        const limits few{.longest = 100};
        constexpr limits value{-1'000'000'000, 1'000'000'000};
        entry_fields(self, field);
        field("category", self.category, "The name of its category.");
        field("title", self.title, "The item's title with it, around {item}; empty to leave the title alone.");
        field("effect", self.effect, "What it does, for the player; {value} is the number that was rolled.");
        field("min_value", self.min_value, "The lowest value.", value);
        field("max_value", self.max_value, "The highest value; left out, the value is always the lowest.", value);
        field("fits", self.fits, "An item must have one of these tags; empty for any.", few);
        field("traits", self.traits, "Other names that it answers to in attracts and excludes.", few);
        field("attracts", self.attracts, "Affixes or traits that are likelier beside it, and it beside them.", few);
        field("excludes", self.excludes, "Affixes or traits that never share an item with it.", few);
        detail::level_fields(self, field);
    }
};

/// How good an item is.
struct rarity {
    std::string name{};
    decimal weight = 1;
    std::optional<int> affixes{};
    std::string names{};
    std::string title = "{name}";
    bool named = false;
    std::string color{};
    int min_level = 0;
    int max_level = top_level;
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("affixes", self.affixes, "From how many categories it takes an affix; left out, from each.",
              limits{0, 1000});
        field("names", self.names, "The list from which it gets a name of its own, in place of its affixes' titles.");
        field("title", self.title, "Its title if it has such a name, from {name} and {item}.");
        field("named", self.named, "True if it is one of the named items; passed over for an item that has none.");
        field("color", self.color, "Its colour in text, as #rrggbb.");
        detail::level_fields(self, field);
    }
};

/// A hand-written item.
struct named_item {
    std::string name{};
    std::string item{};
    vector_of<std::string> powers{};
    std::string lore{};
    decimal weight = 1;
    int min_level = 0;
    int max_level = top_level;
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("item", self.item, "The item in whose place it drops.");
        field("powers", self.powers, "What it does, for the player.", limits{.longest = 100});
        field("lore", self.lore, "A line of its story.");
        detail::level_fields(self, field);
    }
};

/// All that turns a plain drop into an item with a character.
struct gear {
    vector_of<base_item> items{};
    vector_of<rarity> rarities{};
    vector_of<category> categories{};
    vector_of<affix> affixes{};
    int attraction = 4;
    vector_of<named_item> named_items{};
    vector_of<name_list> names{};

    static void fields(auto& self, auto& field) {
        field("items", self.items, "Titles and tags for what the tables drop.");
        field("rarities", self.rarities, "With none, an item takes an affix from each category.",
              limits{.longest = 1000});
        field("categories", self.categories, "The kinds of affix.", limits{.longest = 64});
        field("affixes", self.affixes, "The properties that items may have.", limits{.longest = 10'000});
        field("attraction", self.attraction, "How many times likelier an affix is beside one that attracts it.",
              limits{1, 1000});
        field("named_items", self.named_items, "Hand-written items.");
        field("names", self.names, "The parts of generated names.");
    }
};

/// An affix on an item.
struct effect {
    std::string affix{};
    std::string category{};
    int value = 0;
    std::string text{};
    json_text data{};

    friend bool operator==(const effect&, const effect&) = default;
};

/// An item as the player gets it.
template <class Item = std::string> struct crafted {
    Item item{};
    int count = 1;
    std::string title{};
    std::string rarity{}; ///< Empty for an item without tags.
    std::string color{};
    vector_of<effect> affixes{}; ///< In the order of their categories.
    bool named = false;          ///< Whether it is hand-written. Its title is then its name in the content.
    vector_of<std::string> powers{};
    std::string lore{};
    json_text item_data{};
    json_text rarity_data{};
    json_text named_data{};

    friend bool operator==(const crafted&, const crafted&) = default;
};

namespace detail {

/// The members of a `crafted` that do not depend on its type of item.
struct crafted_parts {
    std::string& title;
    std::string& rarity;
    std::string& color;
    vector_of<effect>& affixes;
    bool& named;
    vector_of<std::string>& powers;
    std::string& lore;
    json_text& item_data;
    json_text& rarity_data;
    json_text& named_data;
};

} // namespace detail
} // namespace seedbed::loot
