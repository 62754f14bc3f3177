#pragma once

#include <seedbed/core/result.hpp>

#include <cstdio>
#include <string>
#include <string_view>

namespace cli {

/// Standard output, or a file that appears whole or not at all.
class output {
public:
    output() = default;
    output(const output&) = delete;
    output& operator=(const output&) = delete;
    /// Drops a file that was not finished.
    ~output();

    /// An empty path and "-" are standard output.
    seedbed::fault open(const std::string& path);
    seedbed::fault write(std::string_view bytes);
    /// Puts the file in its place.
    seedbed::fault finish();

    /// The file that it ends in. Empty for standard output, a pipe or a device, which have no folder.
    const std::string& target() const { return target_; }

    bool is_terminal() const;
    /// Whether text should be in colour: on a terminal, unless NO_COLOR or TERM says otherwise.
    bool wants_color() const;

private:
    seedbed::error cannot_write(const std::string& cause) const;

    std::FILE* file_ = stdout;
    std::string name_ = "standard output";
    std::string target_;
    std::string draft_; ///< Where the file grows, beside its target.
};

} // namespace cli
