#pragma once

// The keys that say how a state is entered, and how a parent picks its child.

#include <span>

#include "engine/model/brain.hpp"
#include "load/scenario/guard_reader.hpp"
#include "load/scenario/map_reader.hpp"
#include "load/scenario/state_tree.hpp"

namespace infinity {

/// Gives the brain a state for each that is written, with its name and its place in the tree. False after an
/// error that leaves no sound tree.
bool read_state_tree(const Node& node, std::span<const WrittenState> written, Brain& brain, Reader& reader);

std::vector<TokenSpec> read_tokens(const MapReader& brain, Reader& reader);

/// Reads `start`, `choose`, `rethink` and `stickiness`.
void read_choice(const MapReader& map, StateIndex index, const BrainScope& scope, Brain& brain,
                 Reader& reader);

/// Reads `when`, `score`, `token`, `on_enter` and `on_exit`, once its parent's choice is read. `scope` has
/// the character's stats.
void read_entry(const MapReader& map, StateIndex index, const BrainScope& scope, Brain& brain,
                Reader& reader);

/// Works out `fallback` and `is_plain`, once all the rest is read.
void finish_nesting(const Node& node, std::span<const WrittenState> written, Brain& brain, Reader& reader);

}  // namespace infinity
