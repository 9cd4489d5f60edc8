#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "infinity/collision_backend.hpp"
#include "infinity/event.hpp"
#include "infinity/export.h"
#include "infinity/host.hpp"
#include "infinity/result.hpp"
#include "infinity/scenario.hpp"
#include "infinity/snapshot.hpp"
#include "infinity/views.hpp"

namespace infinity {

class RecordingSink;

struct MatchOptions {
  std::optional<std::uint64_t> seed;  ///< without it, the scenario's
  bool swapped = false;               ///< the two teams exchange their starting places
  CollisionBackend collision = CollisionBackend::Native;
  void* user = nullptr;              ///< what a host's facts and tasks get as `Situation::user`
  HostWorld host;                    ///< with a `trace`, only the brains run, and no rule ends the match
  bool impacts = false;              ///< subscribers also get `Impact` events
  std::uint32_t rollback_ticks = 0;  ///< how far `roll_back` can go
};

/// What a host's player wants in one tick.
struct PlayerIntent {
  Vec2 move;                       ///< clamped to length 1
  std::optional<double> yaw;       ///< degrees to turn toward
  Vec3 aim;                        ///< a direction; zero for forward
  std::vector<std::string> press;  ///< the actions held
};

/// The same, by handle. Bit `a` of `press` holds its action number `a`.
struct AgentIntent {
  Handle who = Handle::None;
  Vec2 move;
  std::optional<double> yaw;
  Vec3 aim;
  std::uint64_t press = 0;
};

/// What was wrong with an input.
enum class InputFault {
  None,
  Name,    ///< it is unknown, empty or taken
  Number,  ///< it is not finite, or out of range
  State,   ///< the combatant is dead or being removed, or the call is for the other mode
};

struct InputError {
  InputFault fault = InputFault::None;
  std::string message;  ///< such as `unknown action 'fier'; did you mean 'fire'?`
};

/// One fight, stepped by its owner. Time passes only in `step` and `run`. One thread may use it at a time;
/// any number of matches on any threads may share a scenario.
class INFINITY_API Match {
 public:
  using Subscriber = std::function<void(const Event&)>;

  explicit Match(const Scenario& scenario, const MatchOptions& options = {});
  ~Match();
  Match(Match&&) noexcept;
  Match& operator=(Match&&) noexcept;

  /// Runs one tick, unless the match is over.
  void step();

  /// Steps to the end. An `endless` match ends at its time limit, as a draw.
  MatchResult run();

  bool over() const;

  /// The number of ticks that have run.
  std::int64_t ticks() const;

  /// The match as it stands.
  MatchResult result() const;

  /// The hash of `result`, without its allocations.
  std::uint64_t hash() const;

  // Combatants, alive or dead, are numbered from 0 in order of name, and so are each one's actions. A number
  // out of range gives an empty view.

  std::size_t combatant_count() const;
  std::optional<std::size_t> find(std::string_view who) const;
  std::optional<std::size_t> find(Handle who) const;
  CombatantView combatant(std::size_t index) const;
  Decision decision(std::size_t index) const;
  ActionView action(std::size_t index, std::size_t action_index) const;

  // These replace the contents of `views`, and reuse its memory.

  void combatants(std::vector<CombatantView>& views) const;
  void decisions(std::vector<Decision>& views) const;
  void presses(std::vector<PressView>& views) const;

  /// One combatant's pools in the order written, then its tags by name, then its effects, the newest last.
  void kit(std::size_t index, std::vector<KitView>& views) const;

  /// There are none if only the brains run.
  void objects(std::vector<ObjectView>& views) const;

  // Queries of the level, with its named boxes as they are now. They change nothing. One that is refused
  // finds nothing and sets `input_error`, as when only the brains run.

  /// The first surface between two points. Combatants and barriers are no part of the level.
  std::optional<TraceHit> trace(Vec3 from, Vec3 to) const;

  /// Both ends of a walk for that character, and the bends between them; empty if there is no way.
  std::vector<Vec3> route(std::string_view character, Vec3 from, Vec3 to) const;

