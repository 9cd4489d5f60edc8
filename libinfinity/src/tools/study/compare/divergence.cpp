#include "tools/study/compare/divergence.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <span>

#include <fmt/format.h>

#include "engine/core/platform.hpp"
#include "engine/state/anatomy.hpp"
#include "engine/state/names.hpp"

namespace infinity {
namespace {

/// One combatant in one of the two matches.
struct Side {
  const Simulation& simulation;
  Slot slot;
  std::span<const TickEvent> events;  ///< its own, in this tick

  const Model& model() const { return simulation.model(); }
  const Combatant& self() const { return simulation.state().roster[slot]; }

  std::string_view target() const {
    const Slot target = self().mind.target.slot;
    return target == none ? std::string_view() : simulation.state().roster[target].name;
  }

  std::string_view state() const { return brain_state_of(model(), self()).name; }

  std::string_view pattern() const {
    const std::int32_t index = self().mind.pattern;
    return index == none ? std::string_view() : brain_state_of(model(), self()).patterns[index].name;
  }

  /// The direction of the first action that it started in this tick.
  Vec3 aim() const {
    for (const TickEvent& event : events) {
      if (event.kind == EventKind::Action) return event.direction;
    }
    return {};
  }

  /// The states that it entered or the actions that it started in this tick.
  std::string logged(EventKind kind) const {
    const CharacterType& type = type_of(model(), self());
    std::string names;
    for (const TickEvent& event : events) {
      if (event.kind != kind) continue;
      if (!names.empty()) names += ", ";
      names +=
          kind == EventKind::State ? type.brain.states[event.index].name : type.actions[event.index].name;
    }
    return names;
  }
};

/// The combatants of one of the two matches.
class Sides {
 public:
  explicit Sides(const Simulation& simulation) : simulation_(simulation) {
    std::ranges::copy_if(simulation.events(), std::back_inserter(decisions_), [&](const TickEvent& event) {
      return (event.kind == EventKind::Action || event.kind == EventKind::State) &&
             combatant(event.who).present;
    });
    std::ranges::stable_sort(decisions_, {},
                             [&](const TickEvent& event) { return combatant(event.who).rank; });
  }

  /// Each in turn, by name.
  Side next() {
    constexpr std::size_t lead = 8;
    const std::vector<Slot>& by_name = simulation_.state().by_name;
    const Combatant& later = combatant(by_name[std::min(rank_ + lead, by_name.size() - 1)]);
    for (const void* field :
         std::array<const void*, 4>{&later.body, &later.type, &later.mind.target, &later.name})
      prefetch(field);
    const Slot slot = by_name[rank_++];
    const std::size_t first = passed_;
    while (passed_ < decisions_.size() && decisions_[passed_].who == slot) ++passed_;
    return {simulation_, slot, std::span(decisions_).subspan(first, passed_ - first)};
  }

 private:
  const Combatant& combatant(Slot slot) const { return simulation_.state().roster[slot]; }

  const Simulation& simulation_;
  std::vector<TickEvent> decisions_;  ///< by name
  std::size_t rank_ = 0;
  std::size_t passed_ = 0;  ///< of `decisions_`
};

std::string field_text(std::string_view name) {
  return std::string(name.empty() ? "none" : name);
}

std::string field_text(double number) {
  return fmt::format("{}", number);
}

std::string field_text(Vec3 at) {
  return fmt::format("[{}, {}, {}]", at.x, at.y, at.z);
}

class DivergenceSearch {
 public:
  DivergenceSearch(const Simulation& first, const Simulation& second) : first_(first), second_(second) {}

  std::optional<Divergence> run() {
    const Clock& clock = first_.model().clock;
    const bool differs =
        compare("", "tick_rate", clock.tick_rate(), second_.model().clock.tick_rate()) || compare_names() ||
        compare_combatants() ||
        compare("", "end", name_of(first_.state().reason), name_of(second_.state().reason)) ||
        compare("", "winner", winner_of(first_), winner_of(second_));
    if (!differs) return std::nullopt;
    divergence_.seed = first_.state().seed;
    divergence_.tick = std::max<Ticks>(first_.state().tick - 1, 0);
    divergence_.time = clock.seconds(divergence_.tick);
    return divergence_;
  }

