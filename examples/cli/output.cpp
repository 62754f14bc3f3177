#include "output.hpp"

#include <seedbed/io/unicode.hpp>
#include <seedbed/random/fresh.hpp>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <utility>

#include <sys/stat.h>
#include <unistd.h>

namespace cli {

namespace {

namespace fs = std::filesystem;

/// Those of the main output and of a file beside it.
std::array<std::atomic<const char*>, 2> drafts_to_drop{};

/// Puts `now` in the place of `before` among the drafts to drop.
void swap_draft(const char* before, const char* now) {
    for (auto& each : drafts_to_drop) {
        if (const char* expected = before; each.compare_exchange_strong(expected, now)) return;
    }
}

extern "C" void drop_draft_and_die(int signal) {
    for (const auto& each : drafts_to_drop) {
        if (const char* draft = each.load()) unlink(draft);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

std::string last_failure() { return std::generic_category().message(errno); }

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

output::~output() {
    if (file_ != nullptr && file_ != stdout) std::fclose(file_);
    if (!draft_.empty()) std::remove(draft_.c_str());
    swap_draft(draft_.c_str(), nullptr);
}

seedbed::error output::cannot_write(const std::string& cause) const {
    return seedbed::bad_input(seedbed::io::printable(name_), ": cannot be written (", cause,
                              "); check the path and the free space");
}

seedbed::fault output::open(const std::string& path) {
    // Past the limit on a file's size, a write then fails as on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    if (path.empty() || path == "-" || is_standard_output(path)) return {};
    name_ = path;
    std::error_code missing;
    const fs::file_status old = fs::status(path, missing);
    if (!fs::status_known(old)) return cannot_write(missing.message());
    // A device or a pipe must not be replaced by a file.
    if (!fs::exists(old) || fs::is_regular_file(old)) {
        target_ = behind_links(path).string();
        draft_ = fs::path(target_).replace_filename(".seedbed-" + seedbed::fresh_code()).string();
        swap_draft(nullptr, draft_.c_str());
        for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU}) {
            // One that is ignored, as under nohup, stays ignored.
            if (std::signal(signal, drop_draft_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
        }
    }
    file_ = draft_.empty() ? std::fopen(path.c_str(), "wb") : std::fopen(draft_.c_str(), "wbx");
    if (file_ == nullptr) return cannot_write(last_failure());
    if (fs::is_regular_file(old)) fs::permissions(draft_, old.permissions(), missing);
    return {};
}

seedbed::fault output::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) return cannot_write(last_failure());
    return {};
}

seedbed::fault output::finish() {
    if ((file_ == stdout ? std::fflush(file_) : std::fclose(std::exchange(file_, nullptr))) != 0)
        return cannot_write(last_failure());
    if (draft_.empty()) return {};
    std::error_code wrong;
    fs::rename(draft_, target_, wrong);
    if (wrong) return cannot_write(wrong.message());
    swap_draft(draft_.c_str(), nullptr);
    draft_.clear();
    return {};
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
