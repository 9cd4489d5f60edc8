#pragma once

// How the variants of a scenario share what one whole load has read.

#include <optional>
#include <string_view>

#include "infinity/scenario.hpp"
#include "load/scenario/arena.hpp"

namespace infinity {

/// What a load leaves for its variants. They may add to the arena's caches, so load one at a time.
struct LoadedParts {
  Diagnostics diagnostics;  ///< owns the sources that the nodes point to
  std::optional<Reader> reader;
  NodePtr written;   ///< the file, with what it includes
  NodePtr tables;    ///< a scenario with the `tables` that were read
  NodePtr document;  ///< with the tables' rows
  NodePtr scenario;  ///< over the built-ins, with the overrides
  Arena arena;
};

/// How much a variant's model says of itself.
enum class Detail {
  Playable,  ///< it has no resolved text and no fingerprint
  Storable,  ///< so it can be recorded, saved and shown
};

/// `parse_scenario`, or without `text` `load_scenario`. `parts` is whole only if there is a scenario.
LoadResult load_keeping(std::string_view name, std::optional<std::string_view> text,
                        const LoadOptions& options, LoadedParts& parts);

/// Loads again, without reading the scenario's own files or an unchanged level. With `part`, which is some of
/// `parts.scenario`, the overrides apply to that. Without it they must include those of the first load.
LoadResult load_sharing(std::string_view name, const LoadOptions& options, const LoadedParts& parts,
                        const NodePtr& part, Detail detail);

}  // namespace infinity
