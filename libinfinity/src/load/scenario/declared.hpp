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
};

Declared find_declared(const Node& scenario);

/// `none` if it is not there.
std::int32_t index_in(const std::vector<std::string>& sorted, std::string_view name);

}  // namespace infinity
