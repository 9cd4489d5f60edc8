#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "load/yaml/node.hpp"

namespace infinity {

/// What a map is, as far as merging and overrides need to know.
enum class Section : std::uint8_t {
  Scenario,
  Characters,
  Character,
  Actions,
  Action,
  Stats,
  Brains,
  Brain,
  States,
  State,
  Patterns,
  Teams,
  Team,
  Members,
  Effects,
  Effect,
  Pools,
  Tokens,
  Other,
};

/// The top-level key of the characters, the brains or the effects.
constexpr std::string_view key_of(Section section) {
  return section == Section::Characters ? "characters" : section == Section::Brains ? "brains" : "effects";
}

/// The section under a key or index of `section`.
Section section_under(Section section, std::string_view key);

/// `over` on top of `base`, which may be absent. Maps merge key by key and keep their order; lists and
/// scalars replace; null removes; an action whose `kind` changes starts afresh.
NodePtr merge(const NodePtr& base, const NodePtr& over, Section section);

/// Characters or brains by name, each merged over what it extends. One whose ancestry is in error maps to
/// nothing.
using Definitions = std::map<std::string, NodePtr, std::less<>>;

/// `section` is Characters or Brains, and `map` is that part of a scenario.
Definitions resolve_extends(const Node* map, Section section, Diagnostics& diagnostics);

Names keys_of(const Definitions& definitions);

}  // namespace infinity
