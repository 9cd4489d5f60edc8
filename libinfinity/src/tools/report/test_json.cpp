#include "tools/report/json_writer.hpp"
#include "tools/report/shrunk_output.hpp"
#include "tools/report/test_report.hpp"

namespace infinity {
namespace {

void write_failure(JsonWriter& json, const TestedFile& file, const ExpectationOutcome& outcome) {
  const TestFailure& failure = *outcome.failure;
  json.field("scenario", file.report.scenario);
  json.field("expectation", outcome.text);
  json.field("place", outcome.place);
  json.field("message", failure.message);
  json.field("seeds", outcome.seeds);
  json.field("broken", outcome.broken);
  json.field("seed", failure.seed);
  failure.needs_all_seeds ? json.key("tick").null() : json.field("tick", failure.tick);
  json.key("who").name_or_null(failure.who);
  json.field("command", repeat_line(file, failure));
}

}  // namespace

std::string to_json(std::span<const TestedFile> files) {
  const TestTotals totals = totals_of(files);
  return json_result([&](JsonWriter& json) {
    json.field("passed", totals.passed);
    json.field("failed", totals.failed);
    json.key("failures").array(files, [&](const TestedFile& file) {
      for (const ExpectationOutcome& outcome : file.report.outcomes) {
        if (outcome.failure) json.object([&] { write_failure(json, file, outcome); });
      }
    });
    json.key("errors").array(files, [&](const TestedFile& file) {
      for (const std::string& error : file.errors) json.value(error);
    });
    for (const TestedFile& file : files)
      if (file.report.shrunk) return write_shrunk(json, *file.report.shrunk);
  });
}

std::string to_json(const TestReport& report, const ReportStyle& style) {
  return to_json(std::vector{as_file(report, style)});
}

}  // namespace infinity