 private:
  static bool has_spawn(const Simulation& simulation) {
    for (const TickEvent& event : simulation.events()) {
      if (event.kind == EventKind::Spawn) return true;
    }
    return false;
  }

  static std::string_view winner_of(const Simulation& simulation) {
    const TeamIndex winner = simulation.state().winner;
    return winner == none ? std::string_view() : simulation.model().teams[winner].name;
  }

  template <class Value>
  bool compare(std::string_view who, std::string_view field, const Value& a, const Value& b) {
    if (a == b) return false;
    divergence_ = {.who = std::string(who),
                   .field = std::string(field),
                   .first = field_text(a),
                   .second = field_text(b)};
    return true;
  }

  /// Once this has passed, both have the same combatants in `by_name`.
  bool compare_names() {
    const auto team_of = [](const Simulation& simulation, std::string_view name) {
      const Slot slot = find_slot(simulation.state(), name);
      return slot == none ? "" : simulation.model().teams[simulation.state().roster[slot].team].name;
    };
    const bool is_same_size = first_.state().by_name.size() == second_.state().by_name.size();
    if (is_same_size && !has_spawn(first_) && !has_spawn(second_)) return false;
    const auto is_same = [&](Slot a, Slot b) {
      const Combatant& one = first_.state().roster[a];
      const Combatant& other = second_.state().roster[b];
      return one.name == other.name &&
             first_.model().teams[one.team].name == second_.model().teams[other.team].name;
    };
    if (std::ranges::equal(first_.state().by_name, second_.state().by_name, is_same)) return false;
    for (const Simulation* simulation : {&first_, &second_}) {
      for (const Slot slot : simulation->state().by_name) {
        const std::string& name = simulation->state().roster[slot].name;
        if (compare(name, "team", team_of(first_, name), team_of(second_, name))) return true;
      }
    }
    return false;
  }

  /// Anyone's decision comes before anyone's body, since it is the likelier cause.
  bool compare_combatants() {
    const bool has_events = !first_.events().empty() || !second_.events().empty();
    bool bodies_differ = false;
    Sides first(first_);
    Sides second(second_);
    for (std::size_t left = first_.state().by_name.size(); left > 0; --left) {
      const Side a = first.next();
      const Side b = second.next();
      if (has_events && compare_decisions(a, b)) return true;
      bodies_differ = bodies_differ || compare_bodies(a, b);
    }
    return bodies_differ;
  }

  bool compare_decisions(const Side& a, const Side& b) {
    const std::string_view who = a.self().name;
    const bool has_logged = !a.events.empty() || !b.events.empty();
    return compare(who, "target", a.target(), b.target()) || compare(who, "state", a.state(), b.state()) ||
           (has_logged && compare(who, "state", a.logged(EventKind::State), b.logged(EventKind::State))) ||
           compare(who, "pattern", a.pattern(), b.pattern()) ||
           (has_logged && compare(who, "action", a.logged(EventKind::Action), b.logged(EventKind::Action))) ||
           compare(who, "aim", a.aim(), b.aim());
  }

  bool compare_bodies(const Side& a, const Side& b) {
    const std::string_view who = a.self().name;
    return compare(who, "position", a.self().body.position, b.self().body.position) ||
           compare(who, "yaw", a.self().body.yaw, b.self().body.yaw) ||
           compare(who, "health", a.self().health, b.self().health);
  }

  const Simulation& first_;
  const Simulation& second_;
  Divergence divergence_;
};

}  // namespace

std::optional<Divergence> find_divergence(const Simulation& first, const Simulation& second) {
  return DivergenceSearch(first, second).run();
}

}  // namespace infinity
