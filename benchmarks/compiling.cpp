#include "harness/harness.hpp"

#include <string>

namespace compiling_timings {

/// Compiling a file at -O2 that includes a header and holds some code.
bench::work compiling(const std::string& header, const std::string& code = "", const std::string& flags = "") {
    return bench::command("echo '" + code + "' | '" SEEDBED_COMPILER "' -std=c++20 -O2 " + flags +
                          " -I'" SEEDBED_SOURCE_DIR "/include' -include " + header + " -x c++ -c -o /dev/null -");
}

bench::work making_a_dungeon(const std::string& flags) {
    return compiling("seedbed/dungeon.hpp", "bool made() { return !!seedbed::dungeon::generate(1); }", flags);
}

const bench::entry including{"compile/include", compiling("seedbed/dungeon.hpp")};
const bench::entry calling{"compile/generate", making_a_dungeon("")};
const bench::entry separate{
    "compile/separate", making_a_dungeon("-DSEEDBED_SEPARATE"), {"<bits/stdc++.h>", compiling("bits/stdc++.h")}, 0.5};

} // namespace compiling_timings
