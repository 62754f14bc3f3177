#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/hash.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed {

/// Notes on a run, which forgets those on attempts that a retry took back. Call `begin` from `run_options::begin`.
template <class Note> class journal {
public:
    void begin(std::string_view stage, int attempt) {
        const std::uint64_t name = hash_text(stage);
        for (std::size_t at = marks_.size(); attempt > 0 && at-- > 0;) {
            if (marks_[at].stage != name) continue;
            notes_.erase(notes_.begin() + marks_[at].notes, notes_.end());
            marks_.resize(at);
            break;
        }
        marks_.push_back({name, static_cast<std::ptrdiff_t>(notes_.size())});
    }

    void add(Note note) { notes_.push_back(std::move(note)); }

    /// Those that still hold, in order.
    const std::vector<Note>& notes() const { return notes_; }

    /// Makes it ready for another run.
    void clear() {
        notes_.clear();
        marks_.clear();
    }

private:
    struct mark {
        std::uint64_t stage = 0;
        std::ptrdiff_t notes = 0; ///< How many there were when it began.
    };

    vector_of<Note> notes_;
    vector_of<mark> marks_;
};

} // namespace seedbed
