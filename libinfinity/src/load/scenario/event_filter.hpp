#pragma once

#include <optional>

#include "engine/model/event_fields.hpp"
#include "engine/model/model.hpp"
#include "load/scenario/reader.hpp"

namespace infinity {

/// What the names in an expectation are checked against.
struct ExpectScope {
  const Model& model;
  // No name is called unknown if an error, or a file without teams, may be why it is missing.
  bool names_known = true;  ///< those of teams and combatants
  bool types_known = true;  ///< their states, actions and stats
};

/// The types of the member or summon named `who`, or of them all if that is empty.
std::vector<TypeIndex> types_of(std::string_view who, const Model& model);

/// A name of that sort in the scenario. States, patterns and actions must be those of `owner`, if it is not
/// empty.
std::optional<std::string> read_reference(const Node* node, Refers refers, std::string_view owner,
                                          const ExpectScope& scope, Reader& reader);

EventFilter read_filter(const Node& node, std::string_view key, const ExpectScope& scope, Reader& reader);

/// The fields of the filter's kind of event, or of every kind.
std::vector<EventField> fields_of(const EventFilter& filter);

/// The name that a filter requires in a field; empty if it has none.
std::string name_in(const EventFilter& filter, std::string_view field);

}  // namespace infinity
