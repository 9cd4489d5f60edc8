#include "load/scenario/state_tree.hpp"

namespace infinity {
namespace {

void add_written_children(const Node* owner, StateIndex parent, std::vector<WrittenState>& states) {
  const Node* children = find(owner, "states");
  if (children == nullptr) return;
  for (const Entry& entry : children->entries) {
    if (entry.value->kind == NodeKind::Null) continue;
    states.push_back({&entry, parent});
    add_written_children(entry.value.get(), static_cast<StateIndex>(states.size() - 1), states);
  }
}

}  // namespace

std::vector<WrittenState> written_states(const Node* brain) {
  std::vector<WrittenState> states;
  add_written_children(brain, none, states);
  return states;
}

const Entry* find_state_entry(const Node* states, std::string_view name) {
  if (states == nullptr) return nullptr;
  for (const Entry& entry : states->entries) {
    if (entry.name == name) return &entry;
    if (const Entry* inner = find_state_entry(find(entry.value.get(), "states"), name)) return inner;
  }
  return nullptr;
}

}  // namespace infinity
