#pragma once

// A match as it was played: enough to show it without a model, and to play it again with one.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/collision/shapes.hpp"
#include "engine/model/index.hpp"
#include "infinity/collision_backend.hpp"
#include "infinity/event.hpp"
#include "infinity/result.hpp"

namespace infinity {

/// What it takes to load a scenario again on another machine.
struct StoredScenario {
  std::string yaml;                     ///< resolved, and without paths
  std::vector<std::string> characters;  ///< the named types, which a later release may number otherwise
  std::vector<Triangle> triangles;
  std::vector<Box> boxes;                    ///< the walls of a grid map are not in `yaml`
  std::optional<std::uint64_t> fingerprint;  ///< release 1 stored none, and there `yaml` alone gives it
};

struct Recording {
  struct Transition {
    StateIndex from = none;  ///< `none` for an `any` rule
    StateIndex to = 0;
    std::string when;  ///< the guard, as written
  };

  struct BrainState {
    std::string name;
    std::vector<std::string> patterns;
    double sight_range = 0;  ///< 0 for unlimited
    double sight_angle = 360;
  };

  struct Action {
    std::string name;
    std::string kind;  ///< as in a scenario file
    double range = 0;
    double radius = 0;  ///< of a projectile or a beam
    double windup = 0;
    double arc = 180;
  };

  /// A character, with one member entry's overrides.
  struct Character {
    std::string name;
    double health = 0;
    double radius = 0;
    double half_height = 0;
    double eye_height = 0;
    std::vector<Action> actions;
    std::string brain;
    StateIndex start = 0;
    std::vector<BrainState> states;
    std::vector<Transition> transitions;
  };

  struct Combatant {
    std::string name;
    TeamIndex team = 0;          ///< into `teams`
    std::int32_t character = 0;  ///< into `characters`
  };

  struct Pose {
    std::int32_t who = 0;  ///< into `combatants`
    Vec3 at;               ///< the feet, to 0.1 cm
    double yaw = 0;        ///< to 0.1 degree
    double health = 0;
    bool alive = false;
    StateIndex state = 0;         ///< into its character's `states`
    std::int32_t pattern = none;  ///< into that state's `patterns`
    std::int32_t target = none;   ///< into `combatants`
  };

  /// A projectile, a burning beam or a pull that has caught something. The action's kind says which.
  struct Shot {
    std::int32_t owner = 0;  ///< into `combatants`
    ActionIndex action = 0;  ///< into its character's `actions`
    Vec3 from;               ///< to 0.1 cm: the owner's eye, or one tick's flight behind a projectile
    Vec3 to;                 ///< to 0.1 cm: where it ends, or where a projectile is
  };

  /// The match between two ticks.
  struct Frame {
    std::vector<Pose> poses;  ///< of everyone present, dead or alive, sorted by name
    std::vector<Shot> shots;
    std::uint64_t hash = 0;  ///< of the whole state
    std::string marks;       ///< which fields changed since the last frame, and how: see replay/marks.hpp
    std::string inputs;      ///< what a host gave the tick that led here, encoded; empty for nothing
  };

  std::string release;  ///< that made it
  int simulation_version = 0;
  CollisionBackend collision = CollisionBackend::Native;
  bool needs_host = false;  ///< a host's world, facts or tasks took part, so it can only be shown
  StoredScenario scenario;
  int tick_rate = 60;
  std::vector<std::string> teams;     ///< sorted
  std::vector<Character> characters;  ///< those that took part
  std::vector<Combatant> combatants;  ///< in order of arrival; the scenario's own are sorted by name

  std::int64_t first_tick = 0;      ///< above 0 only if a host began to record in mid-match
  std::string first_state;          ///< then the state at that tick, encoded
  std::vector<std::string> fields;  ///< what `marks` refer to

  /// `frames[i]` is the start of tick `first_tick + i`, so that tick's events first show in the frame after
  /// it. The last frame is the end; there is always at least one.
  std::vector<Frame> frames;
  std::vector<Event> events;
  MatchResult result;  ///< with the scenario's name, the seed and whether sides were swapped
};

}  // namespace infinity
