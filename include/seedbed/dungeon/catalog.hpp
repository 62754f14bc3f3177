#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/dungeon/content.hpp>

#include <memory>
#include <string_view>
#include <utility>

namespace seedbed::dungeon {

namespace detail {
struct content_index;
} // namespace detail

class catalog;
using shared_catalog = std::shared_ptr<const catalog>;

/// Checks content, and indexes one edition of it for the stages.
result<shared_catalog> make_catalog(content all, int edition = latest_edition);

/// One edition of the content, checked and indexed by `make_catalog`. The stages share it. It never changes, and a copy
/// stands alone.
class catalog {
public:
    const content source; ///< Lists whose order could reach a level are sorted by name.

    /// How many enemy markers with a tag a template has. It is given by its index in `source.templates`.
    int lairs_in(int template_index, std::string_view tag) const;

    /// For the stages.
    const detail::content_index& index() const { return *index_; }

private:
    friend result<shared_catalog> make_catalog(content all, int edition);

    catalog(content checked, std::shared_ptr<const detail::content_index> indexed)
        : source(std::move(checked)), index_(std::move(indexed)) {}

    std::shared_ptr<const detail::content_index> index_;
};

} // namespace seedbed::dungeon

#if SEEDBED_HEADER_ONLY
#include <seedbed/dungeon/detail/catalog_impl.hpp>
#endif
