#include "support/camp.hpp"
#include "support/testing.hpp"

#include <seedbed/io/content_limits.hpp>
#include <seedbed/io/schema.hpp>

#include <string>
#include <vector>

namespace io_schema_test {

using namespace seedbed;
using testing::value_of;

struct tree {
    std::string name{};
    int age = 1;
    std::vector<tree> branches{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("age", self.age, "In years.", limits{1, 9});
        field("a/b c", self.branches, "");
    }
};

/// The part of a section's schema at the end of some keys, as JSON.
template <class Content> std::string schema_at(std::string_view keys) {
    const std::string text = value_of(io::content_schema({io::section_of<Content>("camp")}));
    const io::json_value root = value_of(io::parse_json(io::json_source::text(text)));
    const io::json_value* at = root.find("properties")->find("camp")->find("properties");
    for (const std::string_view key : split(keys, '.')) {
        at = at->find(key);
        if (at == nullptr) return "none";
    }
    return io::json_writer{}.value(*at).take();
}

TEST_CASE("the schema has each field's type, range, default and description") {
    const auto at = schema_at<camp::content>;
    CHECK(at("tents") == R"({"default":3,"type":"integer","minimum":1,"maximum":20})");
    CHECK(at("fires") == R"({"default":1,"type":"integer","minimum":0,"maximum":255})");
    CHECK(at("rain") == R"({"default":0.25,"type":"number","minimum":0,"maximum":1})");
    CHECK(at("width") == R"({"default":0.1,"type":"number"})");
    CHECK(at("gate.enum") == R"(["north","east","south","west"])");
    CHECK(at("hero.type") == R"(["object","null"])");
    CHECK(at("hero.properties.height.description") == R"("The hero's height in tiles.")");
    CHECK(at("points.items.items.maximum") == "100");
}

TEST_CASE("the schema allows edits of a list, and a name for an entry") {
    const auto at = schema_at<camp::content>;
    CHECK(at("guards.type") == R"(["array","object"])");
    CHECK(at("guards.items.type") == R"(["object","string"])");
    CHECK(at("guards.items.required") == R"(["name"])");
    CHECK(at("guards.items.properties.cost.default") == "1");
    CHECK(at("guards.items.properties.data.type") == "none");
    CHECK(at("guards.properties.add.items.$ref") == R"("#/properties/camp/properties/guards/items")");
    CHECK(at("guards.properties.remove.items.examples") == R"(["ogre","scout"])");
    CHECK(at("points.properties.remove") == "none");
}

TEST_CASE("a struct that holds its own kind has a schema and limits") {
    CHECK(schema_at<tree>("a/b c.items.properties.a/b c.$ref") == R"("#/properties/camp/properties/a~1b%20c")");
    CHECK(io::limits_of(io::section_of<tree>("tree")).size() == 2);
}

TEST_CASE("the limits are listed from the fields") {
    std::string squeezed;
    for (const std::string& word : words_of(io::limits_text({io::section_of<camp::content>("camp")}))) {
        squeezed += word + ' ';
    }
    for (const char* line :
         {"a content file up to 32 MiB", "camp.tents 1 to 20", "camp.songs 0 to 4 items", "camp.points[][] 0 to 100",
          "camp.guards[].cost 1 to 100", "camp.hero.height 1 to 16 The hero's height in tiles."}) {
        CHECK(squeezed.find(line) != std::string::npos);
    }
    CHECK(squeezed.find("guards[].since") == std::string::npos);
}

} // namespace io_schema_test
