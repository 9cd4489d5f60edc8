#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/model/kit.hpp"
#include "load/yaml/node.hpp"

namespace infinity {

/// What a scenario names anywhere, which is gathered before anything is compiled. Each list is sorted.
struct Declared {
  KitNames names;
  std::vector<std::string> modified;    ///< the stats and `max_P` that some effect changes
  std::vector<std::string> set;         ///< the stats that some `set` changes
  std::vector<std::string> overridden;  ///< the stats that some state overrides
  std::vector<std::string> characters;
  std::vector<std::string> teams;
  std::vector<std::string> members;
  std::vector<std::string> zones;
  std::vector<std::string> boxes;  ///< the named ones
  bool has_summons = false;
  std::vector<std::string> tokens;
};

Declared find_declared(const Node& scenario);

/// The name of the `number`th combatant, from 1, of an entry of `members`, who is the `position`th of its
/// team.
std::string member_name(const Node& entry, std::string_view team, std::size_t number, std::size_t position);

/// Of the `position`th box, from 1; empty if it is a part of the fixed level.
std::string box_name(const Node& box, std::size_t position);

/// `none` if it is not there.
std::int32_t index_in(const std::vector<std::string>& sorted, std::string_view name);

}  // namespace infinity
