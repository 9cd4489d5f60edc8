#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/collision/shapes.hpp"
#include "engine/model/index.hpp"
#include "infinity/recording.hpp"

namespace infinity {

struct StoredZone {
  std::string name;
  double x = 0;
  double y = 0;
  double radius = 0;
};

struct StoredBox {
  std::string name;
  std::int32_t position = 0;  ///< in StoredScenario::boxes
  bool solid = false;         ///< until its first event
  double health = 0;          ///< 0 if it cannot break
};

/// What it takes to load a scenario again on another machine.
struct StoredScenario {
  std::string yaml;                     ///< resolved, and without paths
  std::vector<std::string> characters;  ///< the named types, which a later release may number otherwise
  std::vector<Triangle> triangles;
  std::vector<Box> boxes;                    ///< the walls of a grid map are not in `yaml`
  std::optional<std::uint64_t> fingerprint;  ///< release 1 stored none, and there `yaml` alone gives it

  // So that a page can draw them without loading `yaml`.
  std::vector<StoredZone> zones;
  std::vector<StoredBox> named_boxes;
};

}  // namespace infinity
