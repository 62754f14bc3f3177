# shellcheck shell=bash
# What the tests of the manual share. A script that sources it ends with `((failures == 0))`.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck disable=SC2034 # for the scripts that source this
pages=("$root/README.md" "$root"/docs/*.md)
failures=0

fail() {
    echo "$1"
    failures=$((failures + 1))
}

# each_block PAGE FUNCTION: calls FUNCTION FENCE TEXT for each fenced block, and counts those for which it fails.
each_block() {
    local line fence='' block='' number=0 start=0
    while IFS= read -r line; do
        number=$((number + 1))
        if [[ $line != '```'* ]]; then
            block+=$line$'\n'
        elif ((start == 0)); then
            fence=${line#'```'} block='' start=$number
        else
            "$2" "$fence" "$block" || fail "$1:$start: this block failed"
            start=0
        fi
    done <"$1"
    ((start == 0)) || fail "$1:$start: this block has no end"
}
