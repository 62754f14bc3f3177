#include "save_file.hpp"

#include "draft.hpp"

#include <seedbed/core/hash.hpp>
#include <seedbed/io/unicode.hpp>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>
#include <tuple>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace cli {

namespace {

using file_facts = struct stat;

descriptor folder_of(const std::string& path) {
    return descriptor(open((std::filesystem::path(path).parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC));
}

/// Waits until the bytes are on the disk. On macOS, `fsync` leaves them in the drive's cache.
bool flush_to_disk(int file) {
#ifdef F_FULLFSYNC
    if (fcntl(file, F_FULLFSYNC) == 0) return true; // some file systems lack it
#endif
    return fsync(file) == 0;
}

/// Puts the bytes on the disk under a name. Call it under a lock: the draft's name follows from the target's, so that
/// each write clears what a killed one left.
seedbed::fault put_on_disk(const std::string& target, std::string_view bytes, std::string_view name,
                           std::string_view advice, const save_file::last_step& report) {
    draft next(target, seedbed::concat(seedbed::hash_text(std::filesystem::path(target).filename().string())));
    std::FILE* file = next.file();
    if (file == nullptr || std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() || std::fflush(file) != 0 ||
        !flush_to_disk(fileno(file)))
        return file_trouble(name, "written", advice);
    if (auto wrong = report()) {
        wrong->message += "; nothing was saved";
        return wrong;
    }
    if (!next.put_in_place()) return file_trouble(name, "written", advice);
    // If this fails, a power cut may bring back the old save, which is still whole.
    if (const descriptor folder = folder_of(target)) flush_to_disk(folder.number());
    return {};
}

} // namespace

descriptor::descriptor(descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}

descriptor& descriptor::operator=(descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
}

descriptor::~descriptor() {
    if (number_ >= 0) close(number_);
}

seedbed::fault save_file::create(const std::string& path, std::string_view bytes, const last_step& report) {
    // A rename overwrites, and a link, which does not, is missing on FAT. So new saves in one folder take turns.
    const descriptor folder = folder_of(path);
    if (!folder || flock(folder.number(), LOCK_EX) != 0) return file_trouble(path, "written", "check its folder");
    if (file_facts taken{}; lstat(path.c_str(), &taken) != 0)
        return put_on_disk(path, bytes, path, "check the path and the free space", report);
    return seedbed::bad_input(seedbed::io::printable(path),
                              ": already exists, and a new save never overwrites; use another name, or delete it");
}

seedbed::result<save_file> save_file::open(const std::string& path, bool to_change) {
    save_file made;
    made.name_ = path;
    for (;;) {
        // Without O_NONBLOCK, a pipe would wait for a writer before it could be refused.
        made.file_ = descriptor(::open(path.c_str(), (to_change ? O_RDWR : O_RDONLY) | O_CLOEXEC | O_NONBLOCK));
        file_facts held{};
        if (!made.file_ || fstat(made.file_.number(), &held) != 0) {
            return file_trouble(path, to_change && errno != ENOENT ? "changed" : "read",
                                errno == ENOENT ? "check the path, or start one with: seedbed save new"
                                                : "check the path and its permissions");
        }
        if (!S_ISREG(held.st_mode)) {
            return seedbed::bad_input(seedbed::io::printable(path), ": is not a regular file; give the path of a save");
        }
        if (!to_change) return made;
        if (flock(made.file_.number(), LOCK_EX) != 0) return file_trouble(path, "locked", "keep it on a local disk");
        std::error_code gone;
        made.target_ = std::filesystem::canonical(path, gone).string();
        errno = gone.value();
        file_facts named{};
        if (gone || stat(made.target_.c_str(), &named) != 0) return file_trouble(path, "changed", "check the path");
        // The command that held the lock may have put another file under the name.
        if (std::tie(named.st_dev, named.st_ino) == std::tie(held.st_dev, held.st_ino)) return made;
    }
}

seedbed::result<std::string> save_file::read(std::size_t most) const {
    file_facts facts{};
    if (fstat(file_.number(), &facts) != 0) return file_trouble(name_, "read", "check the disk");
    if (std::cmp_greater(facts.st_size, most)) {
        return seedbed::bad_input(seedbed::io::printable(name_), ": is over ", most >> 20U,
                                  " MiB, which no save is; check the path");
    }
    std::string bytes(static_cast<std::size_t>(facts.st_size), '\0');
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t got = ::read(file_.number(), bytes.data() + done, bytes.size() - done);
        if (got < 0) return file_trouble(name_, "read", "check the disk");
        if (got == 0) bytes.resize(done);
        done += static_cast<std::size_t>(got);
    }
    return bytes;
}

seedbed::fault save_file::replace(std::string_view bytes, const last_step& report) const {
    return put_on_disk(target_, bytes, name_, "it is as it was; check the free space and the folder's permissions",
                       report);
}

} // namespace cli
