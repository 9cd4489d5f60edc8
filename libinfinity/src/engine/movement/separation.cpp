#include "engine/movement/separation.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "engine/core/trigonometry.hpp"

namespace infinity {
namespace {

/// Each round finds the walls and the further bodies that the one before pushed somebody into.
constexpr int pushing_rounds = 4;

/// Bodies are neighbours within a gap of this share of the smaller radius.
constexpr double neighbour_gap = 0.5;

/// The share of the smaller radius by which a crush may press two bodies together.
constexpr double deepest_crush = 0.06;

/// A contact belongs to the narrower body. Only in a pile has it more than six; the deepest then count.
constexpr std::size_t most_contacts = 8;

/// The way from one body to another. Over a move, the mean of the ways `before` and `now` slides them round
/// each other equally far at any tick rate. Bodies that have run past each other's middles go back to the
/// sides they came from. Bodies in one spot part along a line drawn from their names and the seed, so that a
/// stack of them spreads over the ground and favours no side.
Vec2 way_apart(const Combatant& from, const Combatant& to, Vec2 before, Vec2 now) {
  const Vec2 way = unit_or(dot(before, now) < 0 ? before : before + now, Vec2{});
  if (way != Vec2{}) return way;
  const Vec2 line = direction_of(static_cast<double>((from.random.key ^ to.random.key) % 360));
  return from.random.key < to.random.key ? line : -line;
}

}  // namespace

void Separation::resize(std::size_t count) {
  starts_.resize(count);
  notes_.resize(count);
  suspects_.reserve(count);
  involved_.reserve(count);
  members_.reserve(count);
  bodies_.reserve(count);
  contacts_.reserve(count * (most_contacts + std::tuple_size_v<decltype(Note::walls)>));
}

std::size_t Separation::bytes() const {
  return starts_.capacity() * sizeof(Vec2) + notes_.capacity() * sizeof(Note) +
         (suspects_.capacity() + involved_.capacity() + members_.capacity()) * sizeof(Slot) +
         bodies_.capacity() * sizeof(ContactBody) + contacts_.capacity() * sizeof(BodyContact);
}

std::int32_t Separation::enrol(const Tick& tick, Slot slot) {
  Note& note = notes_[slot];
  if (note.index != none) return note.index;
  if (!note.involved) involved_.push_back(slot);
  note.involved = true;
  note.index = static_cast<std::int32_t>(members_.size());
  members_.push_back(slot);
  const Combatant& combatant = tick.world.state.roster[slot];
  const Stats& stats = stats_of(tick.world.model, combatant);
  bodies_.push_back({.mobility = tick.motions[slot].posed ? 0 : 1 / stats.mass,
                     .moved = xy(combatant.body.position) - starts_[slot],
                     .longest_shift = stats.radius});
  return note.index;
}

void Separation::gather_neighbours(const Tick& tick, Slot slot, bool has_just_moved) {
  const State& state = tick.world.state;
  const Combatant& self = state.roster[slot];
  const Capsule own = capsule_of(tick.world.model, self);
  struct Neighbour {
    double gap;
    std::int32_t rank;
    Slot slot;
    double touching;
  };
  const auto is_nearer = [](const Neighbour& a, const Neighbour& b) {
    return std::tie(a.gap, a.rank) < std::tie(b.gap, b.rank);
  };
  std::array<Neighbour, most_contacts> nearest;
  std::size_t count = 0;
  tick.world.bodies.for_each_around(own, neighbour_gap * own.radius, none, [&](const BodyEntry& other) {
    if (other.slot == slot) return;
    const double touching = touching_distance(own, other.capsule);
    const double gap = length(xy(other.capsule.feet - own.feet)) - touching;
    if (touching == 0 || gap >= neighbour_gap * std::min(own.radius, other.capsule.radius)) return;
    enrol(tick, other.slot);
    if (std::tie(other.capsule.radius, other.rank) < std::tie(own.radius, self.rank)) return;
    const Neighbour neighbour{gap, other.rank, other.slot, touching};
    if (count < most_contacts) {
      nearest[count++] = neighbour;
    } else {
      Neighbour& farthest = *std::max_element(nearest.begin(), nearest.end(), is_nearer);
      if (is_nearer(neighbour, farthest)) farthest = neighbour;
    }
  });

  const std::int32_t index = notes_[slot].index;
  for (const Neighbour& neighbour : std::span(nearest).first(count)) {
    const Combatant& other = state.roster[neighbour.slot];
    const Vec2 now = xy(other.body.position - own.feet);
    const Vec2 before = starts_[neighbour.slot] - starts_[slot];
    const Vec2 way = way_apart(self, other, has_just_moved && neighbour.gap < 0 ? before : now, now);
    contacts_.push_back(
        {.from = index,
         .to = notes_[neighbour.slot].index,
         .way = way,
         .depth = neighbour.touching - dot(now, way),
         .allowed = std::max(deepest_crush * own.radius, neighbour.touching - length(before))});
  }
  for (const Wall& wall : notes_[slot].walls) {
    if (wall.normal == Vec2{}) continue;
    contacts_.push_back({.to = index,
                         .way = wall.normal,
                         .depth = std::min(wall.offset - dot(wall.normal, xy(own.feet)), 0.0)});
  }
}

void Separation::gather_group(const Tick& tick, Slot seed, bool has_just_moved) {
  contacts_.clear();
  for (auto next = static_cast<std::size_t>(enrol(tick, seed)); next < members_.size(); ++next)
    gather_neighbours(tick, members_[next], has_just_moved);
}

void Separation::displace(const Tick& tick, Slot slot, Vec2 shift) {
  Combatant& self = tick.world.state.roster[slot];
  const Stats& stats = stats_of(tick.world.model, self);
  const Vec2 wanted = xy(self.body.position) + shift;
  shove({tick.world.collision, stats}, self.body, shift, tick.intents[slot], tick.physics);
  tick.world.bodies.update(self);
  const Vec2 refused = xy(self.body.position) - wanted;
  if (length_squared(refused) > contact_tolerance * contact_tolerance) {
    auto& walls = notes_[slot].walls;
    const Vec2 normal = refused / length(refused);
    constexpr double same_wall = 0.99;  // the cosine of 8 degrees
    if (dot(normal, walls[0].normal) < same_wall) walls[1] = walls[0];
    walls[0] = {normal, dot(normal, xy(self.body.position))};
    suspect(slot);
  } else if (length(shift) > neighbour_gap * stats.radius / 4) {
    suspect(slot);
  }
}

[[gnu::noinline]] void Separation::run(const Tick& tick) {
  for (int round = 0; round <= pushing_rounds && !suspects_.empty(); ++round) {
    // Nobody moves until every group is solved, so their order does not matter.
    for (const Slot seed : suspects_) {
      notes_[seed].suspected = false;
      if (notes_[seed].index != none) continue;
      const std::size_t first = members_.size();
      gather_group(tick, seed, round == 0);
      (round < pushing_rounds ? push_apart : hold_back)(bodies_, first, contacts_);
    }
    suspects_.clear();
    for (std::size_t i = 0; i < members_.size(); ++i) {
      if (bodies_[i].shift != Vec2{}) displace(tick, members_[i], bodies_[i].shift);
      if (!bodies_[i].settled) suspect(members_[i]);
      notes_[members_[i]].index = none;
    }
    members_.clear();
    bodies_.clear();
  }
  for (const Slot slot : involved_) {
    notes_[slot] = {};
    starts_[slot] = xy(tick.world.state.roster[slot].body.position);
  }
  involved_.clear();
  suspects_.clear();
}

}  // namespace infinity
