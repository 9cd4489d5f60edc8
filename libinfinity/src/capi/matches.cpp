#include <algorithm>
#include <array>

#include "capi/arguments.hpp"
#include "capi/context.hpp"
#include "engine/model/model.hpp"

namespace infinity::capi {
namespace {

auto adapt(inf_trace_fn trace, void* user) {
  return [trace, user](Vec3 from, Vec3 to) -> std::optional<HostHit> {
    const inf_vec3 start = to_c(from);
    const inf_vec3 end = to_c(to);
    inf_hit hit{};
    if (trace(user, &start, &end, &hit) == 0) return std::nullopt;
    return HostHit{hit.fraction, from_c(hit.normal)};
  };
}

auto adapt(inf_route_fn route, void* user) {
  return [route, user](Vec3 from, Vec3 to, double radius, std::span<Vec3> corners) -> std::size_t {
    const inf_vec3 start = to_c(from);
    const inf_vec3 end = to_c(to);
    std::array<inf_vec3, 32> written{};
    const auto capacity = static_cast<std::uint32_t>(std::min(corners.size(), written.size()));
    const std::uint32_t count =
        std::min(route(user, &start, &end, radius, written.data(), capacity), capacity);
    for (std::uint32_t i = 0; i < count; ++i) corners[i] = from_c(written[i]);
    return count;
  };
}

std::string joined(const std::vector<std::string>& path) {
  std::string text;
  for (const std::string& state : path) text.append(text.empty() ? "" : "/").append(state);
  return text;
}

MatchOptions options_of(const inf_match_def& def) {
  if (def.route != nullptr && def.trace == nullptr) refuse_argument("route", "needs a 'trace' too");
  MatchOptions options{.swapped = def.swapped != 0,
                       .user = def.user,
                       .impacts = def.impacts != 0,
                       .rollback_ticks = def.rollback_ticks};
  if (def.has_seed != 0) options.seed = def.seed;
  if (def.trace != nullptr) options.host.trace = adapt(def.trace, def.user);
  if (def.route != nullptr) options.host.route = adapt(def.route, def.user);
  return options;
}

template <class Play>
inf_status advance(inf_context* context, inf_match match, Play play) {
  return with_match(context, match, [&](HeldMatch& held) {
    require_whole(held);
    held.events.clear();
    if (held.match.over()) return;
    held.torn = true;
    play(held.match);
    if (held.match.over()) held.summary = held.match.result();
    held.torn = false;
  });
}

}  // namespace

void require_jumped(HeldMatch& held, const RestoreResult& result) {
  if (!result) throw Refusal{INF_BAD_DATA, result.error};
  held.torn = false;
  held.events.clear();
  held.summary = held.match.result();
}

}  // namespace infinity::capi

using namespace infinity;
using namespace infinity::capi;

inf_status inf_match_create(inf_context* context, inf_scenario scenario, const inf_match_def* def,
                            inf_match* match) {
  return guarded(context, [&] {
    const Scenario& source = look_up(context->scenarios, scenario, "scenario").scenario;
    required(match, "match");
    const inf_match_def given = def == nullptr ? inf_match_def{} : read_struct<inf_match_def>(def, "def");
    HeldMatch created{source, Match(source, options_of(given))};
    created.summary = created.match.result();
    const inf_match handle = hold(*context, context->matches, std::move(created));
    HeldMatch& held = context->matches.at(handle);
    if (given.skip_events == 0)
      held.match.on_event([&held](const Event& event) {
        held.events.push_back({event, joined(event.path)});
      });
    *match = handle;
  });
}

inf_status inf_match_destroy(inf_context* context, inf_match match) {
  return guarded(context, [&] { release(context->matches, match, "match"); });
}

inf_status inf_match_step(inf_context* context, inf_match match) {
  return advance(context, match, [](Match& fight) { fight.step(); });
}

inf_status inf_match_run(inf_context* context, inf_match match) {
  return advance(context, match, [](Match& fight) { fight.run(); });
}

inf_status inf_match_reset(inf_context* context, inf_match match, const uint64_t* seed, int32_t swapped) {
  return with_match(context, match, [&](HeldMatch& held) {
    held.torn = true;
    require_jumped(held,
                   held.match.reset(seed == nullptr ? std::nullopt : std::optional(*seed), swapped != 0));
  });
}

inf_status inf_match_reload(inf_context* context, inf_match match, inf_scenario scenario) {
  return with_match(context, match, [&](HeldMatch& held) {
    require_whole(held);
    const Scenario& changed = look_up(context->scenarios, scenario, "scenario").scenario;
    require_jumped(held, held.match.reload(changed));
    held.scenario = changed;
  });
}

inf_status inf_match_get(inf_context* context, inf_match match, inf_match_info* info) {
  return with_match(context, match, [&](const HeldMatch& held) {
    const Clock& clock = held.scenario.model()->clock;
    write_struct(info,
                 {.over = held.match.over(),
                  .ticks = held.match.ticks(),
                  .time = clock.seconds(held.match.ticks()),
                  .seed = held.summary.seed,
                  .tick_rate = static_cast<std::uint32_t>(clock.tick_rate()),
                  .combatant_count = static_cast<std::uint32_t>(held.match.combatant_count()),
                  .event_count = held.events.size(),
                  .winner = held.summary.winner.c_str(),
                  .reason = held.summary.reason.c_str()},
                 "info");
  });
}

inf_status inf_match_hash(inf_context* context, inf_match match, uint64_t* hash) {
  return with_match(context, match,
                    [&](const HeldMatch& held) { *required(hash, "hash") = held.match.hash(); });
}
