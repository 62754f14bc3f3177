#include <seedbed/voronoi.hpp>

int main() {
    const auto made = seedbed::voronoi::generate("78GH21J9");
    return made && made->cells.cell_count() == seedbed::voronoi::content{}.count ? 0 : 1;
}
