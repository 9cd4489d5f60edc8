// Matches on two threads at once. Threads may share a scenario; each match belongs to one thread at a time.

#include <algorithm>
#include <array>
#include <cstdio>
#include <thread>

#include <infinity/infinity.h>
#include <infinity/match.hpp>

namespace {

/// Plays with events on, and rolls back once on the way.
std::uint64_t play(const infinity::Scenario& scenario, infinity::CollisionBackend collision) {
  infinity::Match match(scenario, {.seed = 7, .collision = collision});
  match.on_event([](const infinity::Event& /*event*/) {});
  const infinity::Snapshot start = match.save();
  for (int tick = 0; tick < 30; ++tick) match.step();
  return match.restore(start) ? match.run().hash : 0;
}

/// Loads a scenario of its own, through C. A context belongs to one thread at a time too.
std::uint64_t play_through_c(const char* name) {
  inf_context* context = nullptr;
  inf_scenario_def source{};
  source.size = sizeof source;
  source.path = name;
  inf_scenario scenario = 0;
  inf_match match = 0;
  std::uint64_t hash = 0;
  // A failed call leaves its handle 0, which makes the later ones fail as well.
  inf_context_create(&context);
  inf_scenario_load(context, &source, &scenario);
  inf_match_create(context, scenario, nullptr, &match);
  inf_match_run(context, match);
  inf_match_hash(context, match, &hash);
  inf_context_destroy(&context);
  return hash;
}

}  // namespace

int main() {
  const infinity::LoadResult loaded = infinity::load_scenario("showdown");
  if (!loaded.scenario) return 2;
  using Hashes = std::array<std::uint64_t, 3>;
  const auto work = [&](Hashes& hashes) {
    hashes = {play(*loaded.scenario, infinity::CollisionBackend::Native),
              play(*loaded.scenario, infinity::CollisionBackend::Bullet), play_through_c("cover")};
  };

  Hashes first{};
  Hashes second{};
  std::thread other(work, std::ref(second));
  work(first);
  other.join();
  const bool agree = first == second && std::count(first.begin(), first.end(), 0) == 0;
  std::puts(agree ? "both threads played the same fights" : "the threads disagree");
  return agree ? 0 : 1;
}
