#include "engine/navigation/level_layouts.hpp"

#include <algorithm>

namespace infinity {

std::shared_ptr<const NavMesh> LevelLayouts::mesh(std::uint64_t solid, const Build& build) const {
  constexpr std::size_t most_layouts = 64;
  constexpr std::size_t most_builds = 32;  // a sweep over a radius would keep one for every point
  const std::lock_guard lock(mutex_);
  auto found =
      std::find_if(kept_.begin(), kept_.end(), [&](const Layout& each) { return each.solid == solid; });
  if (found == kept_.end()) {
    if (kept_.size() == most_layouts) kept_.pop_back();
    found = kept_.insert(kept_.end(), {solid, level_with(solid), {}});
  }
  std::rotate(kept_.begin(), found, found + 1);
  Layout& layout = kept_.front();
  if (layout.meshes.size() == most_builds && !layout.meshes.contains(build)) layout.meshes.clear();
  std::shared_ptr<const NavMesh>& mesh = layout.meshes[build];
  if (!mesh) mesh = std::make_shared<const NavMesh>(layout.level, build);
  return mesh;
}

std::vector<std::shared_ptr<const NavMesh>> LevelLayouts::kept() const {
  const std::lock_guard lock(mutex_);
  std::vector<std::shared_ptr<const NavMesh>> meshes;
  for (const Layout& layout : kept_) {
    for (const auto& [build, mesh] : layout.meshes) meshes.push_back(mesh);
  }
  return meshes;
}

std::shared_ptr<const Level> LevelLayouts::level_with(std::uint64_t solid) const {
  std::vector<Box> boxes(fixed_->boxes().begin(), fixed_->boxes().end());
  for (std::size_t i = 0; i < named_.size(); ++i) {
    if ((solid >> i & 1U) != 0) boxes.push_back(named_[i]);
  }
  return std::make_shared<const Level>(
      std::move(boxes), std::vector<Triangle>(fixed_->triangles().begin(), fixed_->triangles().end()));
}

}  // namespace infinity
