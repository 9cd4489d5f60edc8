#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/state/body.hpp"
#include "infinity/match.hpp"

namespace infinity::test {

/// Loads scenario text, or a file or shipped scenario by name if it is one line without ": ". It throws
/// the errors if there are any.
Scenario load(std::string_view yaml_or_name, const std::vector<std::string>& overrides = {});

/// One living combatant as a tick began, and what it then decided.
struct Frame {
  std::int64_t tick = 0;
  std::string who;
  Body body;
  double health = 0;
  std::string state;
  Vec2 move;
};

/// Everything that one match did.
struct Fight {
  MatchResult result;
  std::vector<Event> events;
  std::vector<Frame> frames;

  /// The events of a kind, about one combatant or about anyone.
  std::vector<Event> all(EventKind kind, std::string_view who = "") const;
  std::vector<std::int64_t> ticks_of(EventKind kind, std::string_view who = "") const;

  /// One combatant's changes of state, as "tick:state".
  std::vector<std::string> states_of(std::string_view who) const;

  std::vector<Frame> track(std::string_view who) const;
  const CombatantResult& operator[](std::string_view who) const;
};

Fight play(const Scenario& scenario, const MatchOptions& options = {});
Fight play(std::string_view yaml_or_name, const std::vector<std::string>& overrides = {});

/// Every field of an event on one line, with numbers exact.
std::string to_text(const Event& event);

}  // namespace infinity::test
