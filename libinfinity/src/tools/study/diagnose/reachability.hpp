#pragma once

// What can be proved to be out of reach, for every type that has a brain.

#include <optional>
#include <string>
#include <vector>

#include "tools/study/diagnose/brain_roles.hpp"

namespace infinity {

/// By state.
std::vector<bool> reachable_states(const BrainRole& role);

/// Completes "it can never be entered: ...".
std::string why_unreachable(const BrainRole& role, StateIndex state);

/// Completes "it can never fire: ..."; nothing if it may. It stops looking once `pairs_left` pairs of rules
/// have been compared.
std::optional<std::string> why_never_fires(const BrainRole& role, const Edge& edge, std::int64_t& pairs_left);

}  // namespace infinity
