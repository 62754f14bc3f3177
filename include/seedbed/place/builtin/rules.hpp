#pragma once

#include <seedbed/core/rows.hpp>

// The built-in plans. A way grows from its "head" toward the gate. A rule that places a key leaves its node in $key
// for the rule that locks. Every key lies before its lock, and every one-way door on a cycle.

namespace seedbed::place::builtin {

// clang-format off
inline constexpr text_row variations[] = {
    {"plain",          "weight 3"},
    {"isolated",       "recipe isolate; faces_away"},
    {"escape route",   "recipe escape"},
    {"vault shortcut", "recipe shortcut"},
};

inline constexpr text_row recipes[] = {
    {"approach",   "", "set_out onward* open_gate"},
    {"routes",     "", "own_gate? own_gate? own_gate? side_road* side_trail*"},
    {"own_gate",   "", "is_thoroughfare arrive inward* open_arch"},
    {"side_road",  "", "is_thoroughfare arrive toward_road* join_road"},
    {"side_trail", "", "stray_in trail_on* trail_end"},
    {"finish",     "", "vault? patrol? rare_secret? nook*1..3? patrol? hazard*1..3? fade*"},

    {"escape",     "", "back_way as_exit"},
    {"shortcut",   "", "vault_way as_secret cover_tracks?"},
    {"rare_secret", "", "toss heads back_way as_secret cover_tracks?"},

    {"back trail",  "group back_way; weight 4",  "back_wild trail_on* trail_end"},
    {"vault trail", "group vault_way; weight 4", "vault_wild trail_on* trail_end"},

    {"open gate",          "group pattern",           ""},
    {"key in the wilds",   "group pattern; weight 3", "far_key lock_gate"},
    {"lock-and-key cycle", "group pattern; weight 3", "key_loop lock_gate"},
    {"two keys",           "group pattern; weight 2", "far_key lock_gate yard_key lock_heart"},
    {"twin seals",         "group pattern",           "far_key far_key lock_heart_twice"},
    {"key to the heart",   "group pattern; weight 2", "far_key lock_heart"},
    {"side door",          "group pattern; weight 2", "back_way as_postern yard_key bar_gate"},
    {"blocked retreat",    "group pattern",           "back_way as_exit shut_behind"},

    {"locked vault", "group vault; weight 3", "any_key lock_vault"},
    {"lever vault",  "group vault",           "any_key bar_vault"},
    {"key afield",   "group any_key; weight 2", "far_key"},
    {"key at hand",  "group any_key",           "yard_key"},
};

inline constexpr text_row rules[] = {
    // Roads.
    {"set_out",     "", "s:wild, s.entry == 1 => s:head"},
    {"onward",      "", "h:head -gap/river- n:wild, n.to_gate < h.to_gate => h:road -road> n:head"},
    {"open_gate",   "", "h:head -e:wall- y:yard, h.to_gate == 0 => h:road -e:arch> y, e.main = 1"},
    {"arrive",      "", "a:wild/trail, a.entry == 2 => a:head"},
    {"toward_road", "", "h:head -gap/river/trail- n:wild/trail, n.to_gate < h.to_gate, not h -gap- :road => "
                        "h:road -road> n:head"},
    {"join_road",   "", "h:head -gap/river/trail- n:road => h:road -road> n"},
    {"stray_in",    "", "a:wild, a.entry == 2 => a:head"},
    {"is_thoroughfare", "", "y:yard, $through == 1, $faded == 0 => y:yard"},
    {"inward",      "", "h:head -gap/trail- n:wild/trail, n.to_wall < h.to_wall => h:road -road> n:head"},
    {"open_arch",   "", "h:head -wall- y:yard => h:road -arch> y, $open += 1"},
    {"isolate",     "", "y:yard => $faded = 1"},
    {"fade",        "", "a -road/trail> b, $faded == 1 => a -track> b"},

    // A second entrance is a "back" edge until a rule says what it is.
    {"back_wild",   "",                "h:wild -wall- y:yard => h:head -back> y"},
    {"back door",   "group back_way",  "a:road/trail -wall- y:yard => a -back> y"},
    {"vault_wild",  "",                "h:wild -wall- v:vault => h:head -back> v"},
    {"vault door",  "group vault_way", "a:road/trail -wall- v:vault => a -back> v"},
    {"trail_on",    "", "h:head -gap/river- n:wild, n.to_gate < h.to_gate, not h -gap- :road => h:trail -trail> n:head"},
    {"trail_end",   "", "h:head -gap/river- n:road/trail => h:trail -trail> n"},
    {"as_secret",   "", "a -back> b => a -secret> b"},
    {"cover_tracks", "", "a:trail -secret> b, a -trail> c, a.entry == 0 => a -track> c"},
    {"as_exit",     "", "a -back> b => a <valve- b"},
    {"as_postern",  "", "a -back> b => a -door> b, a.traps = 1"},
    {"toss",        "", "y:yard => $coin = 1 | $coin = 0"},
    {"heads",       "", "y:yard, $coin == 1 => $coin = 0"},

    // Keys and locks.
    {"key down a trail", "group far_key; weight 6",
     "a:road/trail -gap- m:wild -gap- k:wild => a -trail> m:trail -trail> k:glade, k.holds = 1, k.danger = 2, "
     "$other = $key, $key = k.id"},
    {"key off the road", "group far_key; weight 3",
     "a:road/trail -gap- k:wild => a -trail> k:glade, k.holds = 1, k.danger = 2, $other = $key, $key = k.id"},
    {"key_loop",    "", "a:road -road- b:road -gap- k:wild -gap- c:wild -gap- a => "
                        "b -trail> k:trail -trail> c:trail -trail> a, k.holds = 1, k.danger = 2, $key = k.id"},
    {"yard_key",    "", "y:yard, y.holds == 0 => y.holds = 1, $key = y.id"},
    {"lock_gate",   "", "a -e:arch> y, e.main == 1, $open == 0 => a -e:lock> y, e.key = $key"},
    {"bar_gate",    "", "a -e:arch> y, e.main == 1, $open == 0 => a -e:gate> y, e.key = $key"},
    {"shut_behind", "", "a -e:arch> y, e.main == 1, $open == 0 => a -e:valve> y"},
    {"lock_heart",  "", "y -e:door> h:heart => y -e:lock> h, e.key = $key"},
    {"lock_heart_twice", "", "y -e:door> h:heart => y -e:lock> h, e.key = $key, e.second_key = $other"},
    {"lock_vault",  "", "y:yard -e:door> v:vault => y -e:lock> v, e.key = $key"},
    {"bar_vault",   "", "y:yard -e:door> v:vault => y -e:gate> v, e.key = $key"},
    {"hidden vault", "group vault", "y:yard -door> v:vault, not v -secret- _ => y -secret> v"},

    // A patrol walks only where there is a way round it, or where the hero need not go.
    {"road patrol", "group patrol; weight 6",
     "a:road -e:road- b:road -gap- d:wild -gap- c:wild -gap- a, e.patrol == 0 => "
     "a -trail> c:trail -trail> d:trail -trail> b, e.patrol = 1, c.traps = 1"},
    {"trail patrol", "group patrol",
     "a:road/trail -e:gap- v:wild => a -e:trail> v:glade, e.patrol = 1, v.prize = 2"},
    {"nook",        "", "a:road/trail -gap- v:wild, not v -gap- :glade => "
                        "(2) a -trail> v:glade, v.prize = 1 | a -track> v:glade, v.prize = 2, v.danger = 2"},
    {"hazard",      "", "a:trail/road, a.entry == 0, a.to_gate > 0, a.traps == 0 => a.traps = 1"},
};
// clang-format on

} // namespace seedbed::place::builtin
