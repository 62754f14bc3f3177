#include "command.hpp"
#include "generators.hpp"

int main(int argc, char** argv) { return cli::run(argc, argv, cli::generators()); }
