#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/vector.hpp"
#include "engine/model/guard.hpp"
#include "engine/model/task_parameters.hpp"

/// Each built-in task: its name and sentence for the manual, its parameters with stats resolved, and in
/// `fields` their keys, units, defaults and ranges.
namespace infinity::task {

struct Face {
  static constexpr std::string_view name = "face";
  static constexpr std::string_view doc = "turns toward the target";
};

struct Chaotic {
  static constexpr std::string_view name = "chaotic";
  static constexpr std::string_view doc = "weaves on three waves while it keeps its distance";

  double phase;
  double side_amplitude;
  double side_frequency;
  double forward_amplitude;
  double forward_frequency;
  double swirl_amplitude;
  double swirl_frequency;
  double swirl_modulation;
  double outer;
  double advance;
  double inner;
  double back_off;
  double closes_in;  ///< 1 for `unseen: close_in`

  static constexpr auto fields() {
    return std::to_array<Field<Chaotic>>({
        {&Chaotic::phase, wave_phase(random_phase)},
        {&Chaotic::side_amplitude, weight("side_amplitude", 1.3, "of the sideways wave")},
        {&Chaotic::side_frequency, wave_frequency("side_frequency", 6.2)},
        {&Chaotic::forward_amplitude, weight("forward_amplitude", 0.9, "of the wave toward the target")},
        {&Chaotic::forward_frequency, wave_frequency("forward_frequency", 4.7)},
        {&Chaotic::swirl_amplitude,
         weight("swirl_amplitude", 0.7, "of the modulated wave away from the target")},
        {&Chaotic::swirl_frequency, wave_frequency("swirl_frequency", 3.1)},
        {&Chaotic::swirl_modulation, wave_frequency("swirl_modulation", 2.3)},
        {&Chaotic::outer, length_of("far", 250, "beyond this it advances")},
        {&Chaotic::advance, weight("advance", 0.8, "pull toward a far target")},
        {&Chaotic::inner, length_of("near", 150, "inside this it backs off")},
        {&Chaotic::back_off, weight("back_off", 0.6, "push from a near target")},
        {&Chaotic::closes_in, while_unseen},
    });
  }
};

struct Strafe {
  static constexpr std::string_view name = "strafe";
  static constexpr std::string_view doc = "weaves from side to side while it keeps its distance";

  double phase;
  double amplitude;
  double frequency;
  double outer;
  double advance;
  double inner;
  double back_off;
  double closes_in;  ///< 1 for `unseen: close_in`

  static constexpr auto fields() {
    return std::to_array<Field<Strafe>>({
        {&Strafe::phase, wave_phase(random_phase)},
        {&Strafe::amplitude, weight("amplitude", 1.5, "of the sideways wave")},
        {&Strafe::frequency, wave_frequency("frequency", 2.5)},
        {&Strafe::outer, length_of("far", 300, "beyond this it advances")},
        {&Strafe::advance, weight("advance", 0.7, "pull toward a far target")},
        {&Strafe::inner, length_of("near", 200, "inside this it backs off")},
        {&Strafe::back_off, weight("back_off", 0.4, "push from a near target")},
        {&Strafe::closes_in, while_unseen},
    });
  }
};

struct Circle {
  static constexpr std::string_view name = "circle";
  static constexpr std::string_view doc = "sidesteps at close range";

  double phase;
  double range;
  double outer;
  double inner;
  double advance;
  double amplitude;
  double frequency;
  double back_off;
  double near_amplitude;
  double near_frequency;
  double closes_in;  ///< 1 for `unseen: close_in`

  static constexpr auto fields() {
    return std::to_array<Field<Circle>>({
        {&Circle::phase, wave_phase(0)},
        {&Circle::range, length_of("range", 0, "the distance to keep", "attack_range")},
        {&Circle::outer, weight("far", 1.5, "beyond this many ranges it walks straight in")},
        {&Circle::inner, weight("near", 0.56, "inside this many ranges it backs off")},
        {&Circle::advance, weight("advance", 0.3, "pull toward the target in between")},
        {&Circle::amplitude, weight("amplitude", 0.8, "of the sideways wave in between")},
        {&Circle::frequency, wave_frequency("frequency", 4.5)},
        {&Circle::back_off, weight("back_off", 0.5, "push from a near target")},
        {&Circle::near_amplitude, weight("near_amplitude", 0.7, "of the sideways wave when near")},
        {&Circle::near_frequency, wave_frequency("near_frequency", 6)},
        {&Circle::closes_in, while_unseen},
    });
  }
};

inline constexpr std::array search_words{Word{"behind", 0}, Word{"hidden", 1}};

struct TakeCover {
  static constexpr std::string_view name = "take_cover";
  static constexpr std::string_view doc = "looks for cover and walks there";

  double hidden;  ///< 1 for `search: hidden`
  double range;
  double trace;
  double offset;
  double fallback;
  double stop;
  double every;

  static constexpr auto fields() {
    return std::to_array<Field<TakeCover>>({
        {&TakeCover::hidden, {"search", Unit::Count, 0, 0, 1, "how the spot is chosen", search_words, true}},
        {&TakeCover::range, length_of("range", 1000, "how far a hidden spot may be")},
        {&TakeCover::trace, length_of("trace", 200, "how far it looks behind itself")},
        {&TakeCover::offset, length_of("offset", 30, "from the wall it finds there to the spot")},
        {&TakeCover::fallback, length_of("fallback", 100, "how far back the spot is without a wall")},
        {&TakeCover::stop, length_of("stop", 30, "how near the spot it stops")},
        {&TakeCover::every,
         {"every", Unit::Duration, 2, shortest_period, longest_duration, "time between searches"}},
    });
  }
};

struct Approach {
  static constexpr std::string_view name = "approach";
  static constexpr std::string_view doc = "walks to the target";

