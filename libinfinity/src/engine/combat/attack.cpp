#include "engine/combat/attack.hpp"

#include <algorithm>

#include "engine/brain/values.hpp"
#include "engine/collision/capsule_geometry.hpp"
#include "engine/combat/barriers.hpp"
#include "engine/combat/impacts.hpp"
#include "engine/spatial/body_queries.hpp"

namespace infinity {

std::span<const PierceMark> marks_of(const State& state, const Projectile& shot) {
  const auto [first, last] =
      std::equal_range(state.pierce_marks.begin(), state.pierce_marks.end(), PierceMark{shot.serial},
                       [](const PierceMark& a, const PierceMark& b) { return a.shot < b.shot; });
  return std::span(state.pierce_marks)
      .subspan(static_cast<std::size_t>(first - state.pierce_marks.begin()),
               static_cast<std::size_t>(last - first));
}

Attack::Attack(World& world, Slot owner, ActionIndex action, std::vector<Hit>& hits, Time at)
    : world_(world),
      slot_(owner),
      action_(action),
      owner_(world.state.roster[owner]),
      spec_(type_of(world.model, owner_).actions[action]),
      hits_(hits),
      first_hit_(hits.size()),
      at_(at) {}

bool Attack::meets(const BodyEntry& body) const {
  if (body.slot == slot_) return false;
  const bool is_ally = body.team == owner_.team;
  return heals(spec_) ? is_ally : !is_ally || world_.model.rules.friendly_fire;
}

std::optional<Impact> Attack::first_impact(const ShotPath& path) const {
  const std::optional<Impact> solid = first_solid(path);
  if (world_.state.barriers.empty()) [[likely]]
    return solid;
  const auto barrier =
      first_barrier(world_, owner_.team, path.from, path.direction, path.length, path.radius);
  if (!barrier) return solid;
  if (solid &&
      (solid->body != nullptr ? solid->distance < barrier->distance : solid->distance <= barrier->distance))
    return solid;
  return Impact{.distance = barrier->distance, .barrier = barrier->barrier};
}

std::optional<Impact> Attack::first_solid(const ShotPath& path) const {
  const auto [from, direction, length, radius] = path;
  const Vec3 to = from + direction * length;
  Collision& collision = world_.collision;
  const auto wall = radius > 0 ? collision.sweep_sphere(from, to, radius) : collision.trace(from, to);
  if (!wall && !world_.bodies.may_be_near(xy(to), length + radius)) [[likely]]
    return std::nullopt;
  const auto body = first_body({from, direction, wall ? wall->distance : length, radius});
  if (!wall || (body && body->distance < wall->distance)) return body;
  return Impact{.distance = wall->distance, .normal = wall->normal};
}

[[gnu::noinline]] std::optional<Impact> Attack::first_body(const ShotPath& path) const {
  const auto was_pierced = [&](const BodyEntry& body) {
    if (shot_ == nullptr || shot_->serial == 0) return false;
    const std::span<const PierceMark> marks = marks_of(world_.state, *shot_);
    const LifeId life = life_of(world_.state, body.slot);
    return std::any_of(marks.begin(), marks.end(),
                       [&](const PierceMark& mark) { return mark.victim == life; });
  };
  std::optional<Impact> first;
  const Vec3 to = path.from + path.direction * path.length;
  for_each_body_along(world_.bodies, path.from, to, path.radius, [&](const BodyEntry& body) {
    if (!meets(body)) return;
    const auto distance = ray_capsule(path.from, path.direction, path.length, body.capsule, path.radius);
    if (!distance) return;
    const std::pair place(*distance, body.rank);
    if ((!first || place < std::pair(first->distance, first->body->rank)) && place > passed_ &&
        !was_pierced(body))
      first = {.distance = *distance, .body = &body};
  });
  return first;
}

[[gnu::noinline]] std::optional<Impact> Attack::pierce_to_impact(const ShotPath& path, double flown) {
  State& state = world_.state;
  const double most = std::min(spec_.pierce, spec_.max_targets - 1);
  for (std::size_t passed = shot_ != nullptr ? marks_of(state, *shot_).size() : 0;; ++passed) {
    const std::optional<Impact> impact = first_impact(path);
    if (!impact || impact->body == nullptr || static_cast<double>(passed) >= most) return impact;
    if (logs_impacts(*this)) log_impact(*this, path, *impact);
    const BodyEntry& body = *impact->body;
    land(body, flown + impact->distance,
         is_headshot(body.capsule, path.from + path.direction * impact->distance));
    passed_ = {impact->distance, body.rank};
    if (shot_ == nullptr) continue;
    const auto is_not_later = [&](const PierceMark& mark) { return mark.shot <= shot_->serial; };
    state.pierce_marks.insert(
        std::partition_point(state.pierce_marks.begin(), state.pierce_marks.end(), is_not_later),
        {shot_->serial, life_of(state, body.slot)});
  }
}

bool Attack::shows(const BodyEntry& body, Vec3 from, bool barriers_hide) const {
  const auto is_open = [&](BodyPart part) {
    const Vec3 to = point_on(body.capsule, part);
    if (world_.collision.blocked(from, to)) return false;
    return !barriers_hide || world_.state.barriers.empty() ||
           !first_barrier(world_, owner_.team, from, unit_or(to - from, Vec3{}), length(to - from), 0);
  };
  return is_open(BodyPart::Center) || is_open(BodyPart::Head) || is_open(BodyPart::Feet);
}

double Attack::falloff_at(double flown) const {
  if (spec_.falloff > 0 && range() > 0) return 1 - spec_.falloff * std::min(flown / range(), 1.0);
  const FalloffCurve& curve = spec_.falloff_curve;
  if (flown <= curve.from) return 1;
  return flown >= curve.to ? curve.min : 1 - (1 - curve.min) * (flown - curve.from) / (curve.to - curve.from);
}

[[gnu::noinline]] bool Attack::land(const BodyEntry& body, double flown, bool headshot, double further,
                                    Vec2 push) {
  const bool is_heal = heals(spec_);
  const bool is_aid =
      is_heal || (spec_.affects != Affects::Enemies && body.team == owner_.team && !deals_damage(spec_));
  if (!is_aid && world_.now() < world_.state.roster[body.slot].protected_until) return false;
  headshot = headshot && !is_heal;
  const auto factor = [](double constant, const Expression& live) {
    return live.is_constant() ? constant : 1;
  };
  double amount = is_heal ? -factor(spec_.heal, spec_.live.heal) : factor(spec_.damage, spec_.live.damage);
  if (headshot) amount *= spec_.headshot;
  hits_.push_back({.victim = body.slot,
                   .by = slot_,
                   .action = action_,
                   .amount = amount * falloff_at(flown),
                   .headshot = headshot,
                   .push = push,
                   .order = hits_.size(),
                   .distance = flown + further,
                   .at = at_});
  return true;
}

[[gnu::noinline]] double Attack::damage_to_level(double flown) const {
  const Expression& live = spec_.live.damage;
  return (live.is_constant() ? spec_.damage : run_expression(world_, live, {slot_})) * falloff_at(flown);
}

[[gnu::noinline]] void Attack::sort_and_limit(std::size_t earlier) {
  const auto key = [&](const Hit& hit) {
    return std::pair(hit.distance, world_.state.roster[hit.victim].rank);
  };
  std::sort(hits_.begin() + static_cast<std::ptrdiff_t>(first_hit_), hits_.end(),
            [&](const Hit& a, const Hit& b) { return key(a) < key(b); });
  const double room = std::max(spec_.max_targets - static_cast<double>(earlier), 0.0);
  if (static_cast<double>(hits_.size() - first_hit_) > room)
    hits_.resize(first_hit_ + static_cast<std::size_t>(room));
  for (std::size_t i = first_hit_; i < hits_.size(); ++i) hits_[i].order = i;
}

void Attack::score() const {
  if (has_landed() && counts_as_shot(spec_)) ++owner_.tally.hits;
}

}  // namespace infinity
