#pragma once

#include <seedbed/core/inlining.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

namespace seedbed::noise::detail {

template <std::size_t Count> using lanes = std::array<std::int32_t, Count>;

/// `Count` structs whose members are all of one size, stored member by member, so that a loop over them loads whole
/// vectors.
template <class T, std::size_t Count, class Member = std::int32_t> class struct_lanes {
    static_assert(std::is_trivially_copyable_v<T> && sizeof(T) % sizeof(Member) == 0);
    static constexpr std::size_t size = sizeof(Member);
    static constexpr std::size_t words = sizeof(T) / size;

public:
    SEEDBED_INLINE T operator[](std::size_t lane) const { return gather(lane, std::make_index_sequence<words>{}); }
    SEEDBED_INLINE void set(std::size_t lane, T item) { scatter(lane, item, std::make_index_sequence<words>{}); }

private:
    template <std::size_t... Word> SEEDBED_INLINE T gather(std::size_t lane, std::index_sequence<Word...>) const {
        T item;
        (std::memcpy(reinterpret_cast<char*>(&item) + size * Word, &members_[Word][lane], size), ...);
        return item;
    }

    template <std::size_t... Word> SEEDBED_INLINE void scatter(std::size_t lane, T item, std::index_sequence<Word...>) {
        (std::memcpy(&members_[Word][lane], reinterpret_cast<const char*>(&item) + size * Word, size), ...);
    }

    alignas(64) Member members_[words][Count];
};

} // namespace seedbed::noise::detail
