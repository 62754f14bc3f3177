#pragma once

#include <seedbed/core/result.hpp>
#include <seedbed/io/unicode.hpp>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <iterator>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace seedbed::io {

/// The most bytes in one JSON document.
inline constexpr std::size_t largest_json = std::size_t{32} << 20U;

/// The start of a message about a place in a file: "camp.json:12: ". Either part may be missing.
inline std::string place_in(std::string_view file, int line) {
    if (file.empty()) return line > 0 ? concat("line ", line, ": ") : std::string();
    return line > 0 ? concat(printable(file), ':', line, ": ") : concat(printable(file), ": ");
}

/// Where JSON comes from. It counts lines, and stops at the size limit.
class json_source {
public:
    /// `text` must outlive the source. Messages call it `name`.
    static json_source text(std::string_view text, std::string name = {}) {
        json_source source(std::move(name));
        source.rest_ = text;
        source.size_ = text.size();
        return source;
    }

    /// If the file cannot be read, parsing it says why.
    static json_source file(const std::string& path) {
        json_source source(path);
        source.file_ = {std::fopen(path.c_str(), "rb"), [](std::FILE* open) { return std::fclose(open); }};
        if (!source.file_) source.refuse_unreadable();
        else source.size_ = size_of(source.file_.get());
        return source;
    }

    static json_source standard_input() {
        json_source source("standard input");
        source.file_ = {stdin, [](std::FILE* /*shared*/) { return 0; }};
        return source;
    }

    const std::string& name() const { return name_; }

    /// The line of the last byte that was read.
    int line() const { return line_; }

    /// Why the bytes ended early, if they did.
    const fault& trouble() const { return trouble_; }

    /// Gives the parser one byte after another. The default one is the end.
    struct iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        json_source* source = nullptr;

        char operator*() const { return source->rest_.front(); }
        iterator& operator++() {
            source->advance();
            return *this;
        }
        bool operator==(const iterator& /*end*/) const { return !source->has_more(); }
    };

    /// Starts on the next document. If it is the `only` one, a source that is too large is refused unread.
    iterator begin_document(bool only) {
        taken_ = only && size_ > largest_json ? largest_json : 0;
        return {this};
    }

private:
    explicit json_source(std::string name) : name_(std::move(name)) {}

    /// 0 for a pipe or a folder. Not by <filesystem>, which WebAssembly and some consoles lack.
    static std::size_t size_of(std::FILE* open) {
        if (std::fseek(open, 0, SEEK_END) != 0) return 0;
        const long end = std::ftell(open);
        const bool readable = std::fseek(open, 0, SEEK_SET) == 0 && std::ungetc(std::fgetc(open), open) != EOF;
        return readable && end > 0 ? static_cast<std::size_t>(end) : 0;
    }

    void refuse_unreadable() {
        const std::string cause = std::generic_category().message(errno);
        trouble_ = bad_input(place_in(name_, 0), "cannot be read (", cause, "); check the path");
    }

    bool has_more() {
        if (rest_.empty() && file_ && !trouble_) refill();
        if (rest_.empty() || trouble_) return false;
        // The parser would take a zero byte for the end. A file has them if it is UTF-16, which starts with FF or FE.
        if (rest_.front() == '\0' || static_cast<unsigned char>(rest_.front()) >= 0xfeU) {
            trouble_ = bad_input(place_in(name_, line_), "the text is not UTF-8; save the file as UTF-8");
        } else if (taken_ == largest_json) {
            trouble_ = bad_input(place_in(name_, 0), "is over ", largest_json >> 20U, " MiB, the limit; split it up");
        }
        return !trouble_;
    }

    void refill() {
        buffer_.resize(std::size_t{1} << 16U);
        rest_ = {buffer_.data(), std::fread(buffer_.data(), 1, buffer_.size(), file_.get())};
        if (std::ferror(file_.get()) != 0) refuse_unreadable();
    }

    void advance() {
        if (std::exchange(at_line_end_, rest_.front() == '\n')) ++line_;
        rest_.remove_prefix(1);
        ++taken_;
    }

    std::string name_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, nullptr};
    std::string buffer_;
    std::string_view rest_;
    std::uintmax_t size_ = 0; ///< If it is known.
    std::size_t taken_ = 0;
    int line_ = 1;
    bool at_line_end_ = false;
    fault trouble_;
};

} // namespace seedbed::io
