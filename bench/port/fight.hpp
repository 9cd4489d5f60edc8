#pragma once

#include <cstdint>
#include <memory>
#include <random>
#include <vector>

#include "engine/collision/bullet_world.hpp"
#include "engine/model/model.hpp"
#include "port/fighter.hpp"
#include "totals.hpp"

namespace infinity::bench::port {

/// The deathmatch. From the model it takes only the level, the teams, their places and the time limit.
class Fight {
 public:
  explicit Fight(const Model& model);

  void play(unsigned seed);

  /// Over every match so far.
  const Totals& totals() const { return totals_; }

 private:
  struct Shot {
    const Fighter* owner;
    btVector3 position;
    btVector3 velocity;
    float expires;
  };

  void spawn(Fighter& fighter);
  void remove(Fighter& fighter);
  void choose_target(Fighter& fighter);
  void fire(Fighter& fighter);
  void move(Fighter& fighter, const Decision& decision);
  /// Whether the shot has ended.
  bool fly(Shot& shot);
  void tick();

  // The world refers to these two until its end.
  btGhostPairCallback ghost_pairs_;
  std::vector<std::unique_ptr<Fighter>> fighters_;
  BulletWorld level_;
  std::vector<Shot> shots_;
  std::mt19937 random_;
  int ticks_;
  float now_ = 0;
  Totals totals_;
};

}  // namespace infinity::bench::port
