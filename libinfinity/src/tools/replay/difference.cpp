#include "tools/replay/difference.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "engine/state/state_hash.hpp"
#include "infinity/version.hpp"
#include "tools/replay/bytes.hpp"
#include "tools/replay/playback.hpp"
#include "tools/replay/recorder.hpp"

namespace infinity {
namespace {

/// One match at one moment.
struct Side {
  std::vector<std::string> fields;
  Marks marks;
  std::map<std::string_view, std::size_t> rows;  ///< by name
};

Side side_of(const State& state) {
  Side side{marked_fields(), marks_of(state)};
  for (const Slot slot : state.by_name) side.rows[state.roster[slot].name] = 1 + state.roster[slot].rank;
  return side;
}

/// Goes through a recording's frames.
class Cursor {
 public:
  explicit Cursor(const Recording& recording)
      : recording_(&recording), side_{recording.fields, {recording.fields.size()}} {}

  /// Call after the last frame of the part before.
  void go_on_with(const Recording& part) {
    recording_ = &part;
    next_ = 0;
  }

  /// To the start of a tick that is recorded and not behind it.
  void advance_to(std::int64_t tick) {
    while (next_ <= tick - recording_->first_tick) {
      ++next_;
      apply_changes(side_.marks, 1 + frame().poses.size(), frame().marks);
    }
  }

  const Recording::Frame& frame() const { return recording_->frames[next_ - 1]; }

  const Side& side() {
    side_.rows.clear();
    for (std::size_t i = 0; i < frame().poses.size(); ++i) side_.rows[name_of(frame().poses[i].who)] = 1 + i;
    return side_;
  }

  /// Empty if a frame does not show that field.
  std::string value_of(const DifferingField& what) const {
    const auto row = side_.rows.find(what.who);
    if (what.field == "present") return row == side_.rows.end() ? "no" : "yes";
    if (what.field == "seed") return std::to_string(recording_->result.seed);
    if (row == side_.rows.end()) return "";
    const Recording::Pose& pose = frame().poses[row->second - 1];
    if (what.field == "body.position") return fmt::format("[{}, {}, {}]", pose.at.x, pose.at.y, pose.at.z);
    if (what.field == "body.yaw") return fmt::format("{}", pose.yaw);
    if (what.field == "health") return fmt::format("{}", pose.health);
    if (what.field == "mind.target") return pose.target == none ? "none" : name_of(pose.target);
    if (what.field != "mind.state") return "";
    return recording_->characters[recording_->combatants[pose.who].character].states[pose.state].name;
  }

 private:
  const std::string& name_of(std::int32_t who) const { return recording_->combatants[who].name; }

  const Recording* recording_;
  Side side_;
  std::int64_t next_ = 0;
};

std::vector<DifferingField> differing_fields(const Side& a, const Side& b) {
  std::vector<DifferingField> found;
  for (const auto& [side, other] : {std::pair{&a, &b}, {&b, &a}}) {
    for (const auto& [name, row] : side->rows) {
      if (!other->rows.contains(name)) found.push_back({std::string(name), "present"});
    }
  }
  std::vector<DifferingField> of_match;
  for (std::size_t column = 0; column < a.fields.size(); ++column) {
    const std::string& field = a.fields[column];
    const std::size_t b_column = std::find(b.fields.begin(), b.fields.end(), field) - b.fields.begin();
    if (b_column == b.fields.size()) continue;
    for (const auto& [name, row] : a.rows) {
      const auto b_row = b.rows.find(name);
      if (b_row != b.rows.end() && a.marks.at(row, column) != b.marks.at(b_row->second, b_column))
        found.push_back({std::string(name), field});
    }
    if (a.marks.at(0, column) != b.marks.at(0, b_column)) of_match.push_back({"", field});
  }
  found.insert(found.end(), of_match.begin(), of_match.end());
  return found;
}

Difference difference_at(std::int64_t ticks_run, std::vector<DifferingField> fields, Clock clock) {
  if (fields.empty()) fields.push_back({"", "hash"});
  const std::int64_t tick = std::max<std::int64_t>(ticks_run - 1, 0);
  return {tick, clock.seconds(tick), std::move(fields)};
}

Difference difference_at(std::int64_t ticks_run, Cursor& a, Cursor& b, Clock clock) {
  Difference difference = difference_at(ticks_run, differing_fields(a.side(), b.side()), clock);
  const std::pair values{a.value_of(difference.fields[0]), b.value_of(difference.fields[0])};
  if (values.first != values.second) difference.values = values;
  return difference;
}

}  // namespace

std::optional<Difference> first_difference(const Recording& a, const Recording& b) {
  const Clock clock(a.tick_rate);
  Cursor in_a(a);
  Cursor in_b(b);
  const std::int64_t end = std::min(a.result.ticks, b.result.ticks);
  for (std::int64_t tick = std::max(a.first_tick, b.first_tick); tick <= end; ++tick) {
    in_a.advance_to(tick);
    in_b.advance_to(tick);
    if (in_a.frame().hash == in_b.frame().hash) continue;
    Difference difference = difference_at(tick, in_a, in_b, clock);
    // Hashes of other fields never agree.
    if (difference.fields[0].field != "hash" || a.fields == b.fields) return difference;
  }
  if (a.first_tick == b.first_tick && a.result.ticks == b.result.ticks) return std::nullopt;
  const auto span = [](const Recording& r) { return fmt::format("{} to {}", r.first_tick, r.result.ticks); };
  const std::int64_t tick = a.first_tick == b.first_tick ? end : std::min(a.first_tick, b.first_tick);
  return Difference{tick, clock.seconds(tick), {{"", "ticks"}}, std::pair{span(a), span(b)}};
}

Difference difference_between(const State& a, const State& b, Clock clock) {
  return difference_at(a.tick, differing_fields(side_of(a), side_of(b)), clock);
}

Verdict verify(const Recording& first_part, void* user, const NextPart& next_part) {
  if (first_part.simulation_version != simulation_version()) return {};
  if (first_part.needs_host && !first_part.registry) return {};
  Playback playback(first_part, user);
  const Simulation& simulation = playback.simulation();
  Cursor recorded(first_part);
  for (const Recording* part = &first_part; part != nullptr; part = next_part ? next_part() : nullptr) {
    playback.go_on_with(*part);
    recorded.go_on_with(*part);
    for (Ticks tick = part->first_tick; tick <= part->result.ticks; ++tick) {
      if (tick > first_part.first_tick) playback.step();
      recorded.advance_to(tick);
      require(simulation.state().tick == tick, "it goes on after the end of its match");
      if (recorded.frame().hash == hash_of(simulation.state())) continue;
      const Recording now = Recorder(simulation, first_part.collision).recording(simulation);
      Cursor simulated(now);
      simulated.advance_to(tick);
      return {true, difference_at(tick, recorded, simulated, Clock(first_part.tick_rate))};
    }
  }
  return {true};
}

}  // namespace infinity
