#pragma once

// What a page shows besides poses, shots and events: pools, effects, areas, choices, beliefs, routes and
// objectives. All of it is lists of whole numbers, each stored when it changes. A match that has none of it
// has no details, and its recording no chunk for them.

#include <array>
#include <compare>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/state/field_visit.hpp"
#include "tools/replay/chunks.hpp"
#include "tools/replay/recording.hpp"

namespace infinity {

/// What a list holds; `*` repeats the group. Lengths are in cm, angles in degrees and moments in ticks, with
/// -1 for never. Recordings store these numbers, so a new kind comes last.
enum class DetailKind : std::uint8_t {
  Limits,     ///< the most health in hundredths, the range and the angle of sight, while they are not as
              ///< described
  Pool,       ///< of one pool: its amount to a hundredth of its maximum or better, and that maximum, both in
              ///< hundredths
  Effects,    ///< (effect, stacks, end)*
  Warning,    ///< of an area in its windup: x, y, heading, release
  Areas,      ///< of one action: (the combatant that it follows or -1, x, y, heading)*
  Barriers,   ///< of one action: (x, y, heading, percent of health)*
  Fuses,      ///< of one action: (x, y, burst)*
  Tokens,     ///< for each of the brain's: 0, or 1 while it waits, or 2 while it holds it
  Belief,     ///< of a target that is out of sight: x, y, when it was sensed
  Noise,      ///< x, y, when it was heard
  Route,      ///< whether it goes on after the last point, then (x, y)*
  Zone,       ///< of one zone, for each team: how many are inside
  Goal,       ///< of one way to win, for each term: its value in tenths
  Scores,     ///< of one parent, for each child: 1 + its TickDetail::Kind, and its score in thousandths
  BurstShot,  ///< of one action: the origin, and the direction in ten-thousandths
  AreaRelease,  ///< of one action: x, y, heading
};

/// As page/data/details.js knows them.
inline constexpr auto detail_names = std::to_array<std::string_view>(
    {"limits", "pool", "effects", "warning", "areas", "barriers", "fuses", "tokens", "belief", "noise",
     "route", "zone", "goal", "scores", "burst", "release"});
static_assert(detail_names.size() == static_cast<std::size_t>(DetailKind::AreaRelease) + 1);

struct DetailKey {
  std::int32_t who = none;  ///< into the recording's combatants; none for the match
  DetailKind kind = DetailKind::Limits;
  std::int32_t index = 0;  ///< the pool, action, zone, goal or parent

  friend auto operator<=>(const DetailKey&, const DetailKey&) = default;
};

struct DetailEntry {
  DetailKey key;
  std::vector<std::int64_t> values;  ///< none once it is over
};

struct PoolDetails {
  std::string name;
  bool absorbs = false;
};

struct ActionDetails {
  std::int32_t action = 0;
  double radius = 0;  ///< of an area, or of the splash after a fuse
  double depth = 0;   ///< of a barrier, as are the next two
  double width = 0;
  double height = 0;
  bool helps = false;  ///< it affects only allies
};

struct StateDetails {
  std::int32_t parent = none;
  std::string choose;  ///< empty unless it is a parent that chooses
  std::string when;
  std::string score;
  std::int32_t token = none;
};

struct TokenDetails {
  std::string name;
  std::int32_t limit = 0;
};

struct CharacterDetails {
  std::vector<PoolDetails> pools;
  std::vector<ActionDetails> actions;  ///< only areas, barriers and those with a fuse
  std::vector<StateDetails> states;    ///< empty if the brain is plain
  std::vector<TokenDetails> tokens;
};

/// A fact that a way to win reads.
struct GoalTerm {
  std::string name;
  double goal = 0;  ///< what it must reach; 0 if the guard does not say so that simply
  bool is_time = false;
};

struct GoalDetails {
  std::string team;
  std::string when;
  std::vector<GoalTerm> terms;
};

struct StoredDetails {
  std::vector<CharacterDetails> characters;  ///< as the recording's
  std::vector<std::string> effects;
  std::vector<GoalDetails> goals;
  std::vector<std::string> frames;  ///< as the recording's: the details that changed, by `put_detail`
};

INFINITY_FIELDS(PoolDetails, name, absorbs)
INFINITY_FIELDS(ActionDetails, action, radius, depth, width, height, helps)
INFINITY_FIELDS(StateDetails, parent, choose, when, score, token)
INFINITY_FIELDS(TokenDetails, name, limit)
INFINITY_FIELDS(CharacterDetails, pools, actions, states, tokens)
INFINITY_FIELDS(GoalTerm, name, goal, is_time)
INFINITY_FIELDS(GoalDetails, team, when, terms)
INFINITY_FIELDS(StoredDetails, characters, effects, goals, frames)

/// No value is larger, so JavaScript holds the difference of any two.
inline constexpr std::int64_t largest_detail = 1'000'000'000'000'000;

void put_detail(std::string& frame, const DetailKey& key, const std::vector<std::int64_t>& values);

/// Leaves out the kinds that only a later release knows. It throws BadBytes.
std::vector<DetailEntry> details_in(std::string_view frame);

Chunk details_chunk(const StoredDetails& details);

/// Null if the chunk is missing. It throws BadBytes.
std::shared_ptr<const StoredDetails> read_details(const std::vector<Chunk>& chunks);

/// Throws BadBytes unless they suit the rest of the recording.
void check_details(const StoredDetails& details, const Recording& recording);

}  // namespace infinity
