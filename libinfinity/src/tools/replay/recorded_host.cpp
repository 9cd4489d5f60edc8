#include "tools/replay/recorded_host.hpp"

#include <algorithm>
#include <limits>

#include "engine/sim/input_check.hpp"
#include "tools/replay/host_bytes.hpp"
#include "tools/replay/value_check.hpp"

namespace infinity {
namespace {

/// Holds stored reports to what `Match` would have taken.
struct ReportCheck {
  const Model& model;
  const State& state;
  const Inputs& inputs;

  /// Null if it is about nobody.
  const CharacterType* type_of(const Reports::Who& who) const {
    if (who.id.slot != none) {
      // An id from the future could be that of one who arrives in this very tick.
      require_field(
          is_index(who.id.slot, state.roster) && who.id.generation <= state.roster[who.id.slot].generation,
          "who");
      return &model.types[state.roster[who.id.slot].type];
    }
    const Slot slot = find_slot(state, who.newcomer);
    if (slot != none && std::ranges::count(inputs.removals, life_of(state, slot)) == 0)
      return &model.types[state.roster[slot].type];
    const std::int32_t arrival = index_named(inputs.arrivals, who.newcomer);
    return arrival == none ? nullptr : &model.types[inputs.arrivals[arrival].type];
  }

  const CharacterType& subject_of(const Reports::Who& who) const {
    const CharacterType* type = type_of(who);
    require_field(type != nullptr, "who");
    return *type;
  }

  static void check_ammo(double rounds) {
    require_field(rounds >= 0 && (is_amount(rounds) || rounds == unlimited), "ammo");
  }

  void operator()(const Reports& reports) const {
    std::ranges::for_each(reports.ammo, check_ammo);
    for (const Reports::OfBody& it : reports.bodies) {
      const std::int64_t actions = std::ssize(subject_of(it.who).actions);
      require_field(is_amount(it.body.position) && is_amount(it.body.velocity) && is_amount(it.body.yaw) &&
                        is_amount(it.body.health),
                    "body");
      require_field(it.first_ammo == none ||
                        (it.first_ammo >= 0 && it.first_ammo + actions <= std::ssize(reports.ammo)),
                    "ammo");
    }
    for (const Reports::OfAction& it : reports.actions) {
      require_field(is_index(it.action, subject_of(it.who).actions), "action");
      check_ammo(it.status.ammo.value_or(0));
    }
    for (const Reports::OfKit& it : reports.pools)
      require_field(is_index(it.index, subject_of(it.who).kit.pools) && is_amount(it.amount), "pool");
    for (const Reports::OfKit& it : reports.tags)
      require_field(type_of(it.who) != nullptr && is_index(it.index, model.kits.names.tags), "tag");
    for (const Reports::Noise& it : reports.noises) {
      type_of(it.by);
      require_field(is_amount(it.at) && is_amount(it.loudness) && it.loudness >= 0, "noise");
    }
  }
};

}  // namespace

template <class T>
T RecordedHost::answer(Question question, T unknown) {
  auto found = std::ranges::lower_bound(answers_, question, {}, &Answer::question);
  const auto is = [&](auto it, int shift) {
    return it != answers_.end() && it->question >> shift == question >> shift;
  };
  if (is(found, 0)) {
    while (found->was_given && is(found + 1, 0)) ++found;
    found->was_given = true;
  } else if (!is(found, 32)) {
    if (found == answers_.begin() || !is(found - 1, 32)) return unknown;
    --found;
  }
  // Nothing may be thrown through a tick, and a wrong answer shows in its hash.
  try {
    T value{};
    HostReader{ByteReader(found->bytes)}(value);
    return value;
  } catch (const BadBytes&) {
    return unknown;
  }
}

Registry RecordedHost::registry() {
  Registry registry = stored_.registry;
  const std::shared_ptr<RecordedHost> self = shared_from_this();
  for (std::size_t i = 0; i < registry.facts.size(); ++i) {
    registry.facts[i].read = [self, i](const Situation& now, std::size_t subject) {
      return self->answer(fact_question(now, i, subject, self->tasks_run_),
                          std::numeric_limits<double>::quiet_NaN());
    };
  }
  for (std::size_t i = 0; i < registry.tasks.size(); ++i) {
    registry.tasks[i].run = [self, i](const Situation& now, std::span<const double>,
                                      std::span<std::uint8_t> state) {
      const TaskAnswer given = self->answer(task_question(now, i, self->tasks_run_++), TaskAnswer{});
      std::copy_n(given.state.begin(), std::min(given.state.size(), state.size()), state.begin());
      return given.steering;
    };
  }
  return registry;
}

HostWorld RecordedHost::world() {
  const std::shared_ptr<RecordedHost> self = shared_from_this();
  HostWorld world{.trace = [self](Vec3 from, Vec3 to) {
    return self->answer(trace_question(from, to), std::optional<HostHit>());
  }};
  if (!stored_.has_routes) return world;
  world.route = [self](Vec3 from, Vec3 to, double radius, std::span<Vec3> corners) {
    const std::vector<Vec3> given = self->answer(route_question(from, to, radius), std::vector{to});
    const std::size_t count = std::min(given.size(), corners.size());
    std::copy_n(given.begin(), count, corners.begin());
    return count;
  };
  return world;
}

Reports RecordedHost::begin_tick(std::string_view answers, const Model& model, const State& state,
                                 const Inputs& inputs) {
  ByteReader reader(answers);
  Reports reports;
  if (const std::string_view bytes = reader.text(); !bytes.empty()) HostReader{ByteReader(bytes)}(reports);
  ReportCheck{model, state, inputs}(reports);
  answers_.clear();
  tasks_run_ = 0;
  while (!reader.at_end()) answers_.push_back({reader.fixed(sizeof(Question)), reader.text()});
  require_field(std::ranges::is_sorted(answers_, {}, &Answer::question), "answers");
  return reports;
}

}  // namespace infinity
