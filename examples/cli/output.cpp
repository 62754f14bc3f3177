#include "output.hpp"

#include "inputs.hpp"

#include <seedbed/random/fresh.hpp>

#include <cerrno>
#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace cli {

void reserve_standard_streams() {
    // A folder can be neither read nor written, so the stream fails as it did while it was closed.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/", O_RDONLY);
    }
}

void say(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

seedbed::fault output::check_target() {
    if (inputs_checked_ == input_count()) return {};
    if (auto wrong = check_not_input(path_)) return wrong;
    inputs_checked_ = input_count();
    return {};
}

seedbed::error output::cannot_write() const {
    return file_trouble(path_.empty() ? "standard output" : path_, "written", "check the path and the free space");
}

seedbed::fault output::open(const std::string& path) {
    // Past the limit on a file's size, a write then fails as on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    if (path.empty() || path == "-" || is_standard_output(path)) return {};
    path_ = path;
    if (auto wrong = check_target()) return wrong;
    struct stat old{};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (!exists && errno != ENOENT) return cannot_write();
    if (exists && !S_ISREG(old.st_mode)) {
        device_.reset(std::fopen(path.c_str(), "wb"));
        file_ = device_.get();
    } else {
        file_ = draft_.emplace(behind_links(path), seedbed::fresh_code()).file();
    }
    return file_ != nullptr ? seedbed::fault{} : cannot_write();
}

seedbed::fault output::write(std::string_view bytes) {
    if (auto wrong = check_target()) return wrong;
    return std::fwrite(bytes.data(), 1, bytes.size(), file_) == bytes.size() ? seedbed::fault{} : cannot_write();
}

seedbed::fault output::finish() {
    if (is_finished_) return {};
    is_finished_ = true;
    if (auto wrong = check_target()) return wrong;
    const bool whole = draft_ ? draft_->put_in_place() : std::fflush(file_) == 0 && std::ferror(file_) == 0;
    return whole ? seedbed::fault{} : cannot_write();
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
