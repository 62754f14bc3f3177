#pragma once

#include "options.hpp"

#include <seedbed/registry/save_tools.hpp>

#include <functional>
#include <string>
#include <vector>

namespace cli {

/// What every save command has: the file, the content to play it with, and any format.
struct save_options {
    using action = std::function<fault(const history::keeper&, history::saga&)>;
    using printer = std::function<fault(history::saga)>;

    const registry::save_tools* tools = nullptr;
    std::string path{};
    content_options content{};
    edition_option edition{};
    format_option formats{};
    std::string name{}; ///< Of the command.

    void add_to(CLI::App& command, const registry::save_tools* given,
                const std::vector<registry::format>& offered = {});
    result<registry::format> read_format(const program& top) const { return formats.read(top, name); }

    // Each of these has changed the file only if it gives `done`, so a command that failed can be run again.

    /// Starts a save, and prints it.
    result<status> create(program& top, const root_seed& from, const printer& print) const;
    /// Reads the save, and prints it.
    result<status> show(program& top, const printer& print) const;
    /// Reads the save, lets `act` change it, prints it and writes it back. Other commands wait until then.
    result<status> change(program& top, const action& act, const printer& print) const;
};

} // namespace cli
