#include "results.hpp"

#include "png.hpp"

#include <seedbed/registry/render.hpp>

namespace cli {

fault write_result(program& top, const registry::product& made, registry::format as) {
    const result<std::string> bytes =
        as == registry::format::png ? to_png(made.picture()) : registry::render(made, as, top.out.wants_color());
    return bytes ? top.out.write(*bytes) : bytes.error();
}

} // namespace cli
