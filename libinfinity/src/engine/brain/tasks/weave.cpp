// The three tasks that weave around a target on sine waves.

#include "engine/brain/tasks/travel.hpp"

namespace infinity {
namespace {

/// The waves of one combatant at one moment. The time comes from the integer clock, so no error builds up.
class Waves {
 public:
  Waves(const Turn& turn, double phase)
      : turns_((turn.seconds() + (phase == task::random_phase ? turn.mind.phase : phase)) *
               (0.5 / std::numbers::pi)) {}

  double sin(double frequency) const { return sin_turns(frequency * turns_); }
  double cos(double frequency) const { return cos_turns(frequency * turns_); }

 private:
  double turns_;
};

void weave(Turn& turn, double toward, double aside) {
  const Vec2 to = turn.senses.to();
  turn.move(to * toward + Vec2{to.y, -to.x} * aside);
}

template <class Weave>
double keep_distance(const Weave& task, double distance) {
  if (distance > task.outer) return task.advance;
  return distance < task.inner ? -task.back_off : 0;
}

}  // namespace

void run_task(const task::Chaotic& chaotic, Turn& turn, TaskMemory& /*memory*/) {
  if (turn.senses.target() == nullptr) return turn.move({});
  if (chaotic.closes_in != 0 && must_follow_route(turn, chaotic.inner)) return turn.move(way_to_target(turn));
  const Waves waves(turn, chaotic.phase);
  // The swirl runs along side x up, which is straight away from the target.
  const double swirl =
      chaotic.swirl_amplitude * waves.sin(chaotic.swirl_frequency) * waves.cos(chaotic.swirl_modulation);
  const double surge = chaotic.forward_amplitude * waves.cos(chaotic.forward_frequency);
  weave(turn, keep_distance(chaotic, turn.senses.distance()) + surge - swirl,
        chaotic.side_amplitude * waves.sin(chaotic.side_frequency));
}

void run_task(const task::Strafe& strafe, Turn& turn, TaskMemory& /*memory*/) {
  if (turn.senses.target() == nullptr) return turn.move({});
  if (strafe.closes_in != 0 && must_follow_route(turn, strafe.inner)) return turn.move(way_to_target(turn));
  weave(turn, keep_distance(strafe, turn.senses.distance()),
        strafe.amplitude * Waves(turn, strafe.phase).sin(strafe.frequency));
}

void run_task(const task::Circle& circle, Turn& turn, TaskMemory& /*memory*/) {
  if (turn.senses.target() == nullptr) return turn.move({});
  if (circle.closes_in != 0 && must_follow_route(turn, circle.inner * circle.range))
    return turn.move(way_to_target(turn));
  const Waves waves(turn, circle.phase);
  const double distance = turn.senses.distance();
  if (distance > circle.outer * circle.range) {
    weave(turn, 1, 0);
  } else if (distance < circle.inner * circle.range) {
    weave(turn, -circle.back_off, circle.near_amplitude * waves.sin(circle.near_frequency));
  } else {
    weave(turn, circle.advance, circle.amplitude * waves.sin(circle.frequency));
  }
}

}  // namespace infinity
