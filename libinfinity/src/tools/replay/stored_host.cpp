#include "tools/replay/stored_host.hpp"

#include <algorithm>
#include <bit>

#include "engine/core/hash.hpp"
#include "tools/replay/value_check.hpp"

namespace infinity {

void for_each_field(Of<HostFact> auto& fact, auto&& visit) {
  auto& [name, read, is_flag, unit, about_target, subjects] = fact;
  visit("name", name);
  visit("is_flag", is_flag);
  visit("unit", unit);
  visit("about_target", about_target);
  visit("subjects", subjects);
}

INFINITY_FIELDS(HostParameter, name, unit, fallback, low, high)

void for_each_field(Of<HostTask> auto& task, auto&& visit) {
  auto& [name, run, parameters, state_size] = task;
  visit("name", name);
  visit("parameters", parameters);
  visit("state_size", state_size);
}

INFINITY_FIELDS(Registry, facts, tasks)
INFINITY_FIELDS(StoredHost, owns_world, has_routes, registry)

namespace {

/// Recordings store its result, so it never changes.
template <class... Parts>
std::uint64_t half_question(Parts... parts) {
  Hasher hasher;
  const auto add = [&]<class Part>(Part part) {
    if constexpr (std::is_same_v<Part, Vec3>) {
      for (const double x : {part.x, part.y, part.z}) hasher.add(std::bit_cast<std::uint64_t>(x));
    } else if constexpr (std::is_same_v<Part, double>) {
      hasher.add(std::bit_cast<std::uint64_t>(part));
    } else {
      hasher.add(static_cast<std::uint64_t>(part));
    }
  };
  (add(parts), ...);
  return hasher.value() >> 32;
}

void check_unit(Unit unit) {
  require_field(unit >= Unit::Number && unit <= Unit::TurnRate, "unit");
}

}  // namespace

void add_host_chunks(const Recording& recording, std::vector<Chunk>& chunks) {
  if (!recording.host) return;
  std::string answers;
  for (const Recording::Frame& frame : recording.frames) put_text(answers, frame.answers);
  chunks.push_back({"HOST", encode(*recording.host)});
  chunks.push_back({"ANSR", std::move(answers)});
}

void read_host_chunks(const std::vector<Chunk>& chunks, Recording& recording) {
  if (std::ranges::count(chunks, "HOST", &Chunk::name) == 0) return;
  StoredHost host;
  decode(chunk_named(chunks, "HOST"), "host", host);
  // The loader checks the rest, as it does for any registry.
  for (const HostFact& fact : host.registry.facts) check_unit(fact.unit);
  for (const HostTask& task : host.registry.tasks) {
    for (const HostParameter& parameter : task.parameters) check_unit(parameter.unit);
  }
  recording.host = std::make_shared<const StoredHost>(std::move(host));
  ByteReader answers(chunk_named(chunks, "ANSR"));
  for (Recording::Frame& frame : recording.frames) frame.answers = answers.text();
  answers.expect_end();
}

Question trace_question(Vec3 from, Vec3 to) {
  return half_question('t', from, to) << 32 | half_question(to, from);
}

Question route_question(Vec3 from, Vec3 to, double radius) {
  return half_question('r', from, to, radius) << 32 | half_question(radius, to, from);
}

Question fact_question(const Situation& now, std::size_t fact, std::size_t subject, std::size_t tasks_run) {
  const Handle target = now.target ? now.target->handle : Handle::None;
  return half_question('f', now.self.handle, fact, subject) << 32 |
         half_question(tasks_run, target, now.self.position, hash_bytes(now.self.state), now.roll);
}

Question task_question(const Situation& now, std::size_t task, std::size_t tasks_run) {
  return half_question('k', now.self.handle, task) << 32 | half_question(tasks_run);
}

}  // namespace infinity
