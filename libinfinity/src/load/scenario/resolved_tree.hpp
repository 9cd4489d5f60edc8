#pragma once

#include "load/scenario/arena.hpp"
#include "load/scenario/cast.hpp"

namespace infinity {

/// A scenario that has been read without error, with `extends` applied, units converted and defaults filled
/// in, in an order that does not depend on the file's where that has no meaning.
NodePtr resolved_tree(const Node& scenario, const Cast& cast, const Arena& arena, const Model& model,
                      const Reader& reader);

/// A copy for the writers: what `reader` has read as a number or flag becomes that, and all else is text.
NodePtr as_read(const Node& node, const Reader& reader);

}  // namespace infinity
