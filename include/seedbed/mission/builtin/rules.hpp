#pragma once

#include <seedbed/core/rows.hpp>

// The built-in cycles. The major loop runs from the start along the rooms labeled "out" to the goal, and on along
// those labeled "back" to the start. A rule that places a key leaves its room in $key for the rule that locks.

namespace seedbed::mission::builtin {

// clang-format off
inline constexpr text_row pattern_rows[] = {
    {"two alternative paths", "", "even_arcs haunt_out* trap_back* ending"},
    {"two keys",              "", "even_arcs key_out key_back lock_goal_twice"},
    {"hidden shortcut",       "", "long_way hide_return ending"},
    {"dangerous route",       "", "short_way infest_out* calm_back* ending"},
    {"foreshadowing loop",    "", "long_way show_goal key_out lock_last_step"},
    {"lock-and-key cycle",    "", "even_arcs key_for_goal goal_by_start one_way_home"},
    {"blocked retreat",       "", "even_arcs collapse key_back lock_home"},
    {"monster patrol",        "", "even_arcs patrol_ring* ending"},
    {"altered return",        "", "even_arcs great_lever gate_home haunt_back*"},
    {"false goal",            "", "even_arcs decoy true_goal one_way_home"},
    {"simple lock and key",   "", "long_way key_out lock_last_step one_way_home"},
    {"gambit",                "", "even_arcs commit haunt_back* jackpot ending"},
};

inline constexpr text_row recipe_rows[] = {
    {"ring",            "", "square grow*$growth-1..$growth? bend*1..$side-2? enter"},
    {"even_arcs",       "", "ring advance*$half"},
    {"long_way",        "", "ring advance*"},
    {"short_way",       "", "ring advance*2?"},

    {"sealed goal",     "group ending; weight 3", "key_out lock_goal"},
    {"open goal",       "group ending; weight 2", ""},

    {"side passage",    "group minor; weight 2", "detour lengthen*0..1? plain_detour"},
    {"secret shortcut", "group minor; weight 2", "detour lengthen*0..1? secret_detour"},
    {"lever shortcut",  "group minor; weight 2", "detour lengthen*0..1? lever_detour"},
    {"one-way loop",    "group minor; weight 2", "detour lengthen*0..1? valve_detour"},
    {"patrol loop",     "group minor", "detour patrol_detour"},
    {"ambush loop",     "group minor; weight 2", "detour ambush_detour"},
    {"vault loop",      "group minor; weight 2", "spare_key detour vault_detour"},

    {"vault",           "group dead_end; weight 3", "spare_key lock_vault"},
    {"finish",          "", "peek*0..$side-3?"},
};

inline constexpr text_row rule_rows[] = {
    // The ring, and the goal's way along it.
    {"square",          "",
     "a:void -gap- b:void -gap- c:void -gap- d:void -gap- a => "
     "a:back -path> b:back -path> c:back -path> d:back -path> a, $half = 1"},
    {"grow",            "",
     "a:back -path> b:back -gap- d:void -gap- c:void -gap- a => "
     "a -gap- b, a -path> c:back -path> d:back -path> b, $half += 1"},
    {"bend",            "",
     "a:back -path> b:back -path> c:back -gap- d:void -gap- a => "
     "a -gap- b:void -gap- c, a -path> d:back -path> c"},
    {"enter",           "", "s:back -path> g:back => s:start, g:goal, s.danger = 0"},
    {"advance",         "", "g:goal -path> n:back -path> m:back => g:out, n:goal"},

    // Keys.
    {"key_off_out",     "group key_out; weight 8",
     "a:out -gap- k:void => a -path> k:key, k.danger = 2, $key = k.id, $keys += 1"},
    {"key_on_out",      "group key_out", "k:out => k:key, k.danger = 2, $key = k.id, $keys += 1"},
    {"key_off_back",    "group key_back; weight 2",
     "a:back -gap- k:void => a -path> k:key, $other = $key, $key = k.id, $keys += 1"},
    {"key_on_back",     "group key_back", "k:back => k:key, $other = $key, $key = k.id, $keys += 1"},
    {"key_for_goal",    "", "g:goal => g:key, g.danger = 2, $key = g.id, $keys += 1"},
    {"spare_key",       "", "k:out/back/room, k.behind == 0, $keys < $max_keys => k:key, $key = k.id, $keys += 1"},

    // Locks and one-way doors on the major cycle.
    {"lock_goal",       "", "g:goal -gap- v:void => g:hall -e:lock> v:goal, e.key = $key"},
    {"lock_goal_twice", "", "g:goal -gap- v:void => g:hall -e:lock> v:goal, e.key = $key, e.second_key = $other"},
    {"lock_last_step",  "", "a -e:path> g:goal => a -e:lock> g, e.key = $key"},
    {"lock_home",       "", "b -e:path> s:start => b -e:lock> s, e.key = $key"},
    {"gate_home",       "", "b -e:path> s:start => b -e:gate> s, e.key = $key"},
    {"one_way_home",    "", "b -path> s:start => b -valve> s"},
    {"goal_by_start",   "", "s:start -path> a:out -gap- v:void => a:hall -e:lock> v:goal, e.key = $key"},
    {"collapse",        "", "a -path> g:goal => a -valve> g"},
    {"commit",          "", "b -path> s:start => s -valve> b"},

    // What is particular to one pattern.
    {"hide_return",     "",
     "g:goal -path> b:back -path> s:start => g -secret> b:reward <secret- s, b.behind = 1, b.prize = 1"},
    {"show_goal",       "",
     "g:goal -path> b:back -e:path> s:start => "
     "g:out, b:goal -e:gate> s, e.key = b.id, e.sight = 1, $keys += 1"},
    {"great_lever",     "",
     "a -e:path> k:out -f:path> g:goal => "
     "a -e:gate> k:key -f:gate> g, e.key = k.id, e.shuts = 1, f.key = k.id, $key = k.id, $keys += 1"},
    {"decoy",           "",
     "g:goal -path> b:back => g:decoy -valve> b, g.danger = 3, g.traps = 2, $key = g.id, $keys += 1"},
    {"true_goal",       "", "a:back -gap- v:void => a:hall -e:lock> v:goal, e.key = $key"},
    {"jackpot",         "", "b:back => b:reward, b.prize = 3, b.danger = 3, b.traps = 2"},
    {"patrol_ring",     "", "a:out/goal/back -e:path> b:out/goal/back, e.patrol == 0 => e.patrol = 1"},
    {"haunt_out",       "", "a:out, a.danger < 2 => a.danger = 2"},
    {"infest_out",      "", "a:out, a.danger < 3 => a.danger = 3, a.traps = 2"},
    {"haunt_back",      "", "a:back, a.danger < 2 => a.danger = 2"},
    {"trap_back",       "", "a:back, a.traps == 0 => a.traps = 3, a.danger = 0"},
    {"calm_back",       "", "a:back, a.danger > 0 => a.danger = 0"},

    // A minor cycle is a detour from a to b, which an open path joins. Whatever it then puts on that path, the hero
    // can still get from either room to the other, so it neither breaks nor bypasses the cycle that it hangs on.
    {"detour",          "",
     "a -path- b -gap- t:void -gap- h:void -gap- a => "
     "a -path> h:head -path> t:tail -path> b, h.behind = a.behind, t.behind = a.behind"},
    {"lengthen",        "",
     "h:head -path> t:tail -gap- d:void -gap- c:void -gap- h => "
     "h -gap- t, h -path> c:room -path> d:room -path> t, c.behind = h.behind, d.behind = h.behind"},
    {"plain_detour",    "", "h:head, t:tail => h:room, t:room"},
    {"secret_detour",   "",
     "a -path> h:head, t:tail -path> b -e:path- a, e.patrol == 0 => a -secret> b, h:room, t:room"},
    {"valve_detour",    "",
     "a -path> h:head, t:tail -path> b -e:path- a, e.patrol == 0 => a -valve> b, h:room, t:room"},
    {"lever_detour",    "",
     "a -path> h:head, t:tail -path> b -e:path- a, e.patrol == 0, $keys < $max_keys => "
     "a -e:gate> b, h:room, t:key, e.key = t.id, $keys += 1"},
    {"patrol_detour",   "", "h:head -e:path> t:tail => h:room, t:reward, t.prize = 1, e.patrol = 1"},
    {"ambush_detour",   "",
     "a -path> h:head -path> t:tail => a -valve> h:room, t:reward, h.danger = 3, t.prize = 2"},
    {"vault_detour",    "",
     "a -e:path> h:head -path> t:tail -path> b => a -e:lock> h:room, t:reward -valve> b, "
     "e.key = $key, e.optional = 1, h.behind = 1, t.behind = 1, h.danger = 2, t.prize = 3"},
    {"hidden nook",     "group minor",
     "a -path- m -path- b -gap- c:void -gap- a => "
     "a -secret> c:reward -valve> b, c.behind = 1, c.prize = 2, c.danger = 0"},
    {"corner room",     "group minor",
     "a -path- m -path- b -gap- c:void -gap- a => a -path> c:room -path> b, c.behind = a.behind"},

    // Dead ends.
    {"nook",            "group dead_end; weight 3",
     "a:out/back/room/hall/key/start -gap- v:void => "
     "(2) a -path> v:reward, v.prize = 1, v.behind = a.behind | "
     "a -path> v:reward, v.prize = 2, v.danger = 2, v.traps = 1, v.behind = a.behind"},
    {"spur",            "group dead_end; weight 3",
     "a:out/back/room/hall/key -gap- m:void -gap- v:void => "
     "a -path> m:room -path> v:reward, v.prize = 2, v.danger = 2, m.behind = a.behind, v.behind = a.behind"},
    {"cache",           "group dead_end; weight 2",
     "a:out/back/room/hall/key/reward -gap- v:void => "
     "a -secret> v:reward, v.prize = 2, v.danger = 0, v.behind = 1"},
    {"lock_vault",      "",
     "a:out/back/room/hall/start -gap- v:void => "
     "a -e:lock> v:reward, e.key = $key, e.optional = 1, v.prize = 3, v.behind = 1"},
    {"peek",            "", "a:out/back/room/hall/start -gap- v:reward/goal, not v -window- _ => a -window> v"},
};
// clang-format on

} // namespace seedbed::mission::builtin
