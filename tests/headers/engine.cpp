// The library after the macros that engines and system headers define. This is built without exceptions and RTTI,
// after the real X11 headers by CMake, and after the real windows.h by tests/headers/check.

#ifdef WITH_X11
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xresource.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>
#endif

// The standard library comes next, as it does in an engine: its own headers do not survive `min` and `max`.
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

#ifdef POSE_AS_MSVC
#undef __GNUC__
#undef __clang__
#define _MSC_VER 1940
#endif

// Those that the real headers may have defined.
#undef TEXT
#undef min
#undef max
#undef near
#undef far
#undef small
#undef ERROR
#undef OPTIONAL
#undef INFINITE
#undef None
#undef Status
#undef Success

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

#include "shape.hpp"

#ifdef POSE_AS_MSVC
static_assert(SEEDBED_MSVC && !SEEDBED_INT128 && !SEEDBED_X86_KERNELS);
#endif

int main() { return seedbed::dungeon::generate("78GH21J9") ? 0 : 1; }
