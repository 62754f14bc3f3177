#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/geometry/diagram.hpp>
#include <seedbed/voronoi/map.hpp>

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace seedbed::draw {

/// The fills of a diagram's cells.
inline constexpr std::array<color, 8> cell_colors{rgb(0xf2cc8f), rgb(0x9cc5a1), rgb(0xe9a48a), rgb(0x93b8d6),
                                                  rgb(0xf4e9c6), rgb(0xc3aed0), rgb(0xc8d59a), rgb(0x86c2c0)};

/// For each cell an index into `cell_colors`: the first, from its own number on, that no earlier neighbor has.
std::vector<std::uint8_t> color_cells(const geometry::diagram& cells);

/// The cells and their sites. A side that is under a twentieth of the other is stretched to that.
picture voronoi_picture(const voronoi::map& made, std::string_view seed_text);

/// Points in their box, over faint outlines of the cells that they would give, which show how even they are.
picture sites_picture(const voronoi::sites& given, std::string_view seed_text);

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/voronoi_impl.hpp>
#endif
