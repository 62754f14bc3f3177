// A type keeps its identity across a shared library. tests/pipeline/check builds this as the library, with PLUGIN,
// and as the program that uses it.

#include <seedbed/pipeline.hpp>

namespace pipeline_plugin {

struct map {
    int size = 0;
};

[[gnu::visibility("default")]] seedbed::pipeline<map> stages();

#ifdef PLUGIN
seedbed::pipeline<map> stages() {
    return seedbed::pipeline<map>{}
        .then("a", [](map, seedbed::seed) { return map{1}; })
        .then("b", [](map made, seedbed::seed) { return made; });
}
#endif

} // namespace pipeline_plugin

#ifndef PLUGIN
int main() {
    using pipeline_plugin::map;
    const auto edited =
        pipeline_plugin::stages().replace("b", [](map made, seedbed::seed) { return map{made.size + 1}; });
    const auto mistaken = pipeline_plugin::stages().replace("b", [](int size, seedbed::seed) { return size; });
    int seen = 0;
    const auto note = [&](const seedbed::stage_event& event) { seen += event.output<map>() != nullptr ? 1 : 0; };
    return edited && !mistaken && edited->run({}, 1, {.observe = note})->size == 2 && seen == 2 ? 0 : 1;
}
#endif
