// Content works for every seed, or is refused when it is loaded. This draws content from each generator's schema.
// For a longer search, set SEEDBED_DRAWS to the number of draws, and name one generator with `-c NAME`.

#include "generators.hpp"
#include "support/testing.hpp"

#include <seedbed/io/schema.hpp>
#include <seedbed/random/stream.hpp>

#include <nlohmann/json.hpp>

#include <cstdlib>
#include <string>
#include <vector>

namespace cli_drawn_content_test {

using namespace seedbed;
using json = nlohmann::json;

/// Changes content as a designer might, within what the schema allows.
class editor {
public:
    editor(const json& schema, seed from) : schema_(schema), source_(from) {}

    /// Changes one value in a record, and gives its path and what it became.
    std::string edit(json& record, const json& described) {
        const json& fields = described["properties"];
        const auto field = std::next(fields.begin(), source_.below(count_of(fields)));
        const json& rules = followed(*field);
        json& value = record[field.key()];
        // A place's `cell` picks from the seed's own world, so it is no more for every seed than a seed is.
        if (!rules.contains("type") || field.key() == "name" || field.key() == "cell") return edit(record, described);
        if (value.is_object()) return field.key() + '.' + edit(value, rules);
        if (value.is_array()) return field.key() + edit_list(value, rules, names_for(field.key(), record));
        value = drawn(value, rules, names_for(field.key(), record));
        return field.key() + '=' + value.dump();
    }

private:
    const json& followed(const json& rules) const {
        return rules.contains("$ref") ? schema_[json::json_pointer(rules["$ref"].get<std::string>().substr(1))] : rules;
    }

    static std::string name_of(const json& entry) {
        return entry.is_object() ? entry.value("name", "") : entry.is_string() ? entry.get<std::string>() : "";
    }

    /// What a text may name: an entry of the list whose key is its plural, or else of any list beside it.
    static vector_of<std::string> names_for(const std::string& key, const json& record) {
        vector_of<std::string> names;
        for (const auto& [other, list] : record.items()) {
            if (!list.is_array() || (record.contains(key + 's') && other != key + 's')) continue;
            for (const json& entry : list) names.push_back(name_of(entry));
        }
        return names;
    }

    json drawn(const json& usual, const json& rules, const vector_of<std::string>& names) {
        const std::string type = rules["type"].is_array() ? rules["type"][0] : rules["type"];
        if (rules.contains("enum")) return rules["enum"][source_.below(rules["enum"].size())];
        if (type == "boolean") return source_.coin();
        if (type == "string") return names.empty() ? usual : json(names[source_.below(count_of(names))]);
        if (type != "integer" && type != "number") return usual;
        // Up to a few times the usual value, since a large one only makes the test slow.
        const double least = greater(rules.value("minimum", -8.0), -8.0);
        const double most = lesser(rules.value("maximum", 1e9), 2 * (usual.is_number() ? usual.get<double>() : 2) + 4);
        const double value = least + (greater(most, least) - least) * clamped(source_.between(-2, 22), 0, 20) / 20;
        return type == "integer" ? json(static_cast<std::int64_t>(value)) : json(value);
    }

    std::string edit_list(json& list, const json& rules, const vector_of<std::string>& names) {
        const json& item_rules = followed(rules["items"]);
        if (list.empty()) {
            const json added = drawn({}, item_rules, names);
            if (!added.is_null()) list.push_back(added);
            return '=' + list.dump();
        }
        const std::size_t at = source_.below(list.size());
        const std::string entry = concat('[', at, ' ', name_of(list[at]), ']');
        switch (source_.below(6)) {
        case 0: list.erase(at); return entry + " removed";
        case 1: list = json::array({list[at]}); return entry + " alone kept";
        case 2: {
            json half = json::array({list[at]});
            std::string kept;
            for (std::size_t i = 0; i < list.size(); ++i) {
                if (i == at || source_.coin()) continue;
                half.push_back(list[i]);
                kept += concat(' ', i);
            }
            list = half;
            return concat(entry, " kept, with", kept);
        }
        default:
            if (list[at].is_object()) return entry + '.' + edit(list[at], item_rules);
            list[at] = drawn(list[at], item_rules, names);
            return entry + '=' + list[at].dump();
        }
    }

    const json& schema_;
    stream source_;
};

io::content_set sections_of(const registry::row& row) {
    io::content_set all;
    for (const io::section& each : row.sections) all.add(each);
    return all;
}

/// Loads some content, and runs it if it is accepted. Says whether it was.
bool works_if_accepted(const registry::row& row, const json& content, int seeds) {
    io::content_set all = sections_of(row);
    const fault unread = all.apply(io::json_source::text(content.dump()));
    const result<registry::ready_row> ready = unread ? *unread : row.make(all, latest_edition);
    if (!ready) {
        INFO(ready.error().text());
        CHECK(ready.error().code == error_code::bad_input);
        return false;
    }
    for (int number = 1; number <= seeds; ++number) {
        const auto made = (*ready)(number, {});
        if (made) continue;
        FAIL_CHECK(made.error().text());
        break;
    }
    return true;
}

void try_draws(const registry::row& row, int draws) {
    const json schema = json::parse(testing::value_of(io::content_schema(row.sections)));
    const json usual = json::parse(testing::value_of(sections_of(row).to_json(row.sections)));
    int accepted = 0;
    for (int draw = 0; draw < draws; ++draw) {
        editor designer(schema, seed(row.name).child(draw));
        json content = usual;
        std::string edits;
        for (int i = 0; i <= draw % 3; ++i) {
            // Its own section is the first, and is edited most.
            const std::string& name = row.sections[i == 1 ? seed(draw).bits() % row.sections.size() : 0].name;
            edits += concat("; ", name, '.', designer.edit(content[name], schema["properties"][name]));
        }
        INFO(row.name << ", draw " << draw << edits);
        accepted += works_if_accepted(row, content, row.sections.size() > 1 ? 6 : 20) ? 1 : 0;
    }
    CHECK(accepted > draws / 5);
}

TEST_CASE("content that is drawn from the schema works for every seed, or is refused on loading", "[.][drawn]") {
    const char* const asked = std::getenv("SEEDBED_DRAWS"); // NOLINT(concurrency-mt-unsafe)
    for (const registry::row& row : cli::generators()) {
        DYNAMIC_SECTION(row.name) { try_draws(row, asked != nullptr ? std::stoi(asked) : 30); }
    }
}

} // namespace cli_drawn_content_test
