#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/movement/contact_solver.hpp"
#include "engine/movement/move_body.hpp"
#include "engine/spatial/world.hpp"

namespace infinity {

/// Pushes overlapping bodies apart, one group of neighbours at a time. Between calls it holds only buffers.
class Separation {
 public:
  /// What one tick gives it. The spans are indexed by slot.
  struct Tick {
    World& world;
    std::span<const Intent> intents;
    std::span<const Motion> motions;
    const Physics& physics;
  };

  /// Prepares for slots below `count`, so that a tick allocates nothing.
  void resize(std::size_t count);

  /// Notes where a body begins a move.
  void start_at(Slot slot, Vec2 place) { starts_[slot] = place; }

  /// Names a body that may overlap others.
  void suspect(Slot slot) {
    if (!notes_[slot].suspected) suspects_.push_back(slot);
    notes_[slot].suspected = true;
  }

  /// Parts the suspects from their neighbours, and those from theirs.
  void run(const Tick& tick);

  std::size_t bytes() const;

 private:
  /// A body cannot go where `dot(normal, place) < offset`.
  struct Wall {
    Vec2 normal;  ///< zero for none
    double offset = 0;
  };

  /// What is known of one body during a run.
  struct Note {
    std::array<Wall, 2> walls;  ///< the last that stopped it
    std::int32_t index = none;  ///< in `members_`, during a round
    bool suspected = false;
    bool involved = false;
  };

  void gather_group(const Tick& tick, Slot seed, bool has_just_moved);
  void gather_neighbours(const Tick& tick, Slot slot, bool has_just_moved);
  std::int32_t enrol(const Tick& tick, Slot slot);
  void displace(const Tick& tick, Slot slot, Vec2 shift);

  std::vector<Vec2> starts_;  ///< by slot
  std::vector<Note> notes_;   ///< by slot
  std::vector<Slot> suspects_;
  std::vector<Slot> involved_;         ///< in this run
  std::vector<Slot> members_;          ///< of this round's groups, one group after another
  std::vector<ContactBody> bodies_;    ///< one for each of `members_`
  std::vector<BodyContact> contacts_;  ///< of one group
};

}  // namespace infinity
