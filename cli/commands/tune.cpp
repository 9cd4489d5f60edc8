#include "infinity/tune.hpp"

#include <filesystem>

#include "common_flags.hpp"
#include "infinity/text.hpp"
#include "log.hpp"
#include "page_output.hpp"
#include "progress.hpp"
#include "system.hpp"
#include "words.hpp"

namespace infinity::cli {
namespace {

Band band_of(const Arguments& arguments) {
  if (!arguments.has("--band")) return {};
  const std::vector<std::string> ends = split(arguments.text("--band").value_or(""), ':');
  const Band band{parse_amount(ends.front(), Unit::Share).value_or(0),
                  parse_amount(ends.back(), Unit::Share).value_or(1)};
  if (ends.size() != 2 || !(band.low > 0 && band.low < 0.5 && band.high > 0.5 && band.high < 1))
    arguments.refuse("--band", "a win rate below 50% and one above, such as 45%:55%");
  return band;
}

/// Before anything is played, so that a mistake costs no time.
void check_table(const std::string& path, const ScenarioSource& source, const TuneRequest& request) {
  const std::filesystem::path original =
      to_path(accept(tuned_table(source, accept(dials_of(source, request)))).file);
  const std::filesystem::path extension = to_path(path).extension();
  if (!extension.empty() && extension != original.extension())
    log_warning(fmt::format("{} will be a copy of {}, in the same format", path, path_text(original)));
}

void write_tuned(Outputs& outputs, const Arguments& arguments, const TuneReport& report,
                 const ScenarioSource& source) {
  if (OutputFile* file = outputs.file("--out")) {
    const std::filesystem::path path = to_path(arguments.text("--out").value_or(""));
    file->write(accept(tuned_scenario(source, report.dials, path_text(path.parent_path()))));
  }
  if (OutputFile* file = outputs.file("--table")) {
    const TunedTable table = accept(tuned_table(source, report.dials));
    for (const std::string& change : table.left_out) log_warning("--table leaves out " + change);
    file->write(table.bytes);
  }
}

Status tune(const Arguments& arguments) {
  TuneRequest request{.characters = listed_names(arguments, "--characters"),
                      .band = band_of(arguments),
                      .seed = seed_of(arguments),
                      .matches = arguments.whole("--matches", 1, most_matches)};
  for (const std::string& text : arguments.all("--vary"))
    request.vary.push_back(accept(read_search_range(text)));
  const ScenarioSource source = load_for_variants(arguments);
  Outputs outputs(arguments, {"--out", "--table", "--html"});
  if (const std::optional<std::string> path = arguments.text("--table")) check_table(*path, source, request);

  Progress progress(arguments);
  const TuneReport report = accept(study_tune(source, request, progress.execution()));
  progress.finish();
  write_tuned(outputs, arguments, report, source);
  finish_study(outputs, tune_command(), arguments, report, source);
  return report.status == TuneStatus::Interrupted ? Status::Interrupted : Status::Fine;
}

}  // namespace

Command tune_command() {
  return {
      "tune",
      "Find the smallest change that makes every pairing of some characters even",
      {"infinity tune duel --characters ironclad,weaver,mystic --vary 'characters.*.aim_error=0:6' --band "
       "47%:53%"},
      {scenario_argument,
       {"--characters", "A,B,C", "Who is to meet in the scenario's arena", Times::AtLeastOnce},
       {"--vary", "PATH=FROM:TO", "A number that may change; * is each character, and 50%:200% is relative",
        Times::AtLeastOnce},
       {"--band", "LOW:HIGH", "The win rates that count as even (default 45%:55%)"},
       {"--matches", "N", "The most to play in all (default 20,000 for each pairing, with the default band)"},
       {"--out", "FILE", "Write a scenario that includes this one and applies the changes"},
       {"--table", "FILE", "Write a changed copy of the spreadsheet that the values come from"},
       html_flag},
      tune};
}

}  // namespace infinity::cli
