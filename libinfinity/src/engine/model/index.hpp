#pragma once

#include <cstdint>

namespace infinity {

// Names become these at load.
using TeamIndex = std::int32_t;    ///< into Model::teams
using TypeIndex = std::int32_t;    ///< into Model::types
using MemberIndex = std::int32_t;  ///< into Model::members
using StateIndex = std::int32_t;   ///< into Brain::states
using ActionIndex = std::int32_t;  ///< into CharacterType::actions

/// An index that refers to nothing.
inline constexpr std::int32_t none = -1;

}  // namespace infinity
