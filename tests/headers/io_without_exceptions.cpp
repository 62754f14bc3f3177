// With exceptions off, nlohmann_json aborts where it would throw. Bad input must still come back as an error.

#include "support/camp.hpp"

#include <seedbed/io/content.hpp>

#include <cstdio>

int main() {
    int misread = 0;
    for (const char* bad : {"", "{", "[1,]", "\xFF", "1e999", R"({"camp": 3})", R"({"camp": {"tents": "3"}})",
                            R"({"camp": {"title": "\ud800"}})", R"({"camp": {"guards": {"add": 1}}})"}) {
        if (!seedbed::io::read_content<camp::content>("camp", bad)) continue;
        std::printf("this was not refused: %s\n", bad);
        ++misread;
    }
    const auto good = seedbed::io::read_content<camp::content>("camp", R"({"camp": {"tents": 7}})");
    return misread == 0 && good && good->tents == 7 ? 0 : 1;
}
