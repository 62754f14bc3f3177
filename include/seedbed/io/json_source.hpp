#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/lookup.hpp>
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

/// Where JSON comes from. It counts lines, and loads a file in pieces, so that may hold any number of documents.
class json_source {
public:
    /// `text` must outlive the source. Messages call it `name`.
    static json_source text(std::string_view text, std::string name = {}) {
        json_source source(std::move(name));
        source.loaded_ = text;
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

    /// The line of the last byte that was read.
    int line() {
        while (line_end_ + 1 < next_) {
            line_ += loaded_[line_end_] == '\n' ? 1 : 0;
            line_end_ = lesser(loaded_.find('\n', line_end_ + 1), loaded_.size());
        }
        return line_;
    }

    std::size_t bytes_read() const { return dropped_ + next_; }
    char last_byte() const { return next_ == 0 ? ' ' : loaded_[next_ - 1]; }

    /// The text around the last byte that was read, within its line.
    std::string excerpt() const {
        const std::size_t last = next_ - lesser<std::size_t>(next_, 1);
        const std::size_t line_start = loaded_.substr(0, last).rfind('\n') + 1;
        const std::size_t from = greater(line_start, cut_to(loaded_, last - lesser(last, reach)).size());
        const std::size_t to = lesser(loaded_.find('\n', last), cut_to(loaded_, last + reach).size());
        return printable(trimmed(loaded_.substr(from, to - lesser(from, to))));
    }

    /// Why the file could not be read, if so.
    const fault& trouble() const { return trouble_; }

    /// Whether the parser asked for more bytes than its document may have.
    bool is_past_limit() const { return is_past_limit_; }

    /// Gives the parser one byte after another. The default one is the end.
    struct iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        json_source* source = nullptr;

        char operator*() const { return source->loaded_[source->next_]; }
        iterator& operator++() {
            ++source->next_;
            return *this;
        }
        bool operator==(const iterator& /*end*/) const { return source->next_ >= source->stop_ && !source->go_on(); }
    };

    /// Starts a document of up to `most` bytes.
    iterator begin_document(std::size_t most) {
        limit_ = bytes_read() + most;
        stop_ = next_;
        return {this};
    }

    /// Some of the bytes that the parser would read next, and perhaps none. `skip` keeps the first few from it.
    std::string_view ahead() const { return loaded_.substr(next_, stop_ - lesser(next_, stop_)); }
    void skip(std::size_t bytes) { next_ += bytes; }

    /// After an opening bracket, moves to the closing one if only whole numbers and lists of them lie between. Those of
    /// a level's layers would take as long to parse as all the rest.
    bool skip_numbers() {
        std::size_t length = 0;
        for (int depth = 1; depth > 0;) {
            if (bytes_read() + length >= limit_ || (next_ + length == loaded_.size() && !load_more())) return false;
            const std::string_view rest = loaded_.substr(next_ + length);
            const std::size_t at = numeric_length(rest);
            length += at;
            if (at == rest.size()) continue;
            if (rest[at] == '[' || rest[at] == ']') depth += rest[at] == '[' ? 1 : -1;
            else if (!is_listed(std::string_view(" \t\r\n"), rest[at])) return false;
            ++length;
        }
        next_ += length - 1;
        return true;
    }

    /// Shows `take(byte) -> bool` the bytes ahead of the parser, from `back` before it, until that gives false. They
    /// stay unread. False if they go on past the document's limit.
    template <class Take> bool look_ahead(std::size_t back, Take take) {
        for (std::size_t at = bytes_read() - back; at < dropped_ + loaded_.size() || load_more(); ++at) {
            is_past_limit_ = at >= limit_;
            if (is_past_limit_ || !take(loaded_[at - dropped_])) break;
        }
        return !is_past_limit_;
    }

private:
    /// How far an excerpt goes to either side.
    static constexpr std::size_t reach = 20;

    explicit json_source(std::string name) : name_(std::move(name)) {}

    /// How many digits, commas and minus signs `text` starts with.
    static std::size_t numeric_length(std::string_view text) {
        // In ASCII these lie together, with only '.' and '/' between them.
        const auto is_numeric = [](char each) { return each >= ',' && each <= '9' && each != '.' && each != '/'; };
        constexpr std::size_t block = 16; // compilers test so many at once
        std::size_t at = 0;
        for (; at + block <= text.size(); at += block) {
            std::uint8_t found = 0;
            for (std::size_t i = 0; i < block; ++i) found = static_cast<std::uint8_t>(found + is_numeric(text[at + i]));
            if (found < block) break;
        }
        while (at < text.size() && is_numeric(text[at])) ++at;
        return at;
    }

    void refuse_unreadable() {
        const std::string cause = std::generic_category().message(errno);
        trouble_ = bad_input(place_in(name_, 0), "cannot be read (", cause, "); check the path");
    }

    /// Finds how far the parser may go with no further test. False at the end, and at the limit.
    SEEDBED_COLD bool go_on() {
        if (next_ == loaded_.size() && !load_more()) return false;
        is_past_limit_ = bytes_read() >= limit_;
        stop_ = lesser(loaded_.size(), limit_ - dropped_);
        return !is_past_limit_;
    }

    /// Drops what was read, but for an excerpt's worth, and appends a piece of the file. False if nothing came.
    bool load_more() {
        constexpr std::size_t step = std::size_t{1} << 16U;
        if (!file_ || trouble_ || std::feof(file_.get()) != 0) return false;
        line();
        const std::size_t done = next_ - lesser(next_, 2 * reach);
        buffer_.erase(buffer_.begin(), buffer_.begin() + static_cast<std::ptrdiff_t>(done));
        dropped_ += done;
        line_end_ -= done;
        stop_ = next_ -= done;
        const std::size_t kept = buffer_.size();
        buffer_.resize(kept + step);
        buffer_.resize(kept + std::fread(buffer_.data() + kept, 1, step, file_.get()));
        loaded_ = {buffer_.data(), buffer_.size()};
        if (std::ferror(file_.get()) != 0) refuse_unreadable();
        return buffer_.size() > kept;
    }

    std::string name_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, nullptr};
    vector_of<char> buffer_;
    std::string_view loaded_;
    std::size_t dropped_ = 0; ///< The bytes before `loaded_`.
    std::size_t limit_ = 0;   ///< The `bytes_read` by which the document must end.
    std::size_t next_ = 0;    ///< In `loaded_`, as are the next two.
    std::size_t stop_ = 0;
    std::size_t line_end_ = 0; ///< The line ends before this are counted in `line_`.
    bool is_past_limit_ = false;
    int line_ = 1;
    fault trouble_;
};

} // namespace seedbed::io
