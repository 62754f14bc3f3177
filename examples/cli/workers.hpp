#pragma once

// Runs a range of seeds on several threads.

#include "options.hpp"

#include <seedbed/sweep/range.hpp>

#include <functional>
#include <optional>
#include <string>

namespace cli {

/// What is left to do with a block of seeds once it has run. It gives false to end the whole run early.
using block_ending = std::function<result<bool>()>;

/// Calls `work` on `jobs` threads for blocks of about a tenth of a second, and what that returns on this thread, in
/// order of seed. Meanwhile it shows a bar, if `bar` is set and standard error is a terminal.
fault run_blocks(sweep::range seeds, int jobs, bool bar, const std::function<block_ending(sweep::range)>& work);

/// The generator, --seeds, --shard, --jobs, and the content.
struct batch_options {
    std::string name{};
    seed_options seeds{};
    std::optional<std::string> shard{};
    std::optional<std::string> jobs{};
    content_options content{};
    edition_option edition{};

    /// What they come to.
    struct batch {
        const registry::row* generator = nullptr;
        sweep::range seeds{};
        int jobs = 1;
        int edition = latest_edition;
    };

    /// Without `usual_seeds`, --seeds is required.
    void add_to(CLI::App& command, const std::optional<std::string>& usual_seeds = {});
    result<batch> read(const program& top) const;
    /// The generator with its content, for a sweep or a search.
    result<sweep::subject> subject(program& top, const batch& wanted) const;
};

} // namespace cli