  /// Subscribers run after each tick, in the order of its events. The first spawns come with the first tick.
  /// They may read the match and queue inputs; `step` and `run` do nothing inside one.
  void on_event(Subscriber subscriber);
  void on_kill(Subscriber subscriber);
  void on_damaged(Subscriber subscriber);
  void on_state(Subscriber subscriber);

  // Inputs for the next tick. Any may follow `add` at once. One that is refused returns false and does
  // nothing.

  /// Why the latest input was refused; no fault if it was taken.
  InputError input_error() const;

  /// Replaces what a living combatant would decide, for one tick. One with `control: host` otherwise stands
  /// still.
  bool set_intent(std::string_view who, const PlayerIntent& intent);

  /// Takes all of them or none. Those for the dead are ignored.
  bool set_intents(std::span<const AgentIntent> intents);

  /// Shuts or opens a named box, whatever its guard says; without a value, the guard decides again. A broken
  /// box stays broken.
  bool set_solid(std::string_view box, std::optional<bool> solid);

  /// Adds a combatant, under a name not in use, at the free place nearest to `at`.
  bool add(std::string_view name, std::string_view character, std::string_view team, Vec3 at, double yaw = 0);

  /// Removes a combatant with its shots, and frees its name.
  bool remove(std::string_view who);

  /// Hurts a living combatant, or heals it if `amount` is negative. `by` may be empty. If only the brains
  /// run, this tells the brain that it was hit and by whom, and leaves its health to `report`.
  bool damage(std::string_view who, std::string_view by, double amount);

  /// These are refused unless only the brains run. Each holds until the next. A life starts with its actions
  /// ready, full and not running.
  bool report(std::string_view who, const BodyReport& body);
  bool report(std::string_view who, std::string_view action, const ActionReport& status);

  /// Takes all of them or none. A report of one action for the same tick outranks these.
  bool report(std::span<const AgentReport> agents);

  /// Each life starts with the pools and tags of its character, and a report cannot take those tags away.
  bool report_pool(std::string_view who, std::string_view pool, double amount);
  bool report_tag(std::string_view who, std::string_view tag, bool has_it);

  /// A sound for the next tick, if only the brains run. The enemies of `by` hear it within `loudness` times
  /// their `hearing`; everyone does if `by` is empty.
  bool report_noise(std::string_view by, Vec3 at, double loudness = 1);

  // Rollback. Queued inputs and subscribers are no part of a snapshot.

  Snapshot save() const;

  /// The same, reusing the memory of an earlier snapshot.
  void save(Snapshot& snapshot) const;

  /// Goes to the snapshot's moment and drops queued inputs. It is refused inside a subscriber, and if the
  /// scenarios differ in more than name, seeds and expectations.
  RestoreResult restore(const Snapshot& snapshot);

  /// Like `restore`, to play again the last ticks, at most `rollback_ticks` of them. As each is stepped,
  /// subscribers hear only what differs: first, marked `retracted`, the events that no longer happen, and
  /// then the new ones.
  RestoreResult roll_back(const Snapshot& snapshot);

  /// Begins a new match in the same memory, with the same subscribers. Without a seed it takes the
  /// scenario's.
  RestoreResult reset(std::optional<std::uint64_t> seed = {}, bool swapped = false);

  /// Goes on under a changed scenario, matching all that it holds by name, and drops queued inputs. It is
  /// refused if the tick rate differs, or if one whom the host added no longer fits.
  RestoreResult reload(const Scenario& scenario);

  /// A second match at the same moment and with the same queued inputs, but no subscribers or recording.
  Match fork() const;

  /// While muted, subscribers hear nothing.
  void mute(bool muted);

  /// Records the match from now on, with the host's inputs, reports and answers. A `restore` takes the
  /// recording back with it, or begins it again if it never passed through that snapshot.
  void start_recording();

  /// The recording so far, as the bytes of a file for `infinity replay`; empty if none was started.
  std::string recording() const;

 private:
  void attach(std::unique_ptr<RecordingSink> recorder);

  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace infinity
