#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/model/guard.hpp"
#include "infinity/event.hpp"

namespace infinity {

/// An event's field, `tick` and `time` included, and the value that it must have. An empty text is null.
struct FieldMatch {
  std::string field;
  std::variant<std::string, double, bool, Vec3, std::vector<std::string>> value;
};

struct EventFilter {
  std::optional<EventKind> kind;  ///< without it, any event that has all the fields
  std::vector<FieldMatch> fields;
  std::string state;  ///< one of the active states of `who`; empty for any
};

/// One guard, compiled for each [TypeIndex][StateIndex]. A type's list is empty if the guard is not about it,
/// or names a state or stat that it lacks.
using GuardTable = std::vector<std::vector<Guard>>;

namespace expect {

struct Winner {
  TeamIndex team = none;  ///< `none` for a draw
};

struct Happens {
  EventFilter filter;
  std::optional<double> within;  ///< seconds from the start; later events do not count
  std::int64_t least = 1;
  std::optional<std::int64_t> most;
};

struct NeverEvent {
  EventFilter filter;
};

/// Checked on every tick.
struct NeverWhen {
  MemberIndex who = none;  ///< `none` for everyone
  std::string state;       ///< empty for any
  GuardTable when;
};

struct Sequence {
  std::vector<EventFilter> filters;  ///< at least one
  std::optional<double> within;
};

struct Whenever {
  EventFilter filter;
  std::string of;  ///< the field that names whom the guard is about
  GuardTable holds;
};

struct WinRate {
  TeamIndex team = 0;
  double low = 0;
  double high = 1;
};

struct Golden {
  std::string path;  ///< absolute; the file need not exist yet
};

}  // namespace expect

struct Expectation {
  std::variant<expect::Winner, expect::Happens, expect::NeverEvent, expect::NeverWhen, expect::Sequence,
               expect::Whenever, expect::WinRate, expect::Golden>
      check;
  double rate = 1;    ///< the least share of seeds for which it must hold
  std::string text;   ///< as one line of YAML
  std::string place;  ///< `file:line:column`
};

/// The seeds that expectations are checked on.
struct Seeds {
  std::uint64_t count = 0;            ///< from the scenario's seed on; 0 if `seeds` is a list or absent
  std::vector<std::uint64_t> listed;  ///< in the order written, all different
};

}  // namespace infinity
