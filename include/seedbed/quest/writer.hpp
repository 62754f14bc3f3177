#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/quest/material.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace seedbed::quest {

namespace detail {
struct script_index;
struct ready_words;
} // namespace detail

/// Writes quests from templates and stories. It never changes, is cheap to copy, and is a pipeline stage.
class writer {
public:
    /// `section` starts the paths in messages.
    static result<writer> make(material given, int edition = latest_edition, std::string_view section = "quests");

    /// A writer whose `list` holds just the game's `things`, so that quests are about what really exists.
    /// `describe(thing)` gives a `word` or its name, and each `filling::number` is then an index into `things`.
    /// Scripts that they cannot fill are passed over.
    template <class Things, class Describe>
    result<writer> bind(std::string_view list, const Things& things, Describe describe) const {
        std::vector<word> words;
        for (const auto& each : things) {
            if constexpr (std::is_same_v<std::remove_cvref_t<decltype(describe(each))>, word>) {
                words.push_back(describe(each));
            } else {
                words.push_back({std::string(describe(each))});
            }
        }
        return bind(list, words);
    }

    result<writer> bind(std::string_view list, const std::vector<word>& words) const;

    /// The next quests. With one seed, writing them all at once and a few at a time give the same.
    result<board> write(const request& wanted, seed from) const {
        context alone;
        return (*this)(wanted, from, alone);
    }

    result<board> operator()(const request& wanted, seed from, context& run) const;

private:
    explicit writer(std::shared_ptr<const detail::script_index> index);

    std::string list_path(int at) const;

    fault set_words(int at, const std::vector<word>& words, bool bound);

    /// Refuses a slot that no word suits, which is most often a misspelt tag.
    fault check_slots(bool stories) const;

    std::shared_ptr<const detail::script_index> index_;
    vector_of<std::shared_ptr<const detail::ready_words>> words_; ///< For each list.
};

} // namespace seedbed::quest

#if SEEDBED_HEADER_ONLY
#include <seedbed/quest/detail/writer_impl.hpp>
#endif
