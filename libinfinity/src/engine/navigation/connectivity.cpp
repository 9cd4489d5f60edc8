#include "engine/navigation/connectivity.hpp"

namespace infinity {
namespace {

/// In cells, squared.
double gap_between(Square a, Square b) {
  const Vec2 gap{static_cast<double>(std::max({a.x - b.x - b.side, b.x - a.x - a.side, -1}) + 1),
                 static_cast<double>(std::max({a.y - b.y - b.side, b.y - a.y - a.side, -1}) + 1)};
  return length_squared(gap);
}

}  // namespace

void Connectivity::reserve(const NavMesh& mesh) {
  const std::size_t regions = mesh.counts().regions;
  if (marks_.size() >= regions) return;
  marks_.resize(2 * regions);
  for (auto& open : open_) open.reserve(marks_.size());
}

bool Connectivity::search(const NavMesh& mesh, const Region& from, const Region& to) {
  // Of regions that need voxels. It keeps the baking that one question can cause to a few seconds.
  constexpr int most_regions = 3000;
  const std::array ends{&from, &to};
  search_ += 2;
  reserve(mesh);
  for (std::size_t end = 0; end < 2; ++end) {
    open_[end].clear();
    open_[end].push(0, ends[end]);
    marks_[ends[end]->slot] = search_ + end;
  }
  int spent = 0;
  for (std::size_t end = 1; spent < most_regions; end = 1 - end) {
    if (open_[end].size() == 0) return false;
    const Region& region = *open_[end].pop();
    spent += region.tile->is_plain ? 0 : 1;
    mesh.link(*region.tile);
    reserve(mesh);
    for (const auto* list : {&region.beside, end == 0 ? &region.below : &region.above}) {
      for (const Region* next : *list) {
        std::uint64_t& mark = marks_[next->slot];
        if (mark == search_ + 1 - end) return true;
        if (mark == search_ + end) continue;
        mark = search_ + end;
        open_[end].push(gap_between(next->tile->square, ends[1 - end]->tile->square), next);
      }
    }
  }
  return true;
}

}  // namespace infinity
