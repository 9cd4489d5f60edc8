#include "engine/navigation/level_layouts.hpp"

#include <algorithm>
#include <map>

#include "engine/collision/level.hpp"
#include "engine/navigation/nav_mesh.hpp"

namespace infinity {
namespace {

constexpr std::size_t most_layouts = 64;

std::shared_ptr<const Layout> make_layout(const Model& model, std::uint64_t solid) {
  const Level& fixed = *model.objectives.fixed_level;
  std::vector<Box> boxes(fixed.boxes().begin(), fixed.boxes().end());
  for (std::size_t i = 0; i < model.objectives.boxes.size(); ++i) {
    if ((solid >> i & 1U) != 0) boxes.push_back(model.objectives.boxes[i].alone->boxes().front());
  }
  const auto level = std::make_shared<const Level>(
      std::move(boxes), std::vector<Triangle>(fixed.triangles().begin(), fixed.triangles().end()));
  Layout layout{solid};
  std::map<Build, std::shared_ptr<const NavMesh>> meshes;
  for (const CharacterType& type : model.types) {
    std::shared_ptr<const NavMesh>& mesh = meshes[build_of(type.stats)];
    if (!mesh) mesh = std::make_shared<const NavMesh>(level, build_of(type.stats));
    layout.meshes.push_back(mesh);
  }
  return std::make_shared<const Layout>(std::move(layout));
}

}  // namespace

std::shared_ptr<const Layout> LevelLayouts::find(const Model& model, std::uint64_t solid) const {
  const std::lock_guard lock(mutex_);
  auto found =
      std::find_if(kept_.begin(), kept_.end(), [&](const auto& each) { return each->solid == solid; });
  if (found == kept_.end()) {
    if (kept_.size() == most_layouts) kept_.pop_back();
    found = kept_.insert(kept_.end(), make_layout(model, solid));
  }
  std::rotate(kept_.begin(), found, found + 1);
  return kept_.front();
}

std::vector<std::shared_ptr<const Layout>> LevelLayouts::kept() const {
  const std::lock_guard lock(mutex_);
  return kept_;
}

}  // namespace infinity
