#pragma once

// A match as it was played: enough to show it without its scenario, and to simulate it again.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "infinity/collision_backend.hpp"
#include "infinity/event.hpp"
#include "infinity/result.hpp"
#include "infinity/study.hpp"

namespace infinity {

struct StoredDetails;
struct StoredHost;
struct StoredScenario;

/// An index of -1 means none. The calls that take a recording trust its indices, so give them one as the
/// library made it.
struct Recording {
  struct Transition {
    std::int32_t from = -1;  ///< into `states`; none for an `any` rule
    std::int32_t to = 0;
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
    std::int32_t start = 0;
    std::vector<BrainState> states;
    std::vector<Transition> transitions;
  };

  struct Combatant {
    std::string name;
    std::int32_t team = 0;       ///< into `teams`
    std::int32_t character = 0;  ///< into `characters`
  };

  struct Pose {
    std::int32_t who = 0;  ///< into `combatants`
    Vec3 at;               ///< the feet, to 0.1 cm
    double yaw = 0;        ///< to 0.1 degree
    double health = 0;
    bool alive = false;
    std::int32_t state = 0;     ///< into its character's `states`
    std::int32_t pattern = -1;  ///< into that state's `patterns`
    std::int32_t target = -1;   ///< into `combatants`
  };

  /// A projectile, a burning beam or a pull that has caught something. The action's kind says which.
  struct Shot {
    std::int32_t owner = 0;   ///< into `combatants`
    std::int32_t action = 0;  ///< into its character's `actions`
    Vec3 from;                ///< to 0.1 cm: the owner's eye, or one tick's flight behind a projectile
    Vec3 to;                  ///< to 0.1 cm: where it ends, or where a projectile is
  };

  /// The match between two ticks.
  struct Frame {
    std::vector<Pose> poses;  ///< of everyone present, dead or alive, sorted by name
    std::vector<Shot> shots;
    std::uint64_t hash = 0;  ///< of the whole state
    std::string marks;       ///< for the library: which fields of the state changed since the last frame
    std::string inputs;      ///< for the library: what a host gave the tick that led here
    std::string answers;     ///< for the library: what it reported for that tick, and answered in it
  };

  std::string name = "the recording";  ///< what messages call it: the path, if it was loaded from one
  std::string release;                 ///< that made it
  int simulation_version = 0;
  CollisionBackend collision = CollisionBackend::Native;
  bool needs_host = false;  ///< simulating it takes its host's registry, since it kept no answers
  int tick_rate = 60;
  std::vector<std::string> teams;     ///< sorted
  std::vector<Character> characters;  ///< those that took part
  std::vector<Combatant> combatants;  ///< in order of arrival; the scenario's own are sorted by name

  std::int64_t first_tick = 0;  ///< above 0 only if a host began to record in mid-match

  /// `frames[i]` is the start of tick `first_tick + i`, so that tick's events first show in the frame after
  /// it. The last frame is the end; there is always at least one.
  std::vector<Frame> frames;
  std::vector<Event> events;
  MatchResult result;  ///< with the scenario's name, the seed and whether sides were swapped

  // For the library.
  std::shared_ptr<const StoredScenario> scenario;
  std::shared_ptr<const Registry> registry;
  std::string first_state;                       ///< encoded, if a start does not give it
  std::vector<std::string> fields;               ///< what `marks` refer to
  std::shared_ptr<const StoredDetails> details;  ///< what else a page shows; null if there is nothing
  std::shared_ptr<const StoredHost> host;        ///< null if no host's code took part
};

// These check the bytes and simulate nothing. With a registry, the studies that simulate the recording again
// call the host's facts and tasks, in place of their recorded answers.

/// `-` is standard input.
INFINITY_API StudyResult<Recording> load_recording(const std::string& path,
                                                   const Registry* registry = nullptr);
INFINITY_API StudyResult<Recording> parse_recording(std::string_view bytes,
                                                    const Registry* registry = nullptr);

/// Whether the path leads to a regular file that can be read and begins like a recording.
INFINITY_API bool is_recording(const std::string& path);

/// The bytes of a recording's file; empty for one that the library did not make.
INFINITY_API std::string write_recording(const Recording& recording);

/// A page that plays the fight.
INFINITY_API std::string to_html(const Recording& recording, const ReportStyle& style = {});

/// What a report keeps of a Recording.
struct RecordingSummary {
  std::string name;
  std::string release;
  int simulation_version = 0;
  CollisionBackend collision = CollisionBackend::Native;
  bool needs_host = false;
  std::int64_t first_tick = 0;
  MatchResult result;
};

struct DifferingField {
  std::string who;  ///< empty for a field of the match
  std::string field;

  friend bool operator==(const DifferingField&, const DifferingField&) = default;
};

/// Where the states of two matches first differ.
struct Difference {
  std::int64_t tick = 0;  ///< the one that made them differ; 0 also if they began differently
  double time = 0;

  /// At least one, those of combatants first. Besides the state's fields, such as `body.position`, there are
  /// `present` for a combatant that only one match has, `ticks` if one recording merely covers more, and
  /// `hash` if the field is not known.
  std::vector<DifferingField> fields;

  /// The first field on either side, for a person, if the frames show it.
  std::optional<std::pair<std::string, std::string>> values;
};

/// Such as `tick 57 (0.95 s), in health of blue1`.
INFINITY_API std::string to_string(const Difference& difference);

}  // namespace infinity
