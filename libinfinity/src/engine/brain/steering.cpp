#include "engine/brain/steering.hpp"

#include <array>
#include <bit>

#include "engine/brain/perception.hpp"
#include "engine/navigation/clearance.hpp"

namespace infinity {
namespace {

// A walker chooses among 63 headings, to 112 degrees either side of the way it wants. They are evenly spaced
// along the sides of a diamond, which takes no trigonometry.
constexpr int headings_aside = 31;
constexpr double headings_in_right_angle = 24;

/// The heading of a vector whose X is the way that the walker wants.
double heading_of(Vec2 local) {
  const double share = std::abs(local.y) / (std::abs(local.x) + std::abs(local.y));
  return std::copysign(local.x >= 0 ? share : 2 - share, local.y) * headings_in_right_angle;
}

Vec2 way_of(int heading, Vec2 wanted) {
  const double ahead = 1 - std::abs(heading) / headings_in_right_angle;
  const double aside = std::copysign(1 - std::abs(ahead), heading);
  return unit_or(wanted * ahead + Vec2{-wanted.y, wanted.x} * aside, wanted);
}

/// A bit for each heading that leads within `reach` of a point, from the lowest heading up.
std::uint64_t headings_toward(Vec2 local, double reach) {
  const double distance = length(local);
  const double sine = std::min(reach / distance, 1.0);
  const Vec2 along = local * std::sqrt(1 - sine * sine);
  const Vec2 across = Vec2{-local.y, local.x} * sine;
  double low = heading_of(along - across);
  double high = heading_of(along + across);
  if (low > high) (local.y >= 0 ? high : low) = std::copysign(2 * headings_in_right_angle, local.y);
  const int first = std::max(static_cast<int>(std::ceil(low)), -headings_aside) + headings_aside;
  const int last = std::min(static_cast<int>(std::floor(high)), headings_aside) + headings_aside;
  return first > last ? 0 : (std::uint64_t{2} << last) - (std::uint64_t{1} << first);
}

bool is_aware_of(const World& world, const Combatant& self, const Combatant& other) {
  return !must_sense(world, self, other) || keeps_in_view(world, self, other);
}

/// The bodies round a walker.
struct Surroundings {
  std::uint64_t closed = 0;  ///< a bit for each heading
  std::uint64_t solid = 0;   ///< those along which it could not even shoulder through
  int count = 0;
  const Combatant* blocker = nullptr;  ///< the first on the way that it wants
  double clear = 0;                    ///< cm to the blocker
  bool is_tailgating = false;          ///< it is too close behind one whom it follows
};

Surroundings look_round(const Turn& turn, Vec2 wanted) {
  const Combatant& self = turn.senses.self();
  const Stats& stats = turn.senses.stats();
  const Capsule own{self.body.position, stats.radius, stats.half_height};
  const Combatant* target = turn.avoidance == Avoidance::All ? nullptr : turn.senses.target();
  // Each keeps its own distances, by the seed and its name. A crowd then has no lockstep in which a
  // centimetre of route would decide every match for the same side.
  const auto trait = [&](unsigned byte) {
    return static_cast<double>((self.random.key >> 8 * byte) & 255U) / 256;
  };
  // One that goes the same way at this share of its speed is followed, not overtaken.
  const double pace = 0.9 * stats.move_speed;
  double horizon = steering_gap;
  if (target != nullptr && dot(xy(turn.senses.offset()), wanted) > 0)
    horizon = std::clamp(turn.senses.gap(), 0.0, horizon);

  Surroundings around{.clear = horizon};
  turn.world.bodies.for_each_around(own, horizon, self.rank, [&](const BodyEntry& entry) {
    const Vec2 offset = xy(entry.capsule.feet - own.feet);
    const double furthest = own.radius + entry.capsule.radius + horizon + 1;
    if (offset == Vec2{} || length_squared(offset) > furthest * furthest) return;
    const double touching = touching_distance(own, entry.capsule);
    if (touching == 0 || length(offset) - touching > horizon) return;
    const Combatant& other = turn.world.state.roster[entry.slot];
    if (&other == &self || &other == target || !is_aware_of(turn.world, self, other)) return;
    const Vec2 local{dot(offset, wanted), cross(wanted, offset)};
    if (local == Vec2{}) return;
    const bool is_in_way = local.x > 0 && std::abs(local.y) < touching;
    const double clear = is_in_way ? local.x - std::sqrt(touching * touching - local.y * local.y) : unlimited;
    if (dot(xy(other.body.velocity), wanted) >= pace) {
      const double headway = trait(6) * steering_gap;
      if (clear < std::min(headway, horizon)) around.is_tailgating = true;
      return;
    }
    const double berth = (0.02 + 0.3 * trait(7)) * own.radius;
    around.closed |= headings_toward(local, touching + berth);
    // It can part two who leave it some gap, and who are not much heavier. In a closed row the share is 0.5.
    constexpr double shouldering = 0.6;
    const bool yields = type_of(turn.world.model, other).stats.mass <= 2 * stats.mass;
    around.solid |= headings_toward(local, yields ? shouldering * touching : touching);
    ++around.count;
    if (clear < around.clear ||
        (clear == around.clear && around.blocker != nullptr && other.rank < around.blocker->rank)) {
      around.blocker = &other;
      around.clear = clear;
    }
  });
  return around;
}

/// Whether it can take a step that way without meeting a wall or an edge.
bool has_room(const Turn& turn, Vec2 way) {
  const Stats& stats = turn.senses.stats();
  const Capsule own{turn.senses.self().body.position, stats.radius, stats.half_height};
  Collision& collision = turn.world.collision;
  if (clear_distance(collision, own, stats.step_height, way * (stats.radius / 2)) != unlimited) return false;
  const Vec3 ahead = own.feet + with_z(way * stats.radius, 0);
  const Vec3 step{0, 0, stats.step_height + stats.radius};
  return collision.blocked(ahead + step, ahead - step);
}

/// Whether a wall stands too near that side of the blocker for the walker to pass between them.
bool is_pinched(const Turn& turn, const Combatant& blocker, int heading) {
  const Stats& stats = turn.senses.stats();
  const Vec2 toward = unit_or(xy(blocker.body.position - turn.senses.self().body.position), Vec2{1, 0});
  const Vec2 gap = Vec2{-toward.y, toward.x} * std::copysign(2 * stats.radius, heading);
  return clear_distance(turn.world.collision, capsule_of(turn.world.model, blocker), stats.step_height,
                        gap) != unlimited;
}

/// The nearest open heading on each side, the better first. One beyond `headings_aside` is none.
std::array<int, 2> detours(const Combatant& self, const Combatant& blocker, std::uint64_t closed, Vec2 wanted,
                           double speed) {
  const int high = std::countr_one(closed >> headings_aside | 1U);
  const int low = 1 + std::countl_one(closed << (64 - headings_aside));
  // It keeps to the side on which it is already passing. Two who meet work out the same drift and the same
  // toss, so they agree.
  const double drift = cross(wanted, xy(self.body.velocity - blocker.body.velocity)) / speed;
  const double toss = ((self.random.key ^ blocker.random.key) & 1U) != 0 ? 1.5 : -1.5;
  const bool goes_high = high - low < 2 * headings_in_right_angle * drift + toss;
  return goes_high ? std::array{high, -low} : std::array{-low, high};
}

/// The input along the way that it wants, for one with no way round. It closes up and then leans gently, so
/// that nobody waits for ever behind one who only idles. Of two who wedge each other, one steps back.
double waiting_input(const Combatant& self, const Surroundings& around) {
  constexpr double leaning = 0.1;
  constexpr double unwedging = 0.5;
  const double closing_up = around.clear / steering_gap;
  if (closing_up > leaning) return closing_up;
  const Combatant& blocker = *around.blocker;
  if (dot(xy(blocker.body.velocity), xy(blocker.body.position - self.body.position)) >= 0) return leaning;
  return self.random.key > blocker.random.key ? unwedging : -unwedging;
}

}  // namespace

[[gnu::noinline, gnu::flatten]] void steer_round_bodies(Turn& turn) {
  const Combatant& self = turn.senses.self();
  const Stats& stats = turn.senses.stats();
  const double strength = length(turn.intent.move);
  if (!self.body.grounded || stats.move_speed == 0) return;
  const Vec2 wanted = turn.intent.move / strength;
  const Surroundings around = look_round(turn, wanted);
  if (around.blocker == nullptr) {
    constexpr double dropping_back = 0.7;
    if (around.is_tailgating) turn.intent.move = wanted * (strength * dropping_back);
    return;
  }

  std::array ways_round = detours(self, *around.blocker, around.closed, wanted, stats.move_speed);
  // It would step into the nook between a wall and one who stands by it, and out again, for ever.
  if (around.count <= 2 && xy(around.blocker->body.velocity) == Vec2{} &&
      std::abs(ways_round[1]) <= headings_aside && is_pinched(turn, *around.blocker, ways_round[0]) &&
      !is_pinched(turn, *around.blocker, ways_round[1]))
    std::swap(ways_round[0], ways_round[1]);
  if (around.count > 1 && std::abs(ways_round[0]) > 2 * headings_in_right_angle / 3) {
    // Rather than a long way round, it takes a gap that is nearly ahead.
    const int gap = detours(self, *around.blocker, around.solid, wanted, unlimited)[0];
    if (std::abs(gap) <= headings_in_right_angle / 3 && has_room(turn, way_of(gap, wanted))) {
      turn.intent.move = way_of(gap, wanted) * (strength / 2);
      return;
    }
  }
  for (const int heading : ways_round) {
    if (std::abs(heading) > headings_aside) continue;
    const Vec2 way = way_of(heading, wanted);
    if (has_room(turn, way)) {
      turn.intent.move = way * strength;
      return;
    }
    // A crowd that reaches to a wall is a queue.
    if (around.count > 2) break;
  }
  turn.intent.move = wanted * (strength * waiting_input(self, around));
}

[[gnu::noinline]] bool is_kept_from(const Turn& turn, Vec2 place) {
  const Combatant& self = turn.senses.self();
  const Capsule own = capsule_of(turn.world.model, self);
  bool kept = false;
  turn.world.bodies.for_each_around(own, own.radius, self.rank, [&](const BodyEntry& entry) {
    if (entry.slot == turn.senses.slot() ||
        !is_aware_of(turn.world, self, turn.world.state.roster[entry.slot]))
      return;
    const Vec2 offset = xy(entry.capsule.feet - own.feet);
    const double touching = touching_distance(own, entry.capsule);
    const bool is_leaving = dot(xy(turn.world.state.roster[entry.slot].body.velocity), offset) > 0;
    kept = kept || (!is_leaving && length(offset) < touching + own.radius &&
                    length(xy(entry.capsule.feet) - place) < touching);
  });
  return kept;
}

}  // namespace infinity
