#pragma once

#include <vector>

#include "engine/model/index.hpp"
#include "load/yaml/node.hpp"

namespace infinity {

/// A state as it is written in a brain.
struct WrittenState {
  const Entry* entry = nullptr;
  StateIndex parent = none;
};

/// Every state of a brain that is not removed, each before those inside it. That is the order of
/// Brain::states.
std::vector<WrittenState> written_states(const Node* brain);

/// The entry of that name in a map of states or in those inside them, even a removed one.
const Entry* find_state_entry(const Node* states, std::string_view name);

}  // namespace infinity
