#pragma once

#include <string>
#include <vector>

#include "engine/brain/observer.hpp"
#include "tools/replay/stored_host.hpp"

namespace infinity {

/// Writes down what a host reports and answers. It also asks what `why` and `diagnose` will want to know and
/// a plain tick skips, such as the clauses after a false one.
class HostRecorder final : public Observer {
 public:
  /// A frame's `answers`: the reports as one text, then a question and a text for each answer, sorted.
  std::string take_tick();

 private:
  struct Answer {
    Question question = 0;
    bool is_extra = false;
    std::string bytes;
  };

  void sensed(const World& world) override;
  void rule_checked(const Senses& senses, const Rule& rule, RuleOutcome outcome) override;
  void state_refused(const Senses& senses, StateIndex state, Refused why) override;
  void child_chosen(const Senses& senses, StateIndex parent, StateIndex current, StateIndex chosen) override;
  void target_scored(const Senses& senses, const TargetScoring& scoring, double bonus) override;
  void press_missed(const Senses& senses, const Miss& miss) override;

  void host_reported(const Reports& reports) override;
  void host_traced(Vec3 from, Vec3 to, const std::optional<HostHit>& hit) override;
  void host_routed(Vec3 from, Vec3 to, double radius, std::span<const Vec3> corners) override;
  void host_fact_read(const Situation& now, std::size_t fact, std::size_t subject, double value) override;
  void host_task_ran(const Situation& now, std::size_t task, const Steering& steering,
                     std::span<const std::uint8_t> state) override;

  void ask_extra(const auto& ask);
  void keep(Question question, const auto& answer);

  std::string reports_;
  std::vector<Answer> answers_;
  std::size_t tasks_run_ = 0;
  bool asks_extra_ = false;
};

}  // namespace infinity
