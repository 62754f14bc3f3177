#include "output.hpp"

#include <seedbed/random/fresh.hpp>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include <sys/stat.h>
#include <unistd.h>

namespace cli {

namespace {

namespace fs = std::filesystem;

/// As "/dev/stdout" is. To replace the file behind it would lose what the shell has put there.
bool is_standard_output(const std::string& path) {
    struct stat named{};
    struct stat own{};
    return stat(path.c_str(), &named) == 0 && fstat(STDOUT_FILENO, &own) == 0 && named.st_dev == own.st_dev &&
           named.st_ino == own.st_ino;
}

/// Where links lead, also if nothing is there yet. They must not form a loop.
fs::path behind_links(fs::path path) {
    for (std::error_code no_link;;) {
        const fs::path next = fs::read_symlink(path, no_link);
        if (no_link) return path;
        path = path.parent_path() / next;
    }
}

} // namespace

seedbed::error output::cannot_write() const {
    return file_trouble(name_, "written", "check the path and the free space");
}

seedbed::fault output::open(const std::string& path) {
    // Past the limit on a file's size, a write then fails as on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    if (path.empty() || path == "-" || is_standard_output(path)) return {};
    name_ = path;
    struct stat old{};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (!exists && errno != ENOENT) return cannot_write();
    if (exists && !S_ISREG(old.st_mode)) {
        device_.reset(std::fopen(path.c_str(), "wb"));
        file_ = device_.get();
    } else {
        file_ = draft_.emplace(behind_links(path).string(), seedbed::fresh_code()).file();
    }
    return file_ != nullptr ? seedbed::fault{} : cannot_write();
}

seedbed::fault output::write(std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), file_) == bytes.size() ? seedbed::fault{} : cannot_write();
}

seedbed::fault output::finish() {
    return (draft_ ? draft_->put_in_place() : std::fflush(file_) == 0) ? seedbed::fault{} : cannot_write();
}

bool output::is_terminal() const { return isatty(fileno(file_)) != 0; }

bool output::wants_color() const {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::string_view(value == nullptr ? "" : value);
    };
    return is_terminal() && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

} // namespace cli
