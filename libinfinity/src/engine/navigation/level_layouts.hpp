#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "engine/collision/level.hpp"
#include "engine/navigation/nav_mesh.hpp"

namespace infinity {

/// The meshes of a level for each set of its named boxes that is solid. All threads share it, and so do the
/// variants of a scenario. A mesh depends on its set and its build alone, so nobody can tell if it was kept.
class LevelLayouts {
 public:
  /// Bit `i` of a set stands for `named[i]`.
  LevelLayouts(std::shared_ptr<const Level> fixed, std::vector<Box> named)
      : fixed_(std::move(fixed)), named_(std::move(named)) {}

  std::shared_ptr<const NavMesh> mesh(std::uint64_t solid, const Build& build) const;
  std::vector<std::shared_ptr<const NavMesh>> kept() const;

 private:
  struct Layout {
    std::uint64_t solid = 0;
    std::shared_ptr<const Level> level;
    std::map<Build, std::shared_ptr<const NavMesh>> meshes;
  };

  std::shared_ptr<const Level> level_with(std::uint64_t solid) const;

  std::shared_ptr<const Level> fixed_;
  std::vector<Box> named_;
  mutable std::mutex mutex_;
  mutable std::vector<Layout> kept_;  ///< the last that was asked for comes first
};

}  // namespace infinity
