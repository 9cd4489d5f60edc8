#include "tools/study/batch_jobs.hpp"

#include <algorithm>

#include "tools/study/batch.hpp"
#include "tools/study/in_order.hpp"

namespace infinity {
namespace {

/// A batch with fewer matches than this for each thread leaves them idle for too much of its time.
constexpr std::uint64_t matches_worth_a_thread = 32;

class LocalPlayer {
 public:
  explicit LocalPlayer(Execution execution) : execution_(std::move(execution)) {}

  std::vector<BatchReport> operator()(std::span<const BatchJob> jobs, std::uint64_t matches_after) {
    std::uint64_t asked = 0;
    for (const BatchJob& job : jobs) asked += job.plan.matches;
    left_ = asked + matches_after;
    const std::size_t threads = pipeline_for(most_matches, execution_.threads).threads;
    const bool are_small =
        jobs.size() >= 2 * threads && asked / jobs.size() < threads * matches_worth_a_thread;
    return threads > 1 && are_small ? side_by_side(jobs) : in_turn(jobs);
  }

 private:
  std::vector<BatchReport> in_turn(std::span<const BatchJob> jobs) {
    std::vector<BatchReport> reports;
    for (const BatchJob& job : jobs) {
      left_ -= job.plan.matches;
      Execution part = execution_;
      if (execution_.progress) {
        // With a precision, a batch expects fewer matches than its plan allows, and so do those after it.
        part.progress = [&](std::uint64_t done, std::uint64_t expected) {
          execution_.progress(
              played_ + done,
              played_ + expected + (job.plan.precision > 0 ? left_ / job.plan.matches * expected : left_));
        };
      }
      BatchReport report = play_batch(job.scenario, job.plan, part);
      if (report.interrupted) break;
      played_ += report.matches;
      reports.push_back(std::move(report));
    }
    return reports;
  }

  std::vector<BatchReport> side_by_side(std::span<const BatchJob> jobs) {
    Execution alone = execution_;
    alone.threads = 1;
    alone.progress = nullptr;
    const auto make_player = [&] {
      return [&](std::uint64_t i) { return play_batch(jobs[i].scenario, jobs[i].plan, alone); };
    };
    std::vector<BatchReport> reports;
    play_in_order(jobs.size(), execution_, make_player, [&](BatchReport& report) {
      played_ += report.matches;
      left_ -= report.plan.matches;
      reports.push_back(std::move(report));
      if (execution_.progress) execution_.progress(played_, played_ + left_);
      return true;
    });
    return reports;
  }

  Execution execution_;
  std::uint64_t played_ = 0;
  std::uint64_t left_ = 0;
};

}  // namespace

JobPlayer local_player(const Execution& execution) {
  return LocalPlayer(execution);
}

}  // namespace infinity
