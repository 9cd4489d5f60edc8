// The public batch and merge, which join the study to its results files.

#include "engine/state/names.hpp"
#include "infinity/batch_report.hpp"
#include "infinity/version.hpp"
#include "tools/results/results_join.hpp"
#include "tools/results/results_writer.hpp"
#include "tools/study/batch.hpp"
#include "tools/study/fingerprint.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/refusal.hpp"

namespace infinity {
namespace {

LineSink checked(const CsvSink& write) {
  return [&write](std::string_view lines) {
    if (write && !write(lines)) throw Refusal("the rows could not be written");
  };
}

BatchRow outcome_in(const MatchRow& row, const RowLayout& layout) {
  return {row.id, row.winner == none ? "" : layout.teams[row.winner], std::string(name_of(row.reason)),
          row.ticks, row.hash};
}

}  // namespace

StudyResult<BatchReport> study_batch(const Scenario& scenario, const BatchRequest& request,
                                     const Execution& execution, const BatchOutput& output) {
  return guarded_study([&] {
    const Model& model = *scenario.model();
    const ResultsHeading heading{
        layout_of(model, request.metrics),
        plan_of(request, scenario),
        {fingerprint_of(model, execution.collision), simulation_version(),
         output.scenario_words.empty() ? shell_word(model.name) : output.scenario_words}};
    check_plan(heading.plan, model.teams.size());
    BatchTally tally(heading.layout, heading.plan);
    const LineSink write = checked(output.write_csv);
    if (output.write_csv) write(results_header(heading.layout));
    if (!output.resume_from.empty()) resume_results(output.resume_from, heading, tally, write);
    if (output.on_start) output.on_start(tally.matches());
    continue_batch(scenario, tally, execution, [&](std::span<const MatchRow> rows) {
      std::string lines;
      for (const MatchRow& row : rows) {
        if (output.on_row) output.on_row(outcome_in(row, heading.layout));
        if (output.write_csv) lines += results_row(heading, row);
      }
      write(lines);
    });
    return tally.report();
  });
}

StudyResult<MergedBatch> merge_batch(const std::vector<std::string>& paths, const CsvSink& write_csv) {
  return guarded_study([&] { return merge_results(paths, write_csv ? checked(write_csv) : LineSink()); });
}

}  // namespace infinity
