#pragma once

#include <seedbed/core/rows.hpp>
#include <seedbed/waves/content.hpp>

namespace seedbed::waves {

SEEDBED_FUNC vector_of<spawn::enemy> builtin_enemies() {
    constexpr text_row rows[] = {
        {"Scout", "cost 1"},          {"Cloaking Scout", "cost 3"}, {"Light Gunship", "cost 10"},
        {"Heavy Gunship", "cost 20"}, {"Mothership", "cost 50"},
    };
    return read_rows<spawn::enemy>(rows);
}

} // namespace seedbed::waves
