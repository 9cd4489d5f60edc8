#pragma once

#include "load/scenario/vocabulary.hpp"

namespace infinity {

/// What a resolved scenario is for.
enum class TreeUse : std::uint8_t {
  Quote,        ///< paths stay as written
  Show,         ///< paths are absolute
  Store,        ///< a level is named by its format alone, since its geometry travels beside the text
  Fingerprint,  ///< the same, without the keys that came after release 1 and are at their defaults
};

/// A map for the writers, with units converted and defaults filled in, in an order that does not depend on
/// the file's where that has no meaning. What is wrong in the map is passed over.
NodePtr resolved_tree(const Node& map, const keys::Shape& shape, TreeUse use, const Vocabulary& vocabulary);

/// Nothing for a default that is worked out, or means "not set".
NodePtr default_of(const keys::Key& key);

}  // namespace infinity
