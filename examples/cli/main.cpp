#include "command.hpp"

#include <seedbed/registry/table.hpp>

int main(int argc, char** argv) { return cli::run(argc, argv, seedbed::registry::generators()); }
