#pragma once

#include <optional>

#include "engine/brain/beliefs.hpp"
#include "engine/core/trigonometry.hpp"
#include "engine/spatial/world.hpp"

namespace infinity {

/// What one combatant can tell about the world in one tick. It changes nothing, and works out a costly answer
/// only when first asked. The questions from `target_center` on need a target, and are about it as
/// `believed`.
class Senses {
 public:
  /// For a target that is to be taken as it is given.
  struct AsGiven {};

  [[gnu::always_inline]] Senses(const World& world, Slot slot)
      : Senses(world, slot, living(world.state, world.state.roster[slot].mind.target)) {}

  /// As if `target`, which may be null, were its target.
  [[gnu::always_inline]] Senses(const World& world, Slot slot, const Combatant* target)
      : Senses(world, slot, believed(world, world.state.roster[slot], target), AsGiven{}) {}

  [[gnu::always_inline]] Senses(const World& world, Slot slot, const Combatant* target, AsGiven /*tag*/)
      : world_(world),
        slot_(slot),
        self_(world.state.roster[slot]),
        type_(type_of(world.model, self_)),
        target_(target) {
    if (target_ != nullptr) {
      target_center_ = center_of(world.model, *target_);
      offset_ = target_center_ - center_of(world.model, self_);
    }
    distance_squared_ = length_squared(offset_);
    flags_ = (target_ != nullptr ? quick_flag_of(Fact::HasTarget) : 0) |
             (self_.alive ? 0 : quick_flag_of(Fact::Dead)) |
             (self_.wound.tick == world.state.tick - 1 ? quick_flag_of(Fact::Hit) : 0);
  }

  const World& world() const { return world_; }
  Slot slot() const { return slot_; }
  const Combatant& self() const { return self_; }
  const CharacterType& type() const { return type_; }
  const BrainState& state() const { return type_.brain.states[self_.mind.state]; }
  const Stats& stats() const {
    return self_.has_changed_stats ? self_.kit.current.stats.front() : state().stats;
  }

  /// It may be an image, which is not in the roster.
  const Combatant* target() const { return target_; }

  /// The same senses at the place where the body has been put, after a walk of that many cm.
  Senses after_walking(double walk) const {
    Senses there(world_, slot_, target_, AsGiven{});
    there.walk_ = walk;
    return there;
  }
  double walk() const { return walk_.value_or(0); }

  /// The `quick_flag_of` each fact that is true.
  std::uint32_t flags() const { return flags_; }

  Vec3 target_center() const { return target_center_; }

  /// From its centre to the target's.
  Vec3 offset() const { return offset_; }
  double distance_squared() const { return distance_squared_; }
  double distance() const { return std::sqrt(distance_squared_); }

  double gap() const {
    return length(xy(offset_)) - type_.stats.radius - type_of(world_.model, *target_).stats.radius;
  }

  /// The unit XY vector to the target; forward, if that is straight above or below.
  Vec2 to() const { return is_overhead() ? direction_of(self_.body.yaw) : xy(offset_) / length(xy(offset_)); }

  /// The yaw of `to`.
  double bearing() const {
    if (!bearing_) bearing_ = is_overhead() ? self_.body.yaw : degrees_of(xy(offset_));
    return *bearing_;
  }

  double angle() const { return std::abs(wrap_degrees(bearing() - self_.body.yaw)); }
  double angle_3d() const;
  bool target_visible() const;
  bool good_shot(ActionIndex action) const;
  bool clear_shot(ActionIndex action) const;
  bool reachable() const;
  double flank() const;
  bool in_cover() const;
  Vec3 target_eye() const;

 private:
  bool shows_a_sight_point() const;

  /// Within a micrometre in XY, where rounding would decide the direction.
  bool is_overhead() const { return length_squared(xy(offset_)) < 1e-8; }

  const World& world_;
  Slot slot_;
  const Combatant& self_;
  const CharacterType& type_;
  const Combatant* target_;
  Vec3 target_center_;
  Vec3 offset_;
  double distance_squared_;
  std::uint32_t flags_;
  std::optional<double> walk_;
  mutable std::optional<double> bearing_;
  mutable double sighted_from_ = -1;  ///< the eye height that `visible_` is for; a new state may change it
  mutable bool visible_ = false;
};

}  // namespace infinity
