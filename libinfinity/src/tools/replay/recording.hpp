#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/collision/shapes.hpp"
#include "engine/model/index.hpp"
#include "infinity/recording.hpp"

namespace infinity {

/// What it takes to load a scenario again on another machine.
struct StoredScenario {
  std::string yaml;                     ///< resolved, and without paths
  std::vector<std::string> characters;  ///< the named types, which a later release may number otherwise
  std::vector<Triangle> triangles;
  std::vector<Box> boxes;                    ///< the walls of a grid map are not in `yaml`
  std::optional<std::uint64_t> fingerprint;  ///< release 1 stored none, and there `yaml` alone gives it
};

}  // namespace infinity
