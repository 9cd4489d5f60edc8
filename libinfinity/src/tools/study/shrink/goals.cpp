// What it means for a smaller scenario to fail in the same way.

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "load/scenario/resolved.hpp"
#include "load/text/text.hpp"
#include "tools/study/execution.hpp"
#include "tools/study/scenario_edits.hpp"
#include "tools/study/shrink/shrink.hpp"

namespace infinity {
namespace {

/// For the one match of a trial.
Execution single_match(const Execution& execution) {
  return {.threads = 1,
          .collision = execution.collision,
          .stop = execution.stop,
          .make_user = execution.make_user};
}

std::string back_end_flag(const Execution& execution) {
  return execution.collision == CollisionBackend::Bullet ? " --collision bullet" : "";
}

/// Times and readings change as the scenario does.
std::string without_numbers(std::string message) {
  std::erase_if(message, [](char c) { return is_digit(c) || c == '.' || c == ',' || c == '-'; });
  return message;
}

/// Whether the failure is that something did not happen.
bool is_absence(const Expectation& expectation, const TestFailure& failure) {
  if (std::holds_alternative<expect::Happens>(expectation.check))
    return failure.message.starts_with("it has");
  if (std::holds_alternative<expect::Winner>(expectation.check))
    return failure.message.starts_with("it is a draw");
  return std::holds_alternative<expect::Sequence>(expectation.check);
}

auto identity_of(const Finding& it) {
  return std::tuple(it.kind, it.grade, it.brain, it.state, it.to, it.pattern, it.character, it.action,
                    it.cause, it.near_miss ? it.near_miss->clause : "");
}

std::string subject_of(const Finding& finding) {
  std::string text = finding.kind;
  if (!finding.brain.empty()) text += " in " + finding.brain;
  if (!finding.state.empty()) text += ", state " + finding.state;
  return finding.action.empty() ? text : text + ", action " + finding.action;
}

}  // namespace

std::optional<Shrunk> shrink_failure(const Scenario& scenario, const TestReport& report,
                                     const Execution& execution) {
  const Model& model = *scenario.model();
  const auto outcome_in = [&](const Scenario& smaller) {
    const StudyResult<TestReport> tested = test_scenario(smaller, {}, single_match(execution));
    return tested && tested->outcomes.size() == 1 ? std::optional(tested->outcomes[0]) : std::nullopt;
  };
  for (std::size_t i = 0; i < report.outcomes.size() && !stopped(execution); ++i) {
    const std::optional<TestFailure>& failure = report.outcomes[i].failure;
    const Expectation& expectation = model.expectations[i];
    // Any removal at all would break a golden log.
    if (!failure || failure->needs_all_seeds || std::holds_alternative<expect::Golden>(expectation.check))
      continue;
    const NodePtr whole = resolved_node(model);
    const NodePtr only = without_entry(*one_or_many(find(whole.get(), "expect")).at(i), "rate");
    ShrinkGoal goal{expectation.text, "infinity test FILE" + back_end_flag(execution), failure->seed,
                    without_entry(*with_entry(whole.get(), "expect", list_of({only})), "diagnose")};
    goal.fails = [&](const Scenario& smaller) {
      const std::optional<ExpectationOutcome> outcome = outcome_in(smaller);
      return outcome && outcome->failure && outcome->failure->who == failure->who &&
             without_numbers(outcome->failure->message) == without_numbers(failure->message);
    };
    if (is_absence(expectation, *failure)) {
      goal.passes = [&](const Scenario& smaller) {
        const std::optional<ExpectationOutcome> outcome = outcome_in(smaller);
        return outcome && !outcome->failure;
      };
    }
    if (std::optional<Shrunk> shrunk = shrink(goal, model, execution)) return shrunk;
  }
  return std::nullopt;
}

std::optional<Shrunk> shrink_finding(const Scenario& scenario, const Diagnosis& diagnosis,
                                     const DiagnoseOptions& options, const Execution& execution) {
  const Model& model = *scenario.model();
  std::string command = "infinity diagnose FILE --matches 1" + back_end_flag(execution);
  if (options.fail_on)
    command += " --fail-on " +
               (options.fail_on->empty() ? "none" : fmt::format("{}", fmt::join(*options.fail_on, ",")));
  for (const Finding& finding : diagnosis.findings) {
    if ((finding.grade != Grade::Fault && !finding.warning) || stopped(execution)) continue;
    const auto shows_it = [&](const Scenario& smaller) {
      const StudyResult<Diagnosis> again =
          diagnose(smaller, {.matches = 1, .fail_on = options.fail_on}, single_match(execution));
      return again && std::ranges::any_of(again->findings, [&](const Finding& other) {
               return identity_of(other) == identity_of(finding);
             });
    };
    // What is accepted names brains, which would then have to stay.
    NodePtr whole = without_entry(*resolved_node(model), "expect");
    whole = pruned(whole, {node_at(whole, {"diagnose", "accept"})});
    ShrinkGoal goal{subject_of(finding), command, finding.example ? finding.example->seed : diagnosis.seed,
                    whole, shows_it};
    // A shorter match would leave anything unused, or be without progress. No cure is known for those.
    if (finding.kind.starts_with("unreached") || finding.kind.starts_with("unused") ||
        finding.kind == "no_progress")
      goal.passes = [](const Scenario& /*smaller*/) { return false; };
    if (std::optional<Shrunk> shrunk = shrink(goal, model, execution)) return shrunk;
  }
  return std::nullopt;
}

}  // namespace infinity
