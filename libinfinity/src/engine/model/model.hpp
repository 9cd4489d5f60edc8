#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/time.hpp"
#include "engine/model/action_spec.hpp"
#include "engine/model/armament.hpp"
#include "engine/model/brain.hpp"
#include "engine/model/budgets.hpp"
#include "engine/model/diagnose_settings.hpp"
#include "engine/model/expectation.hpp"
#include "engine/model/match_rules.hpp"
#include "engine/model/objectives.hpp"
#include "engine/model/script.hpp"
#include "engine/model/sense_spec.hpp"

namespace infinity {

class Level;
struct Registry;
class NavMesh;

/// Where a combatant's intents come from.
enum class Control : std::uint8_t { Brain, Script, Host };

/// So many slots of the roster, for one owner's summons of one character.
struct SummonRoom {
  TypeIndex type = 0;
  std::int32_t limit = 0;
};

inline constexpr std::int32_t most_summons = 1000;  ///< of one owner

/// A character with its brain compiled, as it is or with one member entry's overrides.
struct CharacterType {
  std::string name;                 ///< the character's
  Stats stats;                      ///< finished
  std::vector<ActionSpec> actions;  ///< sorted by name
  Brain brain;  ///< under script or host control: named `script` or `host`, with one empty state of that name
  Control control = Control::Brain;
  std::vector<ScriptStep> script;
  HistoryPlan history;
  Armament armament;
  SenseSpec senses;
  KitSpec kit;
  std::vector<double> own_stats;    ///< the character's values of BrainState::own_stats
  std::vector<SummonRoom> summons;  ///< by type; also for those that its summons can summon
};

/// A disc to spawn in. Each spawn draws a point of it and lowers the capsule from there to the ground.
struct SpawnArea {
  Vec3 at;  ///< the loader has already dropped an [x, y] centre onto the ground
  double radius = 0;
  bool anywhere = false;  ///< not a disc, but the main ground of `Model::spawn_mesh`
};

struct Team {
  std::string name;
  std::vector<SpawnArea> spawn;
};

/// Where a member starts each life.
struct Start {
  std::optional<Vec3> at;  ///< a free place: its own `at`, or its place near its team's point on the circle
  TeamIndex areas = none;  ///< without `at`: the team whose spawn areas it uses, which has at least one
  std::optional<double> yaw;  ///< without it: toward the nearest enemy
};

struct Member {
  std::string name;
  TeamIndex team = 0;
  TypeIndex type = 0;
  std::array<Start, 2> start;  ///< as written, and with sides swapped (the same unless there are two teams)
  bool enters_later = false;   ///< an Entrance lists it
};

/// A slot of the roster that is kept for a summon.
struct Summon {
  std::string name;
  TypeIndex type = 0;
  MemberIndex owner = none;
};

/// A validated scenario. It never changes, so every match and thread shares one. Names sort by their bytes.
struct Model {
  std::string name;
  std::uint64_t seed = 1;
  Clock clock;
  MatchRules rules;
  Kits kits;
  Objectives objectives;
  bool uses_senses = false;    ///< the SenseSpec of some type `is_used`
  double longest_hearing = 0;  ///< of any type
  double longest_threat = 0;   ///< how far from its user any windup can hit
  bool has_fuses = false;
  std::shared_ptr<const Level> level;
  std::shared_ptr<const Registry> registry;                ///< a host's facts and tasks, if it has any
  bool open_floor = false;                                 ///< the level is a floor and at most its fence
  std::vector<std::shared_ptr<const NavMesh>> nav_meshes;  ///< by type
  std::shared_ptr<const NavMesh> spawn_mesh;               ///< of the ground that every member can walk

  /// First every named character, sorted by name, for hosts to spawn; then the members' own variants.
  std::vector<CharacterType> types;
  std::size_t named_types = 0;
  std::vector<Team> teams;      ///< sorted by name
  std::vector<Member> members;  ///< sorted by name; member `i` starts in slot `i` of the roster
  std::vector<Summon> summons;  ///< the slots that follow the members'

  Seeds seeds;
  std::vector<Expectation> expectations;
  DiagnoseSettings diagnose;

  std::string resolved_yaml;  ///< the scenario with everything resolved
  std::string portable_yaml;  ///< the same without paths or expectations, for recordings and snapshots
  /// Of what the user wrote that decides a fight. New keys and changed built-ins leave it as in release 1.
  std::uint64_t fingerprint = 0;
  std::uint64_t full_hash =
      0;  ///< the same with the built-ins as they are; equal if a State suits both models
  std::vector<std::string> files;  ///< every file it was read from, so that no output overwrites one
};

/// The slots that a combatant of this type and name needs for its summons, without their `owner`.
std::vector<Summon> summons_of(const Model& model, TypeIndex type, std::string_view owner);

/// Those of the members, and of whoever they can summon; sorted.
std::vector<TypeIndex> types_in_play(const Model& model);

}  // namespace infinity
