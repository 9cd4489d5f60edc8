#pragma once

#include "load/scenario/cast.hpp"

namespace infinity {

/// Plans each type's rewind history, and warns where that or the members' shots in flight exceed their
/// bounds.
void apply_budgets(const Cast& cast, Model& model, Reader& reader);

}  // namespace infinity
