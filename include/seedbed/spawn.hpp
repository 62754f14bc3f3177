#pragma once

// Enemies bought from a budget of points: in waves, in real time, and on a level's markers.

#include <seedbed/spawn/bestiary.hpp>
#include <seedbed/spawn/catalog.hpp>
#include <seedbed/spawn/enemy.hpp>
#include <seedbed/spawn/placer.hpp>
#include <seedbed/spawn/populate.hpp>
