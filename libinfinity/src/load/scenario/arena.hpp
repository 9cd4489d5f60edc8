#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/collision/level.hpp"
#include "load/levels/geometry.hpp"
#include "load/scenario/ground.hpp"
#include "load/scenario/nav_meshes.hpp"
#include "load/scenario/reader.hpp"

namespace infinity {

/// A box that can open or break.
struct WrittenBox {
  std::string name;
  const Node* node = nullptr;
  Box box;
  std::int32_t position = 0;  ///< among the level's boxes
  std::optional<double> health;
};

struct Arena {
  std::shared_ptr<const Level> level;          ///< absent after an error, as are the next two
  std::shared_ptr<const Level> fixed_level;    ///< without the named boxes
  std::shared_ptr<const Level> opening_level;  ///< without those that have a guard; members are placed in it
  std::vector<WrittenBox> named;               ///< sorted by name
  std::optional<Vec2> floor;                   ///< its size
  bool fence = false;
  std::optional<LevelSummary> file;  ///< its boxes are the last of the level's
  bool is_open = false;              ///< it has no boxes and no level file

  // With the level, and shared by the variants that leave it as it is.
  const Node* node = nullptr;  ///< that it was read from
  std::shared_ptr<Ground> ground;
  std::shared_ptr<NavMeshes> meshes;
  std::shared_ptr<const LevelLayouts> layouts;  ///< if there are named boxes
};

std::optional<LevelFile> read_level_file(const Node& node, Reader& reader);

/// With `ready`, the whole geometry of an earlier load of this arena, the level's file is not read. Nor is
/// whatever has the very node that it had in `earlier`.
Arena read_arena(const Node* node, std::optional<Geometry> ready, Reader& reader,
                 const Arena* earlier = nullptr);

}  // namespace infinity
