#include "save_file.hpp"

#include <seedbed/core/hash.hpp>
#include <seedbed/io/unicode.hpp>
#include <seedbed/random/fresh.hpp>

#include <cerrno>
#include <csignal>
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

/// The error for the system call that has just failed.
seedbed::error save_trouble(const std::string& name, std::string_view verb, std::string_view advice) {
    const std::string cause = std::generic_category().message(errno);
    return seedbed::bad_input(seedbed::io::printable(name), ": cannot be ", verb, " (", cause, "); ", advice);
}

/// New bytes on their way to a file's name. While it lives, the signals that would leave it behind have to wait.
class save_draft {
public:
    save_draft(const std::string& target, const std::string& tag)
        : path_(std::filesystem::path(target).replace_filename(".seedbed-" + tag)) {
        std::signal(SIGXFSZ, SIG_IGN); // a limit on file size is then an error like a full disk
        sigset_t held;
        sigemptyset(&held);
        for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) sigaddset(&held, signal);
        sigprocmask(SIG_BLOCK, &held, &signals_before_);
        unlink(path_.c_str());
    }
    save_draft(const save_draft&) = delete;
    save_draft& operator=(const save_draft&) = delete;
    ~save_draft() {
        if (!moved_) unlink(path_.c_str());
        sigprocmask(SIG_SETMASK, &signals_before_, nullptr);
    }

    /// Puts the bytes on the disk, with the owner and the permissions of `like`, if that is given.
    bool write(std::string_view bytes, const file_facts* like) const {
        const descriptor file(open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, like ? 0600 : 0666));
        if (!file) return false;
        if (like != nullptr) {
            // Only root may give a file away. Anyone else keeps at least its group.
            const auto give = [&](uid_t owner) { return fchown(file.number(), owner, like->st_gid) == 0; };
            if (!give(like->st_uid)) give(geteuid());
            if (fchmod(file.number(), like->st_mode & 07777U) != 0) return false;
        }
        while (!bytes.empty()) {
            const ssize_t written = ::write(file.number(), bytes.data(), bytes.size());
            if (written < 0) return false;
            bytes.remove_prefix(static_cast<std::size_t>(written));
        }
        return fsync(file.number()) == 0;
    }

    bool replace(const std::string& target) {
        moved_ = std::rename(path_.c_str(), target.c_str()) == 0;
        if (moved_) keep_names();
        return moved_;
    }

    /// Unlike a rename, a link fails if the name is taken.
    bool add_as(const std::string& target) const {
        if (link(path_.c_str(), target.c_str()) != 0) return false;
        keep_names();
        return true;
    }

private:
    /// Puts the folder on the disk. If that fails, a power cut may bring back the old save, which is still whole.
    void keep_names() const {
        const descriptor folder(open((path_.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC));
        if (folder) fsync(folder.number());
    }

    std::filesystem::path path_;
    sigset_t signals_before_{};
    bool moved_ = false;
};

} // namespace

descriptor::descriptor(descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}

descriptor& descriptor::operator=(descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
}

descriptor::~descriptor() {
    if (number_ >= 0) close(number_);
}

seedbed::fault save_file::create(const std::string& path, std::string_view bytes) {
    const save_draft draft(path, seedbed::fresh_code());
    if (draft.write(bytes, nullptr) && draft.add_as(path)) return {};
    if (errno != EEXIST) return save_trouble(path, "written", "check the path and the free space");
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
            return save_trouble(path, to_change && errno != ENOENT ? "changed" : "read",
                                errno == ENOENT ? "check the path, or start one with: seedbed save new"
                                                : "check the path and its permissions");
        }
        if (!S_ISREG(held.st_mode)) {
            return seedbed::bad_input(seedbed::io::printable(path), ": is not a regular file; give the path of a save");
        }
        if (!to_change) return made;
        if (flock(made.file_.number(), LOCK_EX) != 0) return save_trouble(path, "locked", "keep it on a local disk");
        std::error_code gone;
        made.target_ = std::filesystem::canonical(path, gone).string();
        errno = gone.value();
        file_facts named{};
        if (gone || stat(made.target_.c_str(), &named) != 0) return save_trouble(path, "changed", "check the path");
        // The command that held the lock may have put another file under the name.
        if (std::tie(named.st_dev, named.st_ino) == std::tie(held.st_dev, held.st_ino)) return made;
    }
}

seedbed::result<std::string> save_file::read(std::size_t most) const {
    file_facts facts{};
    if (fstat(file_.number(), &facts) != 0) return save_trouble(name_, "read", "check the disk");
    if (std::cmp_greater(facts.st_size, most)) {
        return seedbed::bad_input(seedbed::io::printable(name_), ": is over ", most >> 20U,
                                  " MiB, which no save is; check the path");
    }
    std::string bytes(static_cast<std::size_t>(facts.st_size), '\0');
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t got = ::read(file_.number(), bytes.data() + done, bytes.size() - done);
        if (got < 0) return save_trouble(name_, "read", "check the disk");
        if (got == 0) bytes.resize(done);
        done += static_cast<std::size_t>(got);
    }
    return bytes;
}

seedbed::fault save_file::replace(std::string_view bytes) const {
    // Under the lock the draft can have one name, so each write clears what a killed one left.
    const std::string name = std::filesystem::path(target_).filename().string();
    save_draft draft(target_, seedbed::concat(seedbed::hash_text(name)));
    file_facts old{};
    if (fstat(file_.number(), &old) == 0 && draft.write(bytes, &old) && draft.replace(target_)) return {};
    return save_trouble(name_, "written", "it is as it was; check the free space and the folder's permissions");
}

} // namespace cli
