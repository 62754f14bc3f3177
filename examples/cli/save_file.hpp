#pragma once

#include <seedbed/core/result.hpp>

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace cli {

/// An open file, which is closed with this.
class descriptor {
public:
    explicit descriptor(int number = -1) : number_(number) {}
    descriptor(descriptor&& other) noexcept;
    descriptor& operator=(descriptor&& other) noexcept;
    ~descriptor();

    int number() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

private:
    int number_;
};

/// A save on disk. A kill, a power cut or a full disk at any moment leaves the old bytes or the new.
class save_file {
public:
    /// Runs once the new bytes are on the disk, and before they take the name. Its fault leaves the save as it was. A
    /// command prints its output here, so that it fails only if it has changed nothing.
    using last_step = std::function<seedbed::fault()>;

    /// Writes a file that must not exist yet.
    static seedbed::fault create(const std::string& path, std::string_view bytes, const last_step& report);

    /// Opens a file. With `to_change`, waits for any other command that changes it, and holds off the next.
    static seedbed::result<save_file> open(const std::string& path, bool to_change);

    /// Refuses a file of over `most` bytes unread.
    seedbed::result<std::string> read(std::size_t most) const;

    /// Call it once. The file keeps its permissions, and a symbolic link to it stays one.
    seedbed::fault replace(std::string_view bytes, const last_step& report) const;

private:
    std::string name_;   ///< As it was typed.
    std::string target_; ///< With its links followed.
    descriptor file_;
};

} // namespace cli
