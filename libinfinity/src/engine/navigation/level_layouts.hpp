#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "engine/model/model.hpp"

namespace infinity {

/// The meshes for one set of solid boxes.
struct Layout {
  std::uint64_t solid = 0;
  std::vector<std::shared_ptr<const NavMesh>> meshes;  ///< by type
};

/// Keeps the layouts that were last asked for, and all threads share it. A layout depends on the model and
/// its set alone, so nobody can tell whether it was kept. Like any mesh, it is baked as it is walked.
class LevelLayouts {
 public:
  std::shared_ptr<const Layout> find(const Model& model, std::uint64_t solid) const;
  std::vector<std::shared_ptr<const Layout>> kept() const;

 private:
  mutable std::mutex mutex_;
  mutable std::vector<std::shared_ptr<const Layout>> kept_;  ///< the last that was asked for comes first
};

}  // namespace infinity