  double stop;

  static constexpr auto fields() {
    return std::to_array<Field<Approach>>({
        {&Approach::stop, length_of("stop", 0, "the gap at which it stops", "attack_range")},
    });
  }
};

struct Retreat {
  static constexpr std::string_view name = "retreat";
  static constexpr std::string_view doc = "walks away from the target";
};

struct Patrol {
  static constexpr std::string_view name = "patrol";
  static constexpr std::string_view doc = "walks a loop of points";

  double stop;
  struct Point {
    Vec2 ground;
    std::optional<double> z;  ///< tells floors apart
  };
  std::vector<Point> points;  ///< key `points`: at least one, each [x, y] or [x, y, z]

  static constexpr auto fields() {
    return std::to_array<Field<Patrol>>({
        {&Patrol::stop, length_of("stop", 30, "how near a point it must come")},
    });
  }
};

struct Knockback {
  static constexpr std::string_view name = "knockback";
  static constexpr std::string_view doc = "slides away from the last attacker";

  double distance;
  double rate;

  static constexpr auto fields() {
    return std::to_array<Field<Knockback>>({
        {&Knockback::distance, length_of("distance", 0, "how far it slides", "knockback")},
        {&Knockback::rate, {"rate", Unit::Number, 5, 0, 1e4, "the remaining way shrinks as exp(-`rate` t)"}},
    });
  }
};

/// `press: NAME` is short for `press: {action: NAME}`.
struct Press {
  static constexpr std::string_view name = "press";
  static constexpr std::string_view doc = "holds or taps an action";

  double after;               ///< negative if not set; with neither this nor `every` the action is held
  double every;               ///< 0 if not set
  ActionIndex action = none;  ///< key `action`; `none` if the character lacks it
  std::string action_name;
  Guard when;  ///< key `when`

  static constexpr auto fields() {
    return std::to_array<Field<Press>>({
        {&Press::after, {"after", Unit::Duration, -1, 0, longest_duration, "time to the first tap"}},
        {&Press::every, {"every", Unit::Duration, 0, shortest_period, longest_duration, "time between taps"}},
    });
  }
};

inline constexpr auto around_words = words_of({"self", "target"});

/// `go_to: PLACE` is short for `go_to: {place: PLACE}`.
struct GoTo {
  static constexpr std::string_view name = "go_to";
  static constexpr std::string_view doc = "walks to a place, or to the best of those in a range";
  static constexpr int release = 2;

  /// The first three are in the order of `place_words`.
  enum class Place : std::uint8_t { LastKnown, Noise, Home, Zone, Point, Best };
  static constexpr std::array<std::string_view, 3> place_words{"last_known", "noise", "home"};

  double stop;
  double around_target;  ///< 1 for `around: target`
  double range;
  double every;
  Place place = Place::Best;  ///< key `place`
  Vec2 ground;                ///< of a point, as is `z`
  std::optional<double> z;
  std::size_t zone = 0;  ///< in Objectives::zones
  Expression where;      ///< key `where`
  Expression score;      ///< key `score`

  static constexpr auto fields() {
    return std::to_array<Field<GoTo>>({
        {&GoTo::stop, length_of("stop", 30, "how near the place it stops")},
        {&GoTo::around_target, word_parameter("around", around_words, "the centre of the search")},
        {&GoTo::range, {"range", Unit::Length, 1000, 0, 10000, "how far from there a place may be"}},
        {&GoTo::every,
         {"every", Unit::Duration, 1, shortest_period, longest_duration, "time between searches"}},
    });
  }
};

struct Evade {
  static constexpr std::string_view name = "evade";
  static constexpr std::string_view doc = "leaves whatever makes it `threatened`, and keeps out of it";
  static constexpr int release = 2;

  double finishes_strikes;

  static constexpr auto fields() {
    return std::to_array<Field<Evade>>({
        {&Evade::finishes_strikes,
         flag_parameter("finish_strikes", false, "it stays while a `melee` of its own winds up")},
    });
  }
};

/// `use: [A, B]` is short for `use: {actions: [A, B]}`.
struct Use {
  static constexpr std::string_view name = "use";
  static constexpr std::string_view doc = "presses each action when it would do some good";
  static constexpr int release = 2;

  std::vector<ActionIndex> actions;  ///< key `actions`, without those that the character lacks
};

struct HoldRange {
  static constexpr std::string_view name = "hold_range";
  static constexpr std::string_view doc = "keeps the distance that suits its weapons";
  static constexpr int release = 2;
};

/// One of `Model::registry`.
struct Host {
  std::size_t index = 0;
  std::size_t state_size = 0;
  std::vector<double> parameters;
};

}  // namespace infinity::task

namespace infinity {

/// `task_descriptors()` has an entry for each, in this order, except the last.
using Task = std::variant<task::Face, task::Chaotic, task::Strafe, task::Circle, task::TakeCover,
                          task::Approach, task::Retreat, task::Patrol, task::Knockback, task::Press,
                          task::GoTo, task::Evade, task::Use, task::HoldRange, task::Host>;

struct TaskDescriptor {
  std::string_view name;
  std::string_view doc;
  std::span<const Parameter> parameters;
  /// Builds the task from one value for each parameter. The loader then fills in what is not a number.
  Task (*make)(std::span<const double> values);
  int release =
      1;  ///< the first that has it, from the task's own `release`. A host's name wins over a later one.
};

std::span<const TaskDescriptor> task_descriptors();

/// `index` is among the parameters of its descriptor.
void set_parameter(Task& task, std::size_t index, double value);

}  // namespace infinity
