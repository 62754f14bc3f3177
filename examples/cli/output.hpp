#pragma once

#include "draft.hpp"

#include <seedbed/core/result.hpp>

#include <cstdio>
#include <optional>
#include <string>
#include <string_view>

namespace cli {

/// Standard output, or a file that appears whole or not at all.
class output {
public:
    /// An empty path and "-" are standard output.
    seedbed::fault open(const std::string& path);
    seedbed::fault write(std::string_view bytes);
    /// Puts the file in its place.
    seedbed::fault finish();

    /// The file that it ends in. Empty for standard output, a pipe or a device, which have no folder.
    std::string target() const { return draft_ ? draft_->target() : std::string(); }

    bool is_terminal() const;
    /// Whether text should be in colour: on a terminal, unless NO_COLOR or TERM says otherwise.
    bool wants_color() const;

private:
    seedbed::error cannot_write() const;

    std::FILE* file_ = stdout;
    std::string name_ = "standard output";
    std::optional<draft> draft_;
    open_file device_; ///< A device or a pipe, which must not be replaced by a file.
};

} // namespace cli
