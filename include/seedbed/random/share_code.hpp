#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/core/version.hpp>
#include <seedbed/random/content_mark.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace seedbed {

/// All that a friend needs to get the same level, or to be told why not: `78GH21J9-E1V1-AQZNYTQE-15D4`.
struct share_code {
    std::string seed{};
    int edition = 1;
    int version = output_version;
    std::string check{}; ///< Two digits for the generator's name, and six for its content.

    /// The code for a seed, from the mark of the content that it is run with.
    static result<share_code> make(std::string_view generator, const content_mark& content, const root_seed& from);

    /// Reads a code as people type it. Space around it and letter case do not matter.
    static result<share_code> parse(std::string_view typed);

    std::string text() const;

    /// Why the code would give another level here, if it would. `content` is the mark for the code's `edition`.
    fault mismatch(std::string_view generator, const content_mark& content) const;

private:
    static std::string check_for(std::string_view generator, const content_mark& content);
};

/// The text of a code for one seed. `generator` is any name that both sides use.
template <class Content>
result<std::string> share(std::string_view generator, const Content& content, const root_seed& from,
                          int edition = latest_edition) {
    const result<share_code> code = share_code::make(generator, mark_of(content, edition), from);
    if (!code) return code.error();
    return code->text();
}

/// The seed and the edition to run, or why the code would give another level with this content.
template <class Content>
result<share_code> redeem(std::string_view generator, const Content& content, std::string_view typed) {
    result<share_code> code = share_code::parse(typed);
    if (!code) return code;
    if (auto wrong = code->mismatch(generator, mark_of(content, code->edition))) return *wrong;
    return code;
}

} // namespace seedbed

#if SEEDBED_HEADER_ONLY
#include <seedbed/random/detail/share_code_impl.hpp>
#endif
