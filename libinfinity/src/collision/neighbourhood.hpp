#pragma once

#include <array>

#include "collision/primitives.hpp"

namespace infinity {

/// Calls `visit(id)` for exactly the primitives whose bounds overlap a region, until it returns false.
template <class Visit>
void visit_overlapping(const Primitives& primitives, const Bounds& region, Visit visit) {
  primitives.tree.visit_region(
      region, [&](PrimitiveId id) { return !overlaps(primitives.bounds[id], region) || visit(id); });
}

/// The primitives around one mover, kept so that most of its queries need not search the tree.
class Neighbourhood {
 public:
  /// Visits the same primitives as `visit_overlapping`, in another order.
  template <class Visit>
  void visit(const Primitives& primitives, const Bounds& region, Visit visit) {
    if (!covers(region)) gather(primitives, region);
    if (count_ > ids_.size()) {
      // A crowded region may be the vast one of a single fast move, so it is forgotten after a while.
      if (--patience_ == 0) covered_ = {};
      return visit_overlapping(primitives, region, visit);
    }
    for (const PrimitiveId id : std::span(ids_).first(count_)) {
      if (overlaps(primitives.bounds[id], region) && !visit(id)) return;
    }
  }

 private:
  bool covers(const Bounds& region) const {
    return covered_.low.x <= region.low.x && covered_.low.y <= region.low.y &&
           covered_.low.z <= region.low.z && region.high.x <= covered_.high.x &&
           region.high.y <= covered_.high.y && region.high.z <= covered_.high.z;
  }

  void gather(const Primitives& primitives, const Bounds& region) {
    // In cm: a dozen ticks of running, and a whole jump.
    constexpr Vec3 margin{120, 120, 100};
    covered_ = {region.low - margin, region.high + margin};
    count_ = 0;
    patience_ = 64;
    primitives.tree.visit_region(covered_, [&](PrimitiveId id) {
      if (count_ < ids_.size()) ids_[count_] = id;
      return ++count_ <= ids_.size();
    });
  }

  Bounds covered_;
  std::uint32_t count_ = 0;            ///< more than `ids_` holds if there were too many
  std::uint32_t patience_ = 0;         ///< queries until a crowded region is forgotten
  std::array<PrimitiveId, 50> ids_{};  ///< as many as make the whole four cache lines
};

}  // namespace infinity
