#pragma once

#include <cstdint>
#include <string_view>

#include "infinity/export.h"

namespace infinity {

/// A combatant's name as a number below 2^53. It depends on the name alone, so it is the same on every
/// machine, and no change of the roster, rollback or reload disturbs it.
enum class Handle : std::uint64_t { None = 0 };

/// `None` for an empty name.
INFINITY_API Handle handle_of(std::string_view name);

}  // namespace infinity
