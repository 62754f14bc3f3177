#pragma once

// Pictures side by side: the seeds of a range, or the stages of a run.

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/draw/picture.hpp>

#include <string>
#include <vector>

namespace seedbed::draw {

/// Paints one picture into another, cut off at its own edges.
void paste(picture& out, const picture& part, xy corner, double scale = 1);

/// One place on a contact sheet.
struct frame {
    std::string heading{};
    picture shown{};                ///< It may be empty.
    vector_of<std::string> notes{}; ///< Paragraphs under it.
};

struct sheet_options {
    std::string title{};
    double frame_size = 560; ///< The most pixels on a side of a picture that takes one column.
    bool one_scale = true;   ///< Whether all are scaled alike, so that sizes compare, or each to fill its frame.
};

/// Frames in rows, on a page that is somewhat wider than high.
picture contact_sheet(const std::vector<frame>& frames, const sheet_options& options = {});

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/contact_sheet_impl.hpp>
#endif
