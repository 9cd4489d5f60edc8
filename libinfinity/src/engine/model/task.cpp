#include "engine/model/task.hpp"

#include <array>
#include <utility>

namespace infinity {
namespace {

constexpr Parameter weight(std::string_view name, double fallback, std::string_view doc) {
  return {name, Unit::Number, fallback, -1e6, 1e6, doc};
}

constexpr Parameter frequency(std::string_view name, double fallback) {
  return {name, Unit::Number, fallback, 0, 1e4, "radians a second"};
}

constexpr Parameter distance(std::string_view name, double fallback, std::string_view doc,
                             std::string_view fallback_stat = {}) {
  return {name, Unit::Length, fallback, 0, longest_length, doc, {}, false, fallback_stat};
}

constexpr std::array phase_words{Word{"random", task::random_phase}};

constexpr Parameter phase(double fallback) {
  return {"phase", Unit::Duration, fallback, 0, longest_duration, "added to the state's clock", phase_words};
}

constexpr std::array unseen_words{Word{"close_in", 1}, Word{"weave", 0}};

constexpr Parameter unseen{"unseen",     Unit::Count, 1, 0, 1, "what it does while it cannot see its target",
                           unseen_words, true};

constexpr std::array<Parameter, 0> no_parameters{};

constexpr std::array chaotic{
    phase(task::random_phase),
    weight("side_amplitude", 1.3, "of the sideways wave"),
    frequency("side_frequency", 6.2),
    weight("forward_amplitude", 0.9, "of the wave toward the target"),
    frequency("forward_frequency", 4.7),
    weight("swirl_amplitude", 0.7, "of the modulated wave away from the target"),
    frequency("swirl_frequency", 3.1),
    frequency("swirl_modulation", 2.3),
    distance("far", 250, "beyond this it advances"),
    weight("advance", 0.8, "pull toward a far target"),
    distance("near", 150, "inside this it backs off"),
    weight("back_off", 0.6, "push from a near target"),
    unseen,
};

constexpr std::array strafe{
    phase(task::random_phase),
    weight("amplitude", 1.5, "of the sideways wave"),
    frequency("frequency", 2.5),
    distance("far", 300, "beyond this it advances"),
    weight("advance", 0.7, "pull toward a far target"),
    distance("near", 200, "inside this it backs off"),
    weight("back_off", 0.4, "push from a near target"),
    unseen,
};

constexpr std::array circle{
    phase(0),
    distance("range", 0, "the distance to keep", "attack_range"),
    weight("far", 1.5, "beyond this many ranges it walks straight in"),
    weight("near", 0.56, "inside this many ranges it backs off"),
    weight("advance", 0.3, "pull toward the target in between"),
    weight("amplitude", 0.8, "of the sideways wave in between"),
    frequency("frequency", 4.5),
    weight("back_off", 0.5, "push from a near target"),
    weight("near_amplitude", 0.7, "of the sideways wave when near"),
    frequency("near_frequency", 6),
    unseen,
};

constexpr std::array search_words{Word{"behind", 0}, Word{"hidden", 1}};

constexpr std::array take_cover{
    Parameter{"search", Unit::Count, 0, 0, 1, "how the spot is chosen", search_words, true},
    distance("range", 1000, "how far a hidden spot may be"),
    distance("trace", 200, "how far it looks behind itself"),
    distance("offset", 30, "from the wall it finds there to the spot"),
    distance("fallback", 100, "how far back the spot is without a wall"),
    distance("stop", 30, "how near the spot it stops"),
    Parameter{"every", Unit::Duration, 2, shortest_period, longest_duration, "time between searches"},
};

constexpr std::array approach{distance("stop", 0, "the gap at which it stops", "attack_range")};

constexpr std::array patrol{distance("stop", 30, "how near a point it must come")};

constexpr std::array knockback{
    distance("distance", 0, "how far it slides", "knockback"),
    Parameter{"rate", Unit::Number, 5, 0, 1e4, "share of the remaining way covered, per second"},
};

constexpr std::array press{
    Parameter{"after", Unit::Duration, -1, 0, longest_duration, "time to the first tap"},
    Parameter{"every", Unit::Duration, 0, shortest_period, longest_duration, "time between taps"},
};

template <class Kind, std::size_t Count>
constexpr TaskDescriptor describe(std::string_view name, const std::array<Parameter, Count>& parameters,
                                  std::string_view doc) {
  const auto make = [](std::span<const double> values) -> Task {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return Kind{values[I]...};
    }
    (std::make_index_sequence<Count>());
  };
  return {name, doc, parameters, make};
}

constexpr std::array tasks{
    describe<task::Face>("face", no_parameters, "turns toward the target"),
    describe<task::Chaotic>("chaotic", chaotic, "weaves on three waves while it keeps its distance"),
    describe<task::Strafe>("strafe", strafe, "weaves from side to side while it keeps its distance"),
    describe<task::Circle>("circle", circle, "sidesteps at close range"),
    describe<task::TakeCover>("take_cover", take_cover, "looks for cover and walks there"),
    describe<task::Approach>("approach", approach, "walks to the target"),
    describe<task::Retreat>("retreat", no_parameters, "walks away from the target"),
    describe<task::Patrol>("patrol", patrol, "walks a loop of points"),
    describe<task::Knockback>("knockback", knockback, "slides away from the last attacker"),
    describe<task::Press>("press", press, "holds or taps an action"),
};
static_assert(tasks.size() + 1 == std::variant_size_v<Task>);

}  // namespace

std::span<const TaskDescriptor> task_descriptors() {
  return tasks;
}

}  // namespace infinity
