// Runs the C++ of the manual, from which snippets.cmake writes a test for each page.

#include "support/testing.hpp"

#include <cstdio>
#include <filesystem>
#include <string_view>

namespace testing {

/// Fails the test if `made` is a result or a fault that holds an error.
template <class T> void expect_sound(const T& /*made*/) {}

template <class T> void expect_sound(const seedbed::result<T>& made) {
    INFO((made ? std::string() : made.error().text()));
    CHECK(static_cast<bool>(made));
}

inline void expect_sound(const seedbed::fault& wrong) {
    INFO((wrong ? wrong->text() : std::string()));
    CHECK(!wrong);
}

/// While it lives, the working folder is the one in which a page's commands ran, with the files that they made.
class in_page_folder {
public:
    explicit in_page_folder(std::string_view page) : before_(std::filesystem::current_path()) {
        const std::filesystem::path folder = before_ / "pages" / page;
        std::filesystem::create_directories(folder);
        std::filesystem::current_path(folder);
    }
    in_page_folder(const in_page_folder&) = delete;
    in_page_folder& operator=(const in_page_folder&) = delete;
    ~in_page_folder() { std::filesystem::current_path(before_); }

private:
    std::filesystem::path before_;
};

} // namespace testing

#ifdef SEEDBED_SNIPPETS
#include SEEDBED_SNIPPETS
#endif
