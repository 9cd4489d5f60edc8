#include "tools/study/learning/observation.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/brain/senses.hpp"
#include "engine/combat/rules.hpp"

namespace infinity {
namespace {

constexpr double per_metre = 0.01;
constexpr double ray_length = 2000;

constexpr std::array own_features{"alive",   "health",        "x",          "y",        "z",        "cos_yaw",
                                  "sin_yaw", "forward_speed", "side_speed", "up_speed", "grounded", "time"};
constexpr std::array action_features{"ready", "running", "ammo"};
constexpr std::array other_features{"present", "visible",  "forward",       "side",
                                    "up",      "distance", "forward_speed", "side_speed",
                                    "health",  "facing",   "winding_up"};

/// The names are there so that a value without a name, or a name without a value, stops the build.
template <std::size_t count, class... Numbers>
float* put_features(float* out, const std::array<const char*, count>& /*names*/, Numbers... numbers) {
  static_assert(sizeof...(Numbers) == count);
  ((*out++ = static_cast<float>(numbers)), ...);
  return out;
}

/// Along `forward`, and along the yaw 90 degrees greater, in metres.
Vec2 seen_along(Vec2 forward, Vec3 vector) {
  return Vec2{dot(xy(vector), forward), forward.x * vector.y - forward.y * vector.x} * per_metre;
}

float* write_actions(const World& world, const Combatant& self, std::size_t places, float* out) {
  const std::vector<ActionSpec>& specs = type_of(world.model, self).actions;
  for (std::size_t i = 0; i < specs.size(); ++i) {
    const ActionStatus& status = self.actions[i];
    const double rounds = rounds_at(specs[i], status, world.now());
    out = put_features(
        out, action_features, obstacle_to(specs[i], status, self, world.now()) == Obstacle::None,
        status.phase != Phase::Idle, rounds >= specs[i].magazine ? 1 : rounds / specs[i].magazine);
  }
  return std::fill_n(out, (places - specs.size()) * action_features.size(), 0.0F);
}

float* write_other(const Senses& senses, Vec2 forward, float* out) {
  const Combatant& other = *senses.target();
  const Vec2 offset = seen_along(forward, senses.offset());
  const Vec2 velocity = seen_along(forward, other.body.velocity);
  const bool winds_up = std::ranges::count(other.actions, Phase::Windup, &ActionStatus::phase) > 0;
  return put_features(out, other_features, 1, senses.target_visible(), offset.x, offset.y,
                      senses.offset().z * per_metre, senses.distance() * per_metre, velocity.x, velocity.y,
                      other.health / stats_of(senses.world().model, other).health,
                      -dot(direction_of(other.body.yaw), senses.to()), winds_up);
}

}  // namespace

std::vector<std::string> feature_names(const ObservationShape& shape) {
  std::vector<std::string> names(own_features.begin(), own_features.end());
  const auto add = [&](std::string_view noun, std::size_t count, const auto& features) {
    for (std::size_t i = 0; i < count; ++i) {
      for (const char* feature : features) names.push_back(fmt::format("{}{}.{}", noun, i, feature));
    }
  };
  add("action", shape.actions, action_features);
  add("enemy", shape.enemies, other_features);
  add("ally", shape.allies, other_features);
  for (std::size_t i = 0; i < shape.rays; ++i) names.push_back(fmt::format("ray{}", i));
  return names;
}

float* Observations::write(const World& world, Slot slot, float* out, std::span<LifeId> shown) {
  const Combatant& self = world.state.roster[slot];
  if (!self.alive) {
    std::ranges::fill(shown, LifeId{});
    return std::fill_n(out,
                       own_features.size() + shape_.actions * action_features.size() +
                           shown.size() * other_features.size() + shape_.rays,
                       0.0F);
  }
  const Body& body = self.body;
  const Vec2 forward = direction_of(body.yaw);
  const Vec3 at = body.position * per_metre;
  const Vec2 velocity = seen_along(forward, body.velocity);
  out = put_features(
      out, own_features, 1, self.health / stats_of(world.model, self).health, at.x, at.y, at.z, forward.x,
      forward.y, velocity.x, velocity.y, body.velocity.z * per_metre, body.grounded,
      static_cast<double>(world.state.tick) / static_cast<double>(time_limit_in_ticks(world.model)));
  out = write_actions(world, self, shape_.actions, out);
  out = write_nearest(world, slot, forward, false, out, shown.first(shape_.enemies));
  out = write_nearest(world, slot, forward, true, out, shown.subspan(shape_.enemies));
  for (std::size_t i = 0; i < shape_.rays; ++i) {
    const Vec3 from = center_of(world.model, self);
    const double yaw = body.yaw + 360 * static_cast<double>(i) / static_cast<double>(shape_.rays);
    const auto hit = world.collision.trace(from, from + with_z(direction_of(yaw) * ray_length, 0));
    *out++ = static_cast<float>((hit ? hit->distance : ray_length) * per_metre);
  }
  return out;
}

float* Observations::write_nearest(const World& world, Slot slot, Vec2 forward, bool allies, float* out,
                                   std::span<LifeId> shown) {
  if (shown.empty()) return out;
  const State& state = world.state;
  const Combatant& self = state.roster[slot];
  nearest_.clear();
  for (const Slot candidate : state.by_name) {
    const Combatant& other = state.roster[candidate];
    if (!other.alive || candidate == slot || (other.team == self.team) != allies) continue;
    if (const Combatant* known = believed(world, self, &other))
      nearest_.emplace_back(length_squared(known->body.position - self.body.position), other.rank);
  }
  const std::size_t count = std::min(nearest_.size(), shown.size());
  std::partial_sort(nearest_.begin(), nearest_.begin() + static_cast<std::ptrdiff_t>(count), nearest_.end());
  for (std::size_t i = 0; i < count; ++i) {
    const Slot other = state.by_name[nearest_[i].second];
    shown[i] = life_of(state, other);
    out = write_other(Senses(world, slot, &state.roster[other]), forward, out);
  }
  std::ranges::fill(shown.subspan(count), LifeId{});
  return std::fill_n(out, (shown.size() - count) * other_features.size(), 0.0F);
}

}  // namespace infinity
