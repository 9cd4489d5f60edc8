#include "tools/replay/detail_recorder.hpp"

#include <algorithm>
#include <utility>

#include "engine/combat/rules.hpp"
#include "engine/core/trigonometry.hpp"
#include "engine/state/anatomy.hpp"

namespace infinity {
namespace {

/// As a guard names a fact about the match.
std::string term_name(const Model& model, const Reading& reading) {
  if (reading.fact == Fact::NamedDead) {
    const auto index = static_cast<std::size_t>(reading.subject);
    const std::size_t members = model.members.size();
    return "dead." +
           (index < members ? model.members[index].name : model.objectives.boxes[index - members].name);
  }
  std::string name(descriptor_of(reading.fact).name);
  if (reading.fact == Fact::Inside || reading.fact == Fact::Held)
    return name + '.' + model.objectives.zones[reading.subject].name + '.' + model.teams[reading.second].name;
  return reading.fact == Fact::MatchTime ? name : name + '.' + model.teams[reading.subject].name;
}

/// The constant that the fact with which `code` begins is to reach, or 0.
double goal_of(std::span<const Instruction> code) {
  const bool is_bound = code.size() > 2 && code[1].op == Op::Constant &&
                        (code[2].op == Op::Greater || code[2].op == Op::GreaterOrEqual);
  return is_bound ? std::clamp(code[1].value, 0.0, static_cast<double>(largest_detail)) : 0;
}

void add_terms(const Model& model, const Expression& guard, GoalDetails& goal,
               std::vector<Reading>& readings) {
  for (std::size_t i = 0; i < guard.code.size(); ++i) {
    if (guard.code[i].op != Op::Read) continue;
    const Reading& reading = guard.code[i].reading;
    std::string name = term_name(model, reading);
    if (std::ranges::count(goal.terms, name, &GoalTerm::name) > 0) continue;
    goal.terms.push_back({std::move(name), goal_of(std::span(guard.code).subspan(i)),
                          reading.fact == Fact::MatchTime || reading.fact == Fact::Held});
    readings.push_back(reading);
  }
}

StateDetails details_of(const BrainState& state) {
  constexpr std::array<std::string_view, 3> rules{"first", "best", "random"};
  const bool chooses = !state.children.empty() && state.start == none;
  return {state.parent(), std::string(chooses ? rules[static_cast<std::size_t>(state.choose)] : ""),
          state.when.text == "always" ? "" : state.when.text, state.score_text, state.token};
}

/// Burst shots, releases and choices. Of a parent that chose more than once, the last choice is kept.
void put_logged(std::string& frame, const Model& model, const State& state, std::span<const std::int32_t> who,
                std::span<const TickDetail> logged) {
  DetailValues choices;
  for (const TickDetail& it : logged) {
    if (who[it.who] == none) continue;
    if (it.kind == TickDetail::Kind::BurstShot) {
      const Vec3 way = it.direction * 10'000;
      put_detail(frame, {who[it.who], DetailKind::BurstShot, it.index},
                 detail_values({it.at.x, it.at.y, it.at.z, way.x, way.y, way.z}));
    } else if (it.kind == TickDetail::Kind::AreaRelease) {
      put_detail(frame, {who[it.who], DetailKind::AreaRelease, it.index},
                 detail_values({it.at.x, it.at.y, degrees_of(xy(it.direction))}));
    } else {
      const Brain& brain = type_of(model, state.roster[it.who]).brain;
      const StateIndex parent = brain.states[it.index].parent();
      const std::vector<StateIndex>& children = brain.states[parent].children;
      std::vector<std::int64_t>& values = choices[{who[it.who], DetailKind::Scores, parent}];
      values.resize(2 * children.size());
      const auto place = values.begin() + 2 * (std::ranges::find(children, it.index) - children.begin());
      std::ranges::copy(detail_values({1 + static_cast<double>(it.kind), 1000 * it.score}), place);
    }
  }
  for (const auto& [key, values] : choices) put_detail(frame, key, values);
}

}  // namespace

DetailRecorder::DetailRecorder(const Model& model) {
  stored_.effects = model.kits.names.effects;
  const Objectives& objectives = model.objectives;
  for (std::size_t team = 0; team < objectives.win.size(); ++team) {
    if (objectives.win[team].is(0)) continue;
    stored_.goals.push_back({model.teams[team].name, objectives.win_texts[team]});
    add_terms(model, objectives.win[team], stored_.goals.back(), goals_.emplace_back());
  }
  if (objectives.on_time_limit == none) return;
  const double limit = model.clock.seconds(time_limit_in_ticks(model));
  stored_.goals.push_back(
      {model.teams[objectives.on_time_limit].name, "the time limit", {{"time", limit, true}}});
  goals_.push_back({Reading{Fact::MatchTime}});
}

void DetailRecorder::add_character(const Model& model, const CharacterType& type) {
  CharacterDetails& details = stored_.characters.emplace_back();
  for (const PoolSpec& pool : type.kit.pools)
    details.pools.push_back({model.kits.names.pools[pool.name], pool.absorbs});
  for (ActionIndex action = 0; action < std::ssize(type.actions); ++action) {
    const ActionSpec& spec = type.actions[action];
    if (spec.kind != ActionKind::Area && spec.kind != ActionKind::Barrier && spec.fuse == 0) continue;
    details.actions.push_back({action, spec.fuse > 0 ? spec.splash : spec.radius, spec.size.x, spec.size.y,
                               spec.size.z, spec.affects == Affects::Allies});
  }
  if (type.brain.is_plain) return;
  for (const BrainState& state : type.brain.states) details.states.push_back(details_of(state));
  for (const TokenSpec& token : type.brain.tokens) details.tokens.push_back({token.name, token.limit});
}

void DetailRecorder::add_frame(const Model& model, const State& state, std::span<const std::int32_t> who,
                               std::span<const TickDetail> logged) {
  std::string& frame = stored_.frames.emplace_back();
  DetailValues now = state_details(model, state, who, goals_);
  for (const auto& [key, values] : now) {
    const auto before = last_.find(key);
    if (before == last_.end() || before->second != values) put_detail(frame, key, values);
  }
  for (const auto& [key, values] : last_) {
    if (!now.contains(key)) put_detail(frame, key, {});
  }
  last_ = std::move(now);
  put_logged(frame, model, state, who, logged);
  bytes_ += frame.size();
}

void DetailRecorder::go_back(std::size_t frame, const Model& model, const State& state,
                             std::span<const std::int32_t> who) {
  for (; stored_.frames.size() > frame + 1; stored_.frames.pop_back()) bytes_ -= stored_.frames.back().size();
  last_ = state_details(model, state, who, goals_);
}

std::shared_ptr<const StoredDetails> DetailRecorder::take() {
  std::vector<std::string> frames = std::exchange(stored_.frames, {});
  const auto is_plain = [](const CharacterDetails& it) { return it.states.empty(); };
  if (bytes_ == 0 && stored_.goals.empty() && std::ranges::all_of(stored_.characters, is_plain))
    return nullptr;
  auto taken = std::make_shared<StoredDetails>(stored_);
  taken->frames = std::move(frames);
  return taken;
}

}  // namespace infinity
