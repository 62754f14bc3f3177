#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/io/json_survey.hpp>
#include <seedbed/io/unicode.hpp>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <iterator>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace seedbed::io {

/// The start of a message about a place in a file: "camp.json:12: ". Either part may be missing.
inline std::string place_in(std::string_view file, int line) {
    if (file.empty()) return line > 0 ? concat("line ", line, ": ") : std::string();
    return line > 0 ? concat(printable(file), ':', line, ": ") : concat(printable(file), ": ");
}

/// Where JSON comes from. It counts lines, and holds one document at a time.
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

    /// The line of the last byte that was read.
    int line() const { return line_; }

    /// The text around the last byte that was read, within its line.
    std::string excerpt() const {
        constexpr std::size_t reach = 20;
        const std::size_t end = loaded_.size() - rest_.size();
        const std::size_t last = end - lesser<std::size_t>(end, 1);
        const std::size_t line_start = loaded_.substr(0, last).rfind('\n') + 1;
        const std::size_t from = greater(line_start, character_start(loaded_, last - lesser(last, reach)));
        const std::size_t to = lesser(loaded_.find('\n', last), character_start(loaded_, last + reach));
        return printable(trimmed(loaded_.substr(from, to - lesser(from, to))));
    }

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

    /// Loads the next document, or all that is left if it is the `only` one. If that is past a limit, it gives no
    /// bytes.
    iterator begin_document(bool only, const json_limits& most, std::span<const std::string_view> unread) {
        detail::json_survey survey(unread);
        do survey.read(rest_.substr(0, most.bytes));
        while ((only || !survey.ended) && survey.values <= most.values && load_more(most.bytes));
        if (survey.values > most.values) refuse_size(concat("has over ", most.values, " values"));
        if ((only || !survey.ended) && rest_.size() > most.bytes) {
            refuse_size(concat("is over ", most.bytes >> 20U, " MiB"));
        }
        loaded_ = rest_;
        gaps_.assign(survey.gaps.rbegin(), survey.gaps.rend());
        part_end_ = rest_.data();
        return {this};
    }

private:
    explicit json_source(std::string name) : name_(std::move(name)) {}

    void refuse_unreadable() {
        const std::string cause = std::generic_category().message(errno);
        trouble_ = bad_input(place_in(name_, 0), "cannot be read (", cause, "); check the path");
    }

    void refuse_size(const std::string& cause) {
        if (trouble_) return;
        const std::string_view space = rest_.substr(0, rest_.find_first_not_of(" \t\r\n"));
        const int first_line = line_ + static_cast<int>(std::count(space.begin(), space.end(), '\n'));
        trouble_ = bad_input(place_in(name_, first_line), "the JSON that starts here ", cause,
                             ", the limit; split it up, or close its brackets");
    }

    bool has_more() { return rest_.data() != part_end_ || begin_part(); }

    /// Passes over a gap that starts here, and finds how far the parser may go with no further test. False at the end.
    bool begin_part() {
        const auto read = [&] { return loaded_.size() - rest_.size(); };
        if (!gaps_.empty() && gaps_.back().from == read()) {
            const std::string_view gap = rest_.substr(0, gaps_.back().to - read());
            for (std::size_t at = gap.find('\n'); at != gap.npos; at = gap.find('\n', at + 1)) ++line_;
            rest_.remove_prefix(gap.size());
            gaps_.pop_back();
        }
        if (rest_.empty() || trouble_) return false;
        // Bounded, since `rest_` may hold many more documents.
        std::string_view part = rest_.substr(0, 4096);
        if (!gaps_.empty()) part = part.substr(0, gaps_.back().from - read());
        // The parser would take a zero byte for the end. A file has them if it is UTF-16, which starts with FF or FE.
        for (const char foreign : {'\0', '\xFE', '\xFF'}) part = part.substr(0, part.find(foreign));
        part_end_ = part.data() + part.size();
        if (part.empty()) trouble_ = bad_input(place_in(name_, line_), "the text is not UTF-8; save the file as UTF-8");
        return !part.empty();
    }

    /// Appends to `rest_`, unless that is over `most` bytes already. False if nothing came.
    bool load_more(std::size_t most) {
        constexpr std::size_t step = std::size_t{1} << 16U;
        if (!file_ || trouble_ || rest_.size() > most) return false;
        const std::size_t kept = rest_.size();
        buffer_.erase(buffer_.begin(), buffer_.end() - static_cast<std::ptrdiff_t>(kept));
        // Growing copies the buffer, so the last time comes while both copies fit within the limit.
        if (kept + step > buffer_.capacity()) buffer_.reserve(kept > most / 4 ? most + step : 2 * kept + step);
        buffer_.resize(kept + step);
        buffer_.resize(kept + std::fread(buffer_.data() + kept, 1, step, file_.get()));
        rest_ = {buffer_.data(), buffer_.size()};
        if (std::ferror(file_.get()) != 0) refuse_unreadable();
        return rest_.size() > kept;
    }

    void advance() {
        if (std::exchange(at_line_end_, rest_.front() == '\n')) ++line_;
        rest_.remove_prefix(1);
    }

    std::string name_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, nullptr};
    vector_of<char> buffer_;
    std::string_view loaded_; ///< From the start of the document.
    std::string_view rest_;
    const char* part_end_ = nullptr;
    vector_of<detail::json_survey::gap> gaps_; ///< Those still to come, the next one last.
    int line_ = 1;
    bool at_line_end_ = false;
    fault trouble_;
};

} // namespace seedbed::io
