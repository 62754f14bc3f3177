#include <seedbed/dungeon.hpp>

int main() { return seedbed::dungeon::generate("78GH21J9") ? 0 : 1; }
