// With exceptions off, nlohmann_json aborts where it would throw. Bad input must still come back as an error.

#include "support/camp.hpp"

#include <seedbed/io/content.hpp>
#include <seedbed/io/level_reader.hpp>

#include <cstdio>

#ifdef __cpp_exceptions
#error "this test is for a build without exceptions"
#endif

namespace {

using namespace seedbed;

result<camp::content> camp_in(std::string_view text) { return io::read_content<camp::content>("camp", text); }

result<level> level_in(std::string_view text) {
    const result<io::json_value> document = io::parse_json(io::json_source::text(text));
    if (!document) return document.error();
    return io::read_level(*document, io::view::top_down);
}

bool all_refused(auto read, std::initializer_list<std::string> texts) {
    for (const std::string& text : texts) {
        const auto made = read(text);
        if (!made && made.error().code == error_code::bad_input && !made.error().message.empty()) continue;
        std::printf("this was not refused: %s\n", text.c_str());
        return false;
    }
    return true;
}

} // namespace

int main() {
    const bool refused =
        all_refused(camp_in, {"", "{", "[1,]", "\xFF", "1e999", std::string(100'000, '['), R"({"camp": 3})",
                              R"({"camp": {"tents": "3"}})", R"({"camp": {"title": "\ud800"}})",
                              R"({"camp": {"guards": {"add": 1}}})"}) &&
        all_refused(level_in, {"null", "{}", R"({"tiles": 3, "legend": [], "entities": {}})",
                               R"({"tiles": ["."], "legend": {".": {"walk": 2}}, "entities": [{"x": "0"}]})"}) &&
        !io::load_content<camp::content>("camp", "no such file");
    const result<camp::content> good = camp_in(R"({"camp": {"tents": 7}})");
    return refused && good && good->tents == 7 ? 0 : 1;
}
