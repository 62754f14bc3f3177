#include "inputs.hpp"

#include <seedbed/core/integer.hpp>
#include <seedbed/io/unicode.hpp>

#include <filesystem>
#include <optional>
#include <system_error>
#include <vector>

#include <sys/stat.h>
#include <unistd.h>

namespace cli {

namespace {

struct file_id {
    dev_t device = 0;
    ino_t number = 0;
    bool is_regular = false;

    friend bool operator==(const file_id&, const file_id&) = default;
};

/// That of the file at `path`, or with an empty path that of `stream`. Empty if there is no such file.
std::optional<file_id> id_of(const std::string& path, int stream) {
    struct stat facts{};
    if ((path.empty() ? fstat(stream, &facts) : stat(path.c_str(), &facts)) != 0) return {};
    return file_id{facts.st_dev, facts.st_ino, S_ISREG(facts.st_mode)};
}

/// Empty for standard input.
std::vector<std::string>& input_paths() {
    static std::vector<std::string> all;
    return all;
}

std::filesystem::path full_name(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(behind_links(path), ignored), ignored);
}

} // namespace

void note_input(const std::string& path) {
    if (!path.empty()) input_paths().push_back(path == "-" ? "" : path);
}

int input_count() { return seedbed::count_of(input_paths()); }

seedbed::fault check_not_input(const std::string& path) {
    const std::optional<file_id> written = id_of(path, STDOUT_FILENO);
    // A terminal is often both read and written, and loses nothing by it.
    if (written ? !written->is_regular : path.empty()) return {};
    for (const std::string& input : input_paths()) {
        const bool same =
            written ? written == id_of(input, STDIN_FILENO) : !input.empty() && full_name(input) == full_name(path);
        if (!same) continue;
        return seedbed::bad_input(path.empty() ? "standard output" : seedbed::io::printable(path),
                                  ": would write over ",
                                  input.empty() ? "standard input" : seedbed::io::printable(input),
                                  ", which this command reads; write to another file");
    }
    return {};
}

bool is_standard_output(const std::string& path) {
    const std::optional<file_id> named = id_of(path, STDOUT_FILENO);
    return named && named == id_of({}, STDOUT_FILENO);
}

std::string behind_links(const std::string& path) {
    constexpr int most_links = 64; // more than any system follows, so only a loop gets that far
    std::filesystem::path end = path;
    std::error_code no_link;
    for (int links = 0; links < most_links && !no_link; ++links) {
        const std::filesystem::path next = std::filesystem::read_symlink(end, no_link);
        if (!no_link) end = end.parent_path() / next;
    }
    return end.string();
}

} // namespace cli
