#pragma once

#include <seedbed/core/text.hpp>
#include <seedbed/io/unicode.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace seedbed::io {

/// `text` in quotes, such that Graphviz shows it as it is. A line end breaks the line of a label.
inline std::string dot_quoted(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, '\n')) {
        std::string& out = lines.emplace_back();
        for (const char letter : printable(line)) {
            if (letter == '"' || letter == '\\') out += '\\';
            out += letter;
            if (letter == '&') out += "amp;"; // Graphviz reads HTML entities in any label
        }
    }
    return concat('"', joined(lines, "\\n"), '"');
}

/// A Graphviz attribute. The value may be anyone's text.
struct dot_attribute {
    std::string_view name{};
    std::string value{};
};

/// Writes a directed graph for Graphviz:
///
///     io::dot_writer out("camp");
///     out.defaults("node", {{"shape", "box"}}).node(0, {{"label", name}}).node(1).edge(0, 1);
///     return out.text();
class dot_writer {
public:
    using attributes = std::vector<dot_attribute>;

    explicit dot_writer(std::string_view name) : out_(concat("digraph ", dot_quoted(name), " {\n")) {}

    /// Sets attributes of the "graph", or of each later "node" or "edge".
    dot_writer& defaults(std::string_view of, const attributes& with) { return statement(of, with); }

    dot_writer& node(int id, const attributes& with = {}) { return statement(concat(id), with); }

    dot_writer& edge(int from, int to, const attributes& with = {}) {
        return statement(concat(from, " -> ", to), with);
    }

    /// Keeps some nodes level with each other.
    dot_writer& same_rank(const std::vector<int>& ids) {
        out_ += "  {rank=same";
        for (const int id : ids) out_ += concat("; ", id);
        out_ += "}\n";
        return *this;
    }

    /// The whole file.
    std::string text() const { return out_ + "}\n"; }

private:
    dot_writer& statement(std::string_view subject, const attributes& with) {
        out_.append("  ").append(subject);
        std::string_view before = " [";
        for (const dot_attribute& each : with) {
            out_ += concat(before, each.name, '=', dot_quoted(each.value));
            before = ", ";
        }
        out_ += with.empty() ? ";\n" : "];\n";
        return *this;
    }

    std::string out_;
};

} // namespace seedbed::io
