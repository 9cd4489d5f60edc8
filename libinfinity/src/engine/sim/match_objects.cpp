// All that a host draws besides the combatants.

#include "engine/combat/barriers.hpp"
#include "engine/core/hash.hpp"
#include "engine/core/trigonometry.hpp"
#include "engine/sim/far_end.hpp"
#include "engine/sim/match_parts.hpp"
#include "engine/state/view.hpp"

namespace infinity {
namespace {

class ObjectList {
 public:
  ObjectList(World& world, const HandleTable& handles, std::vector<ObjectView>& views)
      : world_(world), handles_(handles), views_(views) {}

  void add_shot(const Projectile& shot) {
    ObjectView& view = add(ObjectKind::Shot, shot.owner.slot, shot.action, shot.launched + shot.ordinal);
    view.position = shot.position;
    view.velocity = shot.velocity;
    view.direction = unit_or(shot.velocity, Vec3{});
    view.remaining = seconds_until(world_.model, world_.state, shot.bursts_at);
  }

  /// A beam, a pull or the warning of an area, if the action shows one.
  void add_action(Slot slot, ActionIndex action) {
    const Combatant& self = world_.state.roster[slot];
    const ActionStatus& status = self.actions[action];
    const ActionKind kind = type_of(world_.model, self).actions[action].kind;
    const double remaining = seconds_until(world_.model, world_.state, status.due);
    if (kind == ActionKind::Area && status.phase == Phase::Windup) {
      ObjectView& view = add(ObjectKind::Area, slot, action, status.due);
      view.position = status.anchor;
      view.direction = status.direction;
      view.remaining = remaining;
      view.active = false;
    } else if (const auto end = far_end(world_.model, world_.state, self, action, world_.collision)) {
      ObjectView& view = add(kind == ActionKind::Beam ? ObjectKind::Beam : ObjectKind::Pull, slot, action, 0);
      view.position = eye_of(world_.model, self);
      view.direction = unit_or(*end - view.position, status.direction);
      view.length = length(*end - view.position);
      view.remaining = remaining;
      if (kind != ActionKind::Beam) return;
      if (const auto stop = first_barrier(world_, self.team, view.position, view.direction, view.length, 0))
        view.length = stop->distance;
    }
  }

  void add_area(const Area& area) {
    // An aura's end moves when it is used again. Any other area keeps the id of its warning.
    const ActionSpec& spec = action_of(world_.model, world_.state, area.owner, area.action);
    const Time which = area.carrier.slot != none ? -1 - area.carrier.slot
                                                 : area.ends - world_.model.clock.duration(spec.duration);
    ObjectView& view = add(ObjectKind::Area, area.owner, area.action, which);
    view.position = area.center;
    view.direction = with_z(area.heading, 0);
    view.remaining = seconds_until(world_.model, world_.state, area.ends);
  }

  void add_barrier(const Barrier& barrier) {
    const ActionSpec& spec = action_of(world_.model, world_.state, barrier.owner, barrier.action);
    ObjectView& view = add(ObjectKind::Barrier, barrier.owner, barrier.action, barrier.ends);
    view.position = barrier.center;
    view.direction = with_z(barrier.heading, 0);
    view.size = spec.size;
    view.health = spec.health - barrier.damage;
    view.remaining = seconds_until(world_.model, world_.state, barrier.ends);
  }

  void add_box(const NamedBox& box, const BoxStatus& status) {
    views_.push_back({.kind = ObjectKind::Box,
                      .active = status.solid && box.health != status.damage,
                      .id = static_cast<std::uint64_t>(handle_of(box.name)),
                      .name = box.name,
                      .position = box.shape.center,
                      .direction = box.shape.axes[0],
                      .remaining = unlimited,
                      .size = box.shape.half * 2,
                      .health = box.health.value_or(unlimited) - status.damage});
  }

 private:
  /// `which` tells it from the other objects of that action.
  ObjectView& add(ObjectKind kind, Slot owner, ActionIndex action, std::int64_t which) {
    const ActionSpec& spec = action_of(world_.model, world_.state, owner, action);
    Hasher id;
    id.add(hash_bytes(spec.name, static_cast<std::uint64_t>(handles_.of(owner))));
    id.add(static_cast<std::uint64_t>(which));
    views_.push_back({.kind = kind,
                      .id = id.value() >> 11,
                      .owner = handles_.of(owner),
                      .name = spec.name,
                      .radius = kind == ObjectKind::Barrier ? 0 : spec.radius,
                      .arc = kind == ObjectKind::Area ? spec.arc : 0});
    return views_.back();
  }

  World& world_;
  const HandleTable& handles_;
  std::vector<ObjectView>& views_;
};

}  // namespace

void Match::objects(std::vector<ObjectView>& views) const {
  views.clear();
  if (parts_->simulation.reports() != nullptr) return;
  World world = parts_->simulation.world_as_is();
  const State& state = world.state;
  ObjectList list(world, parts_->handles(), views);
  for (std::size_t i = 0; i < state.boxes.size(); ++i)
    list.add_box(world.model.objectives.boxes[i], state.boxes[i]);
  for (const Barrier& barrier : state.barriers) list.add_barrier(barrier);
  for (const Area& area : state.areas) list.add_area(area);
  for (const Slot slot : state.by_name) {
    const Combatant& self = state.roster[slot];
    for (ActionIndex action = 0; self.running_kinds != 0 && action < std::ssize(self.actions); ++action)
      list.add_action(slot, action);
  }
  for (const Projectile& shot : state.projectiles) list.add_shot(shot);
}

}  // namespace infinity
