#include "tools/report/trace_csv.hpp"

#include "engine/state/anatomy.hpp"
#include "tools/results/csv_writer.hpp"

namespace infinity {

std::string TraceCsv::rows(const Simulation& simulation) {
  std::string out = started_ ? "" : "tick,time,who,x,y,z,yaw,health,state,move_x,move_y\n";
  started_ = true;

  const Model& model = simulation.model();
  const State& state = simulation.state();
  CsvWriter csv(out);
  for (const Stance& stance : before_) {
    const Combatant& combatant = state.roster[stance.slot];
    csv.number(state.tick - 1);
    csv.number(model.clock.seconds(state.tick - 1));
    csv.text(combatant.name);
    for (const double number :
         {stance.position.x, stance.position.y, stance.position.z, stance.yaw, stance.health})
      csv.number(number);
    csv.text(brain_state_of(model, combatant).name);
    csv.number(simulation.intent(stance.slot).move.x);
    csv.number(simulation.intent(stance.slot).move.y);
    csv.end_row();
  }

  before_.clear();
  for (const Slot slot : state.by_name) {
    const Combatant& combatant = state.roster[slot];
    if (combatant.alive)
      before_.push_back({slot, combatant.body.position, combatant.body.yaw, combatant.health});
  }
  return out;
}

}  // namespace infinity
