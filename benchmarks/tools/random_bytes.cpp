// Writes random bytes for a test battery to read, until it stops reading:
//
//     random_bytes stream   | dieharder -a -g 200      every draw of one stream
//     random_bytes siblings | dieharder -a -g 200      the first draw of children 0, 1, 2... of one seed

#include <seedbed/core/seed.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>
#include <cstdio>
#include <string_view>
#include <vector>

int main(int count, char** arguments) {
    const std::string_view kind = count == 2 ? arguments[1] : "";
    if (kind != "stream" && kind != "siblings") {
        std::fputs("usage: random_bytes stream|siblings\n", stderr);
        return 2;
    }
    const bool siblings = kind == "siblings";
    const seedbed::seed parent("78GH21J9");
    seedbed::stream source(parent);
    std::uint64_t child = 0;
    std::vector<std::uint64_t> block(8192);
    do {
        for (std::uint64_t& bits : block) bits = siblings ? seedbed::stream(parent.child(child++))() : source();
    } while (std::fwrite(block.data(), sizeof(std::uint64_t), block.size(), stdout) == block.size());
}
