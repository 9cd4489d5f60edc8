#include "engine/brain/script.hpp"

namespace infinity {
namespace {

Press aim_of(const Senses& senses, const ScriptStep& step) {
  const World& world = senses.world();
  if (step.aim_point) return {.aim = *step.aim_point - eye_of(world.model, senses.self())};
  if (step.aim_member == none) return {.target = senses.self().mind.target};
  const Combatant& named = world.state.roster[step.aim_member];
  if (named.member != step.aim_member) return {};  // a host has given its slot to another
  if (!named.alive) return {.aim = center_of(world.model, named) - eye_of(world.model, senses.self())};
  return {.target = life_of(world.state, step.aim_member)};
}

}  // namespace

[[gnu::noinline]] void run_script(const Senses& senses, Intent& intent) {
  const Ticks tick = senses.world().state.tick;
  for (const ScriptStep& step : senses.type().script) {
    if (tick < step.first || tick >= step.end) continue;
    if (step.move) intent.move = *step.move;
    if (step.yaw) intent.yaw = step.yaw;
    for (const ActionIndex action : step.press) {
      if (action == none) continue;
      Press press = aim_of(senses, step);
      press.action = action;
      add_press(intent, press);
    }
  }
}

}  // namespace infinity
