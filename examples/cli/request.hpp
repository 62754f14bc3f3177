#pragma once

#include <seedbed/core/result.hpp>

#include <optional>
#include <string>
#include <vector>

namespace cli {

/// What was typed.
struct request {
    std::string command{}; ///< A generator's name, "content" or "check". Empty if help or the version was shown.
    std::string subject{}; ///< The generator of `content`, or the file of `check`.
    std::optional<std::string> seed{};
    std::optional<std::string> seeds{};
    std::vector<std::string> content{};
    std::vector<std::string> settings{};
    std::optional<std::string> edition{};
    std::optional<std::string> code{};
    bool share = false;
    bool odds = false;
    std::string format{};
    std::string output{};
};

/// A generator, as the help lists it.
struct generator_help {
    std::string name{};
    std::string summary{};
    std::string formats{};
    bool has_odds = false;
};

seedbed::result<request> parse_request(int argc, const char* const* argv,
                                       const std::vector<generator_help>& generators);

} // namespace cli
