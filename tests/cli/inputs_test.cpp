// No command writes over a file that it reads, and none needs its standard streams to be open.

#include "support/shell.hpp"

#include <string>

namespace cli_inputs_test {

using namespace testing;

TEST_CASE("no command writes over a file that it reads") {
    const shell sh;
    sh.write("keep.json", "{}");
    sh.out_of("mkdir far; ln -s keep.json soft.json; ln keep.json hard.json; ln -s ../keep.json far/up.json; "
              "seedbed place --seed 1 -o level.json; seedbed sweep world --seeds 1..1 -o sweep.json; "
              "seedbed save new game --seed 1 --set world.detail=80 >/dev/null");
    const std::string fingerprint = "ls -A; cat keep.json hard.json level.json sweep.json game | cksum";
    const std::string before = sh.out_of(fingerprint);
    for (const char* line : {"world --content keep.json -o keep.json", "world --content keep.json -o far/../keep.json",
                             "world --content soft.json -o keep.json", "world --content keep.json -o far/up.json",
                             "world --content keep.json -o hard.json", "world --content - -o keep.json <keep.json",
                             "world --content /dev/stdin -o keep.json <keep.json",
                             "world --content keep.json >>keep.json", "content --content keep.json -o keep.json",
                             "sweep world --seeds 1..999999999 --content keep.json -o keep.json",
                             "find world --seeds 1..2 --failed --content keep.json -o keep.json",
                             "diff world keep.json --seeds 1..2 -o keep.json", "merge sweep.json -o sweep.json",
                             "check level.json -o level.json", "check - -o level.json <level.json",
                             "save show game >>game", "save show game --content keep.json -o keep.json",
                             "save die game --content keep.json -o keep.json", "save new fresh -o ./fresh"}) {
        sh.expect_refusal(concat("seedbed ", line), {"would write over", "which this command reads"});
    }
    CHECK(sh.out_of(fingerprint) == before);
}

TEST_CASE("no side file of a Tiled map replaces a file that the command reads") {
    const shell sh;
    sh.write("t.below.tmj", R"({"place": {"template": "temple"}})");
    sh.expect_refusal("seedbed place --seed 1 --content t.below.tmj -o t.tmj", {"t.below.tmj: would write over"});
    CHECK(sh.out_of("ls -A; cat t.below.tmj") == R"(t.below.tmj
{"place": {"template": "temple"}})");
}

TEST_CASE("a closed standard stream ends no command, and its text goes into no file") {
    const shell sh;
    CHECK(sh.run("seedbed world --set world.cells=0 2>&-").status == 2);
    CHECK(sh.run("seedbed --version >&-").status == 2);
    sh.expect_refusal("seedbed world --seed 1 >&-", {"standard output: cannot be written"});
    sh.expect_refusal("seedbed check - -o verdicts.json <&-", {"standard input", "cannot be read"});
    CHECK(sh.run("seedbed world -o map.json <&- >&- 2>&-").status == 0);
    CHECK(sh.read("map.json").starts_with(R"({"kind":"world")"));
}

} // namespace cli_inputs_test
