#include "tools/study/why/choices.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/brain/descent.hpp"
#include "engine/brain/guards.hpp"
#include "engine/brain/target_scoring.hpp"
#include "engine/brain/values.hpp"
#include "tools/study/watch/brain_shape.hpp"
#include "tools/study/watch/token_claims.hpp"
#include "tools/study/watch/wording.hpp"

namespace infinity {
namespace {

ChoiceReading read_choice(const Senses& senses, StateIndex parent, StateIndex current) {
  const Brain& brain = senses.type().brain;
  const BrainState& chooser = brain.states[parent];
  ChoiceReading out{chooser.name, std::string(choice_name(chooser))};
  for (const StateIndex index : chooser.children) {
    const BrainState& child = brain.states[index];
    ChildReading reading{.name = child.name,
                         .current = index == current,
                         .refused = holds(senses, child.when) ? "" : "when",
                         .token = child.token == none ? "" : brain.tokens[child.token].name,
                         .clauses = read_clauses(senses, child.when)};
    if (chooser.choose != Choose::First) {
      reading.score = score_of(senses, index);
      reading.stickiness = index == current && chooser.rethink > 0 ? chooser.stickiness : 0;
    }
    out.children.push_back(std::move(reading));
  }
  return out;
}

/// Empty if the states inside say it better.
std::string refusal_text(const Senses& senses, const BrainState& state, Refused why) {
  if (why == Refused::Children) return "";
  if (why == Refused::Token)
    return fmt::format("`{}` needs the token `{}`", state.name, senses.type().brain.tokens[state.token].name);
  const std::vector<ClauseReading> clauses = read_clauses(senses, state.when);
  const ClauseReading& failed = *std::ranges::find(clauses, false, &ClauseReading::holds);
  return fmt::format("`{}` needs `{}`{}", state.name, failed.text,
                     failed.reading.empty() ? "" : " (" + failed.reading + ")");
}

}  // namespace

void ChoiceLog::sensed(const Senses& senses) {
  const std::vector<StateIndex>& path = senses.state().path;
  for (std::size_t depth = 0; depth + 1 < path.size(); ++depth)
    out_.choices.push_back(read_choice(senses, path[depth], path[depth + 1]));
  out_.retargeted = !out_.candidates.empty();
  if (!out_.retargeted && senses.state().scoring)
    best_scored_target(senses.world(), senses.slot(), *senses.state().scoring);
}

void ChoiceLog::target_scored(const Senses& senses, const TargetScoring& scoring, double bonus) {
  out_.candidates.push_back(
      {senses.world().state.roster[slot_of(senses.world().state, *senses.target())].name,
       holds(senses, scoring.where), sensed_number(senses, scoring.score), bonus,
       read_clauses(senses, scoring.where)});
}

void ChoiceLog::state_refused(const Senses& senses, StateIndex state, Refused why) {
  refusals_.push_back({state, why, refusal_text(senses, senses.type().brain.states[state], why)});
}

void ChoiceLog::child_chosen(const Senses& senses, StateIndex parent, StateIndex current, StateIndex chosen) {
  constexpr std::array reasons{"when", "token", "children"};
  ChoiceReading choice = read_choice(senses, parent, current);
  choice.made = true;
  const std::vector<StateIndex>& children = senses.type().brain.states[parent].children;
  for (std::size_t i = 0; i < children.size(); ++i) {
    choice.children[i].chosen = children[i] == chosen;
    const auto refusal = std::ranges::find(refusals_, children[i], &Refusal::state);
    if (refusal != refusals_.end() && children[i] != chosen)
      choice.children[i].refused = reasons[static_cast<std::size_t>(refusal->why)];
  }
  if (chosen != none) {
    std::erase_if(refusals_, [&](const Refusal& it) {
      return it.state != parent && senses.type().brain.contains(parent, it.state);
    });
  }
  std::erase_if(out_.choices, [&](const ChoiceReading& it) { return !it.made && it.state == choice.state; });
  out_.choices.push_back(std::move(choice));
}

std::string ChoiceLog::take_refusals() {
  std::string text;
  for (const Refusal& refusal : refusals_) {
    if (!refusal.text.empty()) text += (text.empty() ? "" : "; ") + refusal.text;
  }
  refusals_.clear();
  return text;
}

std::vector<TokenReading> read_tokens(const Model& model, const State& state, const Combatant& self) {
  std::vector<TokenReading> readings;
  for (const TokenSpec& token : type_of(model, self).brain.tokens) {
    TokenReading& reading = readings.emplace_back(TokenReading{token.name, token.limit});
    for (const auto& [who, claim] : claims_beside(model, state, self, token)) {
      if (claim->held || claim->wanted_until >= state.tick)
        (claim->held ? reading.holders : reading.waiting).push_back(who->name);
    }
  }
  return readings;
}

}  // namespace infinity
