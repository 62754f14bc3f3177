#pragma once

#include <seedbed/core/result.hpp>

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace cli {

struct file_closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

using open_file = std::unique_ptr<std::FILE, file_closer>;

/// The error for the system call on a file that has just failed: "NAME: cannot be VERB (the cause); ADVICE".
seedbed::error file_trouble(std::string_view name, std::string_view verb, std::string_view advice);

/// A file that grows beside its target, and takes that name only once it is whole. Until then it is dropped with this
/// object, or by a signal that ends the program. After a call that fails, `errno` has the cause.
class draft {
public:
    /// Starts ".seedbed-TAG", with the owner and the permissions of the target if that exists.
    draft(std::string target, std::string_view tag);
    draft(const draft&) = delete;
    draft& operator=(const draft&) = delete;
    ~draft();

    /// Null if it could not be started.
    std::FILE* file() const { return file_.get(); }
    const std::string& target() const { return target_; }

    bool put_in_place();

private:
    std::string target_;
    std::string path_; ///< Empty once it is in place.
    open_file file_;
};

} // namespace cli
