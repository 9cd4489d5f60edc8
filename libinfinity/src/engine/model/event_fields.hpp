#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "infinity/event.hpp"

namespace infinity {

/// What a text field holds, so that a filter's value can be checked against the scenario.
enum class Refers { Nothing, Combatant, Team, Character, State, Pattern, Action, Effect, DamageType, Box };

/// A field of an event, by its name in the log and in filters. An empty text is null.
struct EventField {
  std::string_view name;
  std::variant<std::string Event::*, Vec3 Event::*, double Event::*, int Event::*, bool Event::*,
               std::vector<std::string> Event::*>
      member;
  Refers refers = Refers::Nothing;
};

struct EventDescriptor {
  std::string_view name;
  std::string_view doc;                ///< when it happens
  std::span<const EventField> fields;  ///< besides `tick`, `time` and `event`, in the order they are written
};

/// The kinds that a log can hold, in the order of EventKind.
std::span<const EventDescriptor> event_descriptors();

const EventDescriptor& descriptor_of(EventKind kind);

}  // namespace infinity
