#include "tools/report/shrunk_output.hpp"

#include <fmt/format.h>

namespace infinity {

std::string shrunk_text(const Shrunk& shrunk) {
  const ScenarioSize& before = shrunk.before;
  const ScenarioSize& after = shrunk.after;
  return fmt::format(
      "Shrunk {}, seed {}: members {} to {}, boxes {} to {}, actions {} to {}, time {:g} to {:g} s{}.",
      shrunk.failure, shrunk.seed, before.members, after.members, before.boxes, after.boxes, before.actions,
      after.actions, before.time_limit, after.time_limit,
      shrunk.interrupted ? ", when it was interrupted" : "");
}

void write_shrunk(JsonWriter& json, const Shrunk& shrunk) {
  const auto write_size = [&](std::string_view key, const ScenarioSize& size) {
    json.key(key).object([&] {
      json.field("members", size.members);
      json.field("boxes", size.boxes);
      json.field("actions", size.actions);
      json.field("time_limit", size.time_limit);
    });
  };
  json.key("shrunk").object([&] {
    json.field("failure", shrunk.failure);
    json.field("seed", shrunk.seed);
    write_size("before", shrunk.before);
    write_size("after", shrunk.after);
    json.field("trials", shrunk.trials);
    json.field("interrupted", shrunk.interrupted);
    json.field("yaml", shrunk.yaml);
  });
}

}  // namespace infinity
