#pragma once

#include <seedbed/core/rows.hpp>

// A mission is a chain of regions. Each is a loop from its entry, along the rooms labeled "out", to the room labeled
// "last", and so back to the entry. The loop ends in a key and a shortcut home, and the key opens the barrier to the
// next region. Once that is there, the old rooms become "room", and the old entry "hall".

namespace seedbed::metroidvania::builtin {

// clang-format off
inline constexpr text_row pattern_rows[] = {
    {"onward",       "min_cells 12",           "opening step_on step_on*0..$side-4? later*$growth-7? ending"},
    {"backtracking", "min_cells 20; weight 2", "opening step_on step_back later*$growth-7? ending"},
    {"hub",          "min_cells 24",           "opening step_on step_home later*$growth-7? ending"},
};

inline constexpr text_row recipe_rows[] = {
    {"loop",          "", "grow*0..$side-3? bend*0..$side-4? shortcut"},
    {"opening",       "", "begin loop"},
    {"region",        "", "retire* retire_entry* square loop link_back? save vault?"},
    {"step_on",       "group later; weight 2", "barrier_ahead region"},
    {"step_back",     "group later", "barrier_behind region"},
    {"step_home",     "", "barrier_home region"},
    {"ending",        "", "last_barrier retire* retire_entry* vault?"},
    {"side passage",  "group minor; weight 3", "detour lengthen*0..$side-5? plain_detour"},
    {"treasure loop", "group minor", "detour lengthen*0..$side-5? rich_detour"},
};

inline constexpr text_row rule_rows[] = {
    // A region's loop.
    {"begin",          "",
     "s:void -gap- b:void -gap- c:void -gap- d:void -gap- s => "
     "s:start -path> b:out -path> c:out -path> d:last -path> s, s.danger = 0"},
    {"square",         "",
     "e:gateway -gap- b:void -gap- c:void -gap- d:void -gap- e => "
     "e:entry -path> b:out -path> c:out -path> d:last -path> e"},
    {"grow",           "",
     "a:out -path> b:out/last -gap- d:void -gap- c:void -gap- a => a -gap- b, a -path> c:out -path> d:out -path> b"},
    {"bend",           "",
     "a:out -path> b:out -path> c:out -gap- d:void -gap- a => a -gap- b:void -gap- c, a -path> d:out -path> c"},
    {"retire",         "", "a:out => a:room"},
    {"retire_entry",   "", "a:entry => a:hall"},

    // Its key, and the way home.
    {"lever home",     "group shortcut; weight 2",
     "k:out -path> l:last -e:path> h, $keys < $max_keys => "
     "k:key, h -e:gate> l:lever, e.key = l.id, k.danger = 2, $other = $key, $key = k.id, $keys += 2"},
    {"key home",       "group shortcut; weight 3",
     "k:last -e:path> h => h -e:lock> k:key, e.key = k.id, k.danger = 2, $other = $key, $key = k.id, $keys += 1"},
    {"drop home",      "group shortcut; weight 2",
     "k:last -path> h => k:key -valve> h, k.danger = 2, $other = $key, $key = k.id, $keys += 1"},

    // The barrier to the next region, where there is space for its loop. The hero passes it on the way to the key.
    {"at the entry",   "group barrier_ahead; weight 2",
     "a:entry/start -e:gap- v:void -gap- b:void -gap- c:void -gap- d:void -gap- v, $keys < $max_keys => "
     "a -e:lock> v:gateway, e.key = $key"},
    {"on the loop",    "group barrier_ahead",
     "a:out -e:gap- v:void -gap- b:void -gap- c:void -gap- d:void -gap- v, $keys < $max_keys => "
     "a -e:lock> v:gateway, e.key = $key"},
    {"barrier_behind", "",
     "a:room/hall/start -e:gap- v:void -gap- b:void -gap- c:void -gap- d:void -gap- v, $keys < $max_keys => "
     "a -e:lock> v:gateway, e.key = $key"},
    {"barrier_home",   "",
     "a:start/hall -e:gap- v:void -gap- b:void -gap- c:void -gap- d:void -gap- v => "
     "a -e:lock> v:gateway, e.key = $key"},
    {"long approach",  "group last_barrier; weight 1000",
     "a:out/entry/room/hall/start -e:gap- v:void -gap- m:void -gap- g:void => "
     "a -e:lock> v:save -path> m:back -path> g:goal, e.key = $key, v.danger = 0, g.danger = 3, $other = $key"},
    {"short approach", "group last_barrier; weight 30",
     "a:out/entry/room/hall/start -e:gap- v:void -gap- g:void => "
     "a -e:lock> v:save -path> g:goal, e.key = $key, v.danger = 0, g.danger = 3, $other = $key"},
    {"no approach",    "group last_barrier",
     "a:out/entry/room/hall/start -e:gap- g:void => a -e:lock> g:goal, e.key = $key, g.danger = 3, $other = $key"},

    // What a region may have besides: a way back to an earlier one, a save room, and treasure in an earlier one.
    {"lever back",     "group link_back",
     "t:out -e:gap- o:room/hall/start, $keys < $max_keys => o -e:gate> t:lever, e.key = t.id, $keys += 1"},
    {"drop back",      "group link_back", "t:out -gap- o:room/hall/start => t -valve> o"},
    {"save aside",     "group save", "a:out/entry -gap- v:void => a -path> v:save, v.danger = 0"},
    {"save on the way", "group save; weight 2", "v:out => v:save, v.danger = 0"},
    {"save at the entry", "group save; weight 0.1", "v:entry => v:save, v.danger = 0"},
    {"vault",          "",
     "a:room/hall/start -e:gap- v:void => "
     "a -e:lock> v:reward, e.key = $other, e.optional = 1, v.prize = 3, v.behind = 1"},

    // Minor cycles and dead ends stay within their region.
    {"detour",         "",
     "a:room/hall/start -path- b:room/hall -gap- t:void -gap- h:void -gap- a => a -path> h:head -path> t:tail -path> b"},
    {"lengthen",       "",
     "h:head -path> t:tail -gap- d:void -gap- c:void -gap- h => h -gap- t, h -path> c:room -path> d:room -path> t"},
    {"plain_detour",   "", "h:head, t:tail => h:room, t:room"},
    {"rich_detour",    "", "h:head, t:tail => h:room, t:reward, t.prize = 1"},
    {"nook",           "group dead_end",
     "a:room/hall/start/lever/key/save -gap- v:void => a -path> v:reward, v.prize = 1"},
    {"deeper nook",    "group dead_end; weight 0.3",
     "a:reward -gap- v:void => a:room -path> v:reward, v.prize = a.prize, a.prize = 0, v.behind = a.behind"},
    {"spur",           "group dead_end; weight 3",
     "a:room/hall/start/lever/key -gap- m:void -gap- v:void => a -path> m:room -path> v:reward, v.prize = 2, v.danger = 2"},
};
// clang-format on

} // namespace seedbed::metroidvania::builtin
