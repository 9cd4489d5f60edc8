#pragma once

#include <set>

#include "load/scenario/cast.hpp"

namespace infinity {

/// Warns of each guard that can never hold, and each rule that an earlier one shadows. That must be so for
/// every type in use that has the brain, and in every state that checks the guard.
void warn_of_dead_guards(const std::set<TypeIndex>& in_use, const Cast& cast, const Model& model,
                         Reader& reader);

}  // namespace infinity
