// The library after the macros that engines and system headers define. This is built without exceptions and RTTI.

// The standard library comes first, as it does in an engine: its own headers do not survive `min` and `max`.
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <charconv>
#include <cmath>
#include <deque>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <string>
#include <variant>
#include <vector>

// Each use is a syntax error, wherever it stands.
#define CLASH ) an engine defines this name (
#define check(...) CLASH
#define verify(...) CLASH
#define ensure(...) CLASH
#define require(...) CLASH
#define TEXT(...) CLASH
#define min(...) CLASH
#define max(...) CLASH
#define PI CLASH
#define EPSILON CLASH
#define near CLASH
#define far CLASH
#define small CLASH
#define ERROR CLASH
#define OPTIONAL CLASH
#define INFINITE CLASH
#define None CLASH
#define Status CLASH
#define Success CLASH
#define RED CLASH
#define GOLD CLASH

#include <seedbed/seedbed.hpp>

int main() { return seedbed::dungeon::generate("78GH21J9") ? 0 : 1; }
