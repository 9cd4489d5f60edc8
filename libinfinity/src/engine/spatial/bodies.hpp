#pragma once

#include "engine/spatial/body_grid.hpp"
#include "engine/spatial/body_strips.hpp"
#include "engine/spatial/body_tree.hpp"
#include "engine/state/anatomy.hpp"

namespace infinity {

/// Where the living are, so that no step looks at every pair. The order in which a query visits them depends
/// on all that went before: a caller's result must not depend on it.
class Bodies {
 public:
  /// Makes room for so many, and must be followed by `reset`.
  void reserve(std::size_t count) {
    entries_.assign(count, {});
    grid_.reset(entries_);
    strips_.reset(count);
    tree_.reset(count);
  }

  /// Starts afresh for this roster. It allocates only if that is larger than any before.
  void reset(const Model& model, const State& state) {
    entries_.clear();
    for (const Slot slot : state.by_name) {
      const Combatant& combatant = state.roster[slot];
      entries_.push_back({capsule_of(model, combatant), slot, combatant.team, combatant.rank});
    }
    grid_.reset(entries_);
    strips_.reset(entries_.size());
    tree_.reset(entries_.size());
    update(state);
  }

  /// Catches up with a combatant's move, death or respawn. Queries answer for the last update.
  void update(const Combatant& combatant) {
    BodyEntry& entry = entries_[combatant.rank];
    // One by one, as they have just been written: a wider read would have to wait for those writes.
    entry.capsule.feet.x = combatant.body.position.x;
    entry.capsule.feet.y = combatant.body.position.y;
    entry.capsule.feet.z = combatant.body.position.z;
    entry.alive = combatant.alive;
    grid_.update(entry);
    strips_.outdate();
    tree_.outdate();
  }

  void update(const State& state) {
    for (const Slot slot : state.by_name) update(state.roster[slot]);
  }

  /// Visits once every living body that is sought and within the root of `limit` of a place, and some others.
  /// The nearer tend to come first, and `visit` may lower the limit.
  template <class Visit>
  [[gnu::noinline, gnu::flatten]] void for_each_nearest(Vec3 place, const double& limit, Sought sought,
                                                        Visit visit) {
    if (entries_.size() > BodyTree::largest_flat_tree &&
        strips_.visit_nearest(entries_, xy(place), limit, sought,
                              [&](std::int32_t rank) { visit(entries_[rank]); }))
      return;
    tree_.visit_nearest(entries_, place, limit, sought, [&](const BodyEntry& entry) {
      if (sought.includes(entry)) visit(entry);
    });
  }

  /// Visits once every living body that is sought and within `reach` of a place, and some others.
  template <class Visit>
  void for_each_within(Vec3 place, double reach, Sought sought, Visit visit) {
    if (!grid_.suits(reach)) return for_each_nearest(place, reach * reach, sought, visit);
    for_each_in_grid(xy(place), reach, [&](const BodyEntry& entry) {
      if (sought.includes(entry)) visit(entry);
    });
  }

  /// Visits once every living body within `radius` of a segment, and some others.
  template <class Visit>
  void for_each_along(Vec3 from, Vec3 to, double radius, Visit visit) {
    const Vec2 half = xy(to - from) * 0.5;
    const double reach = std::abs(half.x) + std::abs(half.y) + radius;
    if (grid_.suits(reach)) return for_each_in_grid(xy(from) + half, reach, visit);
    search_segment(from, to, radius, visit);
  }

  /// False only if no living body's circle is within `reach` of a place.
  bool may_be_near(Vec2 place, double reach) const {
    if (!grid_.suits(reach)) return true;
    bool found = false;
    grid_.visit_near(place, reach, none, [&](std::int32_t /*rank*/) { found = true; });
    return found;
  }

  /// Visits every living body that reaches into a region, and some whose bounds only do.
  template <class Visit>
  void for_each_in(const Bounds& region, Visit visit) {
    const Vec3 half = (region.high - region.low) / 2;
    const auto offer = [&](const BodyEntry& entry) {
      if (overlaps(bounds_of(entry.capsule), region)) visit(entry);
    };
    if (const double reach = length(xy(half)); grid_.suits(reach))
      return for_each_in_grid(xy(region.low + half), reach, offer);
    search_region(region, offer);
  }

  /// Visits every living body that is level with a capsule and within `gap` of it, and some others. It may
  /// leave out the one whose rank is `self`.
  template <class Visit>
  void for_each_around(const Capsule& capsule, double gap, std::int32_t self, Visit visit) {
    if (grid_.suits(capsule.radius + gap))
      return for_each_in_grid(xy(capsule.feet), capsule.radius + gap, visit, self);
    search_region(padded(bounds_of(capsule), gap), visit);
  }

  /// False only if no two living bodies are within `gap` of each other.
  bool may_any_be_within(double gap) const { return grid_.may_any_be_within(gap); }

  /// Visits once, the lower name first, every pair of living bodies that cut each other, and perhaps others
  /// whose circles overlap when seen from above.
  template <class Visit>
  void for_each_touching_pair(Visit visit) {
    const auto ahead = [&](const BodyEntry& one) { grid_.prefetch_round(one.rank); };
    for_each_prefetched(entries_, ahead, [&](const BodyEntry& one) {
      if (!one.alive) return;
      const auto offer = [&](std::int32_t rank) {
        if (rank <= one.rank) return;
        const BodyEntry& other = entries_[rank];
        const double reach = one.capsule.radius + other.capsule.radius;
        if (length_squared(xy(one.capsule.feet - other.capsule.feet)) < reach * reach) visit(one, other);
      };
      if (grid_.suits(one.capsule.radius)) [[likely]]
        return grid_.visit_near(xy(one.capsule.feet), one.capsule.radius, one.rank, offer);
      for_each_in(bounds_of(one.capsule), [&](const BodyEntry& other) { offer(other.rank); });
    });
  }

  /// Prefetches for a query round a body.
  void prefetch_round(std::int32_t rank) const { grid_.prefetch_round(rank); }

  /// Prefetches for a query near a place.
  void prefetch_at(Vec3 place) const { grid_.prefetch_at(xy(place)); }

  std::size_t bytes() const {
    return entries_.capacity() * sizeof(BodyEntry) + grid_.bytes() + strips_.bytes() + tree_.bytes();
  }

 private:
  template <class Visit>
  void for_each_in_grid(Vec2 place, double reach, const Visit& visit, std::int32_t self = none) const {
    grid_.visit_near(place, reach, self, [&](std::int32_t rank) { visit(entries_[rank]); });
  }

  template <class Visit>
  [[gnu::noinline]] void search_region(const Bounds& region, Visit visit) {
    tree_.visit_region(entries_, region, visit);
  }

  template <class Visit>
  [[gnu::noinline]] void search_segment(Vec3 from, Vec3 to, double radius, Visit visit) {
    tree_.visit_segment(entries_, from, to, radius, visit);
  }

  std::vector<BodyEntry> entries_;  ///< by rank
  BodyGrid grid_;
  BodyStrips strips_;
  BodyTree tree_;
};

}  // namespace infinity
