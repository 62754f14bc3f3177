// Reading takes nlohmann_json, and writing a double takes fmt's compiled library.

#include <seedbed/io/json_reader.hpp>
#include <seedbed/io/json_writer.hpp>

int main() {
    const auto read = seedbed::io::parse_json(seedbed::io::json_source::text("2.50"));
    return read && seedbed::io::json_writer{}.value(read->number).take() == "2.5" ? 0 : 1;
}
