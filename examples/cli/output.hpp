#pragma once

#include "draft.hpp"

#include <seedbed/core/result.hpp>

#include <cstdio>
#include <optional>
#include <string>
#include <string_view>

namespace cli {

/// Takes the numbers of standard streams that are closed, so that no file gets one, and with it their text.
void reserve_standard_streams();

/// Writes to standard error. If that fails, there is nobody to tell.
void say(std::string_view text);

/// Standard output, or a file that appears whole or not at all. It refuses to change a file that the command reads.
class output {
public:
    /// An empty path and "-" are standard output.
    seedbed::fault open(const std::string& path);
    seedbed::fault write(std::string_view bytes);
    /// Puts the file in its place. A second call does nothing.
    seedbed::fault finish();
    /// An error if it is one of the inputs so far. Each write asks too, so call this only to refuse before long work.
    seedbed::fault check_target();

    /// The file that it ends in. Empty for standard output, a pipe or a device, which have no folder.
    std::string target() const { return draft_ ? draft_->target() : std::string(); }

    bool is_terminal() const;
    /// Whether text should be in colour: on a terminal, unless NO_COLOR or TERM says otherwise.
    bool wants_color() const;

private:
    seedbed::error cannot_write() const;

    std::FILE* file_ = stdout;
    std::string path_; ///< Empty for standard output.
    int inputs_checked_ = 0;
    bool is_finished_ = false;
    std::optional<draft> draft_;
    open_file device_; ///< A device or a pipe, which must not be replaced by a file.
};

} // namespace cli
