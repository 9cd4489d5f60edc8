#pragma once

#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "infinity/infinity.h"
#include "infinity/match.hpp"
#include "infinity/registry.hpp"
#include "infinity/study.hpp"

namespace infinity::capi {

/// Thrown to end a call with a status. It never leaves `guarded`.
struct Refusal {
  inf_status status;
  std::string message;
};

struct HeldScenario {
  Scenario scenario;
  std::string warnings;
};

struct HeldEvent {
  Event event;
  std::string path;  ///< as inf_event has it
};

struct HeldMatch {
  Scenario scenario;
  Match match;
  bool torn = false;              ///< an exception ended a tick halfway
  std::vector<HeldEvent> events;  ///< of the latest call that stepped it
  MatchResult summary;            ///< as of its creation, its end or the latest jump
  /// What the calls with arrays convert from or to, kept for their memory.
  std::tuple<std::vector<CombatantView>, std::vector<Decision>, std::vector<PressView>, std::vector<KitView>,
             std::vector<ObjectView>, std::vector<AgentIntent>, std::vector<AgentReport>>
      arrays;
  std::string recording;  ///< as last saved
};

struct HeldSnapshot {
  Snapshot snapshot;
  std::string bytes;  ///< once saved
};

/// Objects of one kind by handle. They never move, so callbacks may refer to them.
template <class Object>
using Table = std::unordered_map<std::uint64_t, Object>;

}  // namespace infinity::capi

struct inf_context {  // NOLINT(readability-identifier-naming)
  infinity::capi::Table<infinity::capi::HeldScenario> scenarios;
  infinity::capi::Table<infinity::capi::HeldMatch> matches;
  infinity::capi::Table<infinity::capi::HeldSnapshot> snapshots;
  infinity::Registry registry;
  std::uint64_t last_handle = 0;  ///< one count for all kinds, so that no handle is ever given out twice
  bool in_call = false;
  std::string message;
  std::string study_json;
};

namespace infinity::capi {

/// Turns the exception being handled into a status and the context's message.
inf_status report_exception(inf_context& context) noexcept;

/// Runs the body of a C function.
template <class Body>
inf_status guarded(inf_context* context, Body body) noexcept {
  if (context == nullptr) return INF_BAD_HANDLE;
  const bool is_nested = context->in_call;
  context->in_call = true;
  inf_status status = INF_OK;
  try {
    if (is_nested) throw Refusal{INF_BAD_STATE, "a callback cannot use the context that called it"};
    body();
  } catch (...) {
    status = report_exception(*context);
  }
  context->in_call = is_nested;
  return status;
}

[[noreturn]] void refuse_handle(std::uint64_t handle, const char* kind);

template <class Object>
Object& look_up(Table<Object>& table, std::uint64_t handle, const char* kind) {
  const auto found = table.find(handle);
  if (found == table.end()) refuse_handle(handle, kind);
  return found->second;
}

template <class Object>
std::uint64_t hold(inf_context& context, Table<Object>& table, Object object) {
  table.emplace(++context.last_handle, std::move(object));
  return context.last_handle;
}

template <class Object>
void release(Table<Object>& table, std::uint64_t handle, const char* kind) {
  if (table.erase(handle) == 0) refuse_handle(handle, kind);
}

/// Runs the body of a C function on one of the context's matches.
template <class Body>
inf_status with_match(inf_context* context, inf_match match, Body body) noexcept {
  return guarded(context, [&] { body(look_up(context->matches, match, "match")); });
}

inline void require_whole(const HeldMatch& held) {
  if (held.torn)
    throw Refusal{INF_BAD_STATE, "an exception ended this match's last tick; restore a snapshot"};
}

/// `taken` is what one of the match's input calls returned.
void require_taken(const Match& match, bool taken);

/// Refuses if the match did not go to another moment or scenario, and otherwise follows it there.
void require_jumped(HeldMatch& held, const RestoreResult& result);

/// One a line.
std::string lines_of(const std::vector<Diagnostic>& diagnostics);

/// The combatant's index. It refuses a name that nobody has.
std::size_t index_of(const Match& match, std::string_view who);

/// Refuses a definition that names no scenario.
ScenarioSource source_of(const inf_context& context, const inf_scenario_def* def, const char* name);

/// What a scenario is to be loaded with.
const Registry* registry_of(const inf_context& context);

}  // namespace infinity::capi
