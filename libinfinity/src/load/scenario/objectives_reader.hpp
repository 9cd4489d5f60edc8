#pragma once

#include "load/scenario/arena.hpp"
#include "load/scenario/expression_reader.hpp"

namespace infinity {

/// Where the facts about the match can be read, and nothing about a `self`. `match_value` evaluates what is
/// compiled in it.
inline constexpr ExpressionScope match_scope{.has_self = false};

/// A member's `enters`, without its members. Nothing if they are there from the start.
std::optional<Entrance> read_entrance(const Node* node, const Clock& clock, Reader& reader);

/// Fills in the zones, the named boxes and the ways to win. The teams must have been read.
void read_objectives(const Node& scenario, const Arena& arena, Model& model, Reader& reader);

}  // namespace infinity
