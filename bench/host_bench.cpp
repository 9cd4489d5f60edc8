// What a game pays through C to run only the brains, against the Sense and Decide of `infinity bench
// --decisions`. An item is one agent for one tick. Both sides see the same fight among the same boxes: the
// game plays a full match and reports it, and only its calls to the brains' match are timed, with their
// traces.

#include <chrono>
#include <vector>

#include <benchmark/benchmark.h>

#include "engine/collision/collision.hpp"
#include "engine/navigation/navigator.hpp"
#include "fights.hpp"
#include "infinity/infinity.h"
#include "infinity/match.hpp"
#include "tools/study/bench/profile.hpp"

namespace infinity::bench {
namespace {

constexpr std::uint32_t agent_count = 500;
constexpr std::uint32_t actions_each = 4;
constexpr int timed_ticks = 600;

std::string four_action_crowd() {
  return crowd_text(agent_count, R"(
      dash: {kind: dash}
      stab: {kind: melee, damage: 20, magazine: 5, reload: 1s}
)");
}

std::int32_t trace_boxes(void* user, const inf_vec3* from, const inf_vec3* to, inf_hit* hit) {
  const Vec3 start{from->x, from->y, from->z};
  const Vec3 end{to->x, to->y, to->z};
  const std::optional<SurfaceHit> found = static_cast<Collision*>(user)->trace(start, end);
  if (found)
    *hit = {found->distance / length(end - start), {found->normal.x, found->normal.y, found->normal.z}};
  return found ? 1 : 0;
}

class BrainsHost {
 public:
  BrainsHost(const std::string& yaml, const Model& model)
      : level_(make_collision(*model.level, CollisionBackend::Native)) {
    const inf_scenario_def source{.size = sizeof source, .yaml = yaml.c_str()};
    const inf_match_def def{.size = sizeof def, .skip_events = 1, .user = level_.get(), .trace = trace_boxes};
    inf_scenario scenario = 0;
    inf_context_create(&context_);
    inf_scenario_load(context_, &source, &scenario);
    inf_match_create(context_, scenario, &def, &match_);
    decisions_.front().size = sizeof(inf_decision);
    presses_.front().size = sizeof(inf_press);
  }
  ~BrainsHost() { inf_context_destroy(&context_); }
  BrainsHost(const BrainsHost&) = delete;
  BrainsHost& operator=(const BrainsHost&) = delete;

  void mirror(const Match& game) {
    for (std::size_t i = 0; i < agent_count; ++i) {
      const CombatantView body = game.combatant(i);
      double* ammo = &ammo_[i * actions_each];
      reports_[i] = {.size = sizeof(inf_agent_report),
                     .grounded = body.grounded,
                     .who = static_cast<inf_handle>(body.handle),
                     .position = {body.position.x, body.position.y, body.position.z},
                     .velocity = {body.velocity.x, body.velocity.y, body.velocity.z},
                     .yaw = body.yaw,
                     .health = body.health,
                     .ammo = ammo,
                     .ammo_count = actions_each};
      for (std::size_t a = 0; a < actions_each; ++a) {
        const ActionView action = game.action(i, a);
        reports_[i].running |= std::uint64_t{action.running} << a;
        reports_[i].ready |= std::uint64_t{action.ready} << a;
        ammo[a] = action.ammo;
      }
    }
  }

  [[gnu::noinline]] bool report_step_and_read() {
    std::uint32_t count = 0;
    return inf_agents_report(context_, match_, reports_.data(), agent_count) == INF_OK &&
           inf_match_step(context_, match_) == INF_OK &&
           inf_decisions_get(context_, match_, decisions_.data(), agent_count, &count) == INF_OK &&
           inf_presses_get(context_, match_, presses_.data(), agent_count * actions_each, &count) == INF_OK;
  }

  const char* message() const { return inf_context_message(context_); }

 private:
  std::unique_ptr<Collision> level_;
  inf_context* context_ = nullptr;
  inf_match match_ = 0;
  std::vector<inf_agent_report> reports_ = std::vector<inf_agent_report>(agent_count);
  std::vector<double> ammo_ = std::vector<double>(std::size_t{agent_count} * actions_each);
  std::vector<inf_decision> decisions_ = std::vector<inf_decision>(agent_count);
  std::vector<inf_press> presses_ = std::vector<inf_press>(std::size_t{agent_count} * actions_each);
};

void brains_through_c(benchmark::State& state) {
  const std::string yaml = four_action_crowd();
  const Scenario scenario = parse_scenario(yaml, "crowd.yaml").scenario.value();
  Match game(scenario);
  BrainsHost host(yaml, *scenario.model());
  while (state.KeepRunning()) {
    host.mirror(game);
    const auto began = std::chrono::steady_clock::now();
    if (!host.report_step_and_read()) state.SkipWithError(host.message());
    state.SetIterationTime(std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
    game.step();
  }
  state.SetItemsProcessed(state.iterations() * agent_count);
}

void decisions_alone(benchmark::State& state) {
  const auto model = parse_scenario(four_action_crowd(), "crowd.yaml").scenario.value().model();
  bake_meshes(*model);
  const WallClock clock;
  Simulation simulation(model);
  simulation.start(model->seed);
  while (state.KeepRunning()) state.SetIterationTime(time_decisions(simulation, clock));
  state.SetItemsProcessed(state.iterations() * agent_count);
}

BENCHMARK(brains_through_c)->Name("host/500_agents/infinity")->UseManualTime()->Iterations(timed_ticks);
BENCHMARK(decisions_alone)->Name("host/500_agents/decisions")->UseManualTime()->Iterations(timed_ticks);

}  // namespace
}  // namespace infinity::bench
