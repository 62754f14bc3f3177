#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/io/unicode.hpp>

#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace seedbed::io {

/// The deepest nesting of lists and objects.
inline constexpr int deepest_json = 64;

/// How large one JSON document may be. A value takes about 100 bytes once it is parsed.
struct json_limits {
    std::size_t bytes = 0;
    int values = 0;
};

/// For what people write.
inline constexpr json_limits content_file_limits{std::size_t{32} << 20U, 1'000'000};

/// For results that are read back. The largest that the generators make fit in it.
inline constexpr json_limits document_limits{std::size_t{128} << 20U, 16'000'000};

/// The start of a message about a place in a file: "camp.json:12: ". Either part may be missing.
inline std::string place_in(std::string_view file, int line) {
    if (file.empty()) return line > 0 ? concat("line ", line, ": ") : std::string();
    return line > 0 ? concat(printable(file), ':', line, ": ") : concat(printable(file), ": ");
}

/// Where JSON comes from. A file is loaded in pieces, so it may hold any number of documents.
class json_source {
public:
    /// `text` must outlive the source. Messages call it `name`.
    static json_source text(std::string_view text, std::string name = {}) {
        json_source source(std::move(name));
        source.rest_ = text;
        return source;
    }

    /// If the file cannot be read, parsing it says why.
    static json_source file(const std::string& path) {
        json_source source(path);
        source.file_ = {std::fopen(path.c_str(), "rb"), [](std::FILE* open) { return std::fclose(open); }};
        if (!source.file_) source.refuse_unreadable();
        return source;
    }

    static json_source standard_input() {
        json_source source("standard input");
        source.file_ = {stdin, [](std::FILE* /*shared*/) { return 0; }};
        return source;
    }

    const std::string& name() const { return name_; }

    /// The bytes that are loaded and not yet consumed. They last until the next `load`.
    std::string_view rest() const { return rest_; }

    /// The line on which `rest` starts.
    int line() const { return line_; }

    /// Why the bytes ended early, if they did.
    const fault& trouble() const { return trouble_; }

    /// Reads on until `rest` has `wanted` bytes, or all that there are. False if nothing came.
    bool load(std::size_t wanted) {
        constexpr std::size_t step = std::size_t{1} << 16U;
        const std::size_t kept = rest_.size();
        if (!file_ || trouble_ || kept >= wanted || std::feof(file_.get()) != 0) return false;
        buffer_.erase(buffer_.begin(), buffer_.end() - static_cast<std::ptrdiff_t>(kept));
        buffer_.reserve(wanted + step);
        for (std::size_t came = step; came == step && buffer_.size() < wanted;) {
            const std::size_t before = buffer_.size();
            buffer_.resize(before + step);
            came = std::fread(buffer_.data() + before, 1, step, file_.get());
            buffer_.resize(before + came);
        }
        rest_ = {buffer_.data(), buffer_.size()};
        if (std::ferror(file_.get()) != 0) refuse_unreadable();
        return rest_.size() > kept;
    }

    /// Drops the first `bytes` of `rest`, after which it starts on `line`.
    void consume(std::size_t bytes, int line) {
        rest_.remove_prefix(bytes);
        line_ = line;
    }

private:
    explicit json_source(std::string name) : name_(std::move(name)) {}

    void refuse_unreadable() {
        const std::string cause = std::generic_category().message(errno);
        trouble_ = bad_input(place_in(name_, 0), "cannot be read (", cause, "); check the path");
    }

    std::string name_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, nullptr};
    vector_of<char> buffer_;
    std::string_view rest_;
    int line_ = 1;
    fault trouble_;
};

} // namespace seedbed::io
