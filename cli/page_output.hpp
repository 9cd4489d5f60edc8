#pragma once

#include <functional>
#include <string>

#include "command.hpp"
#include "common_flags.hpp"
#include "outputs.hpp"

namespace infinity::cli {

inline constexpr Option html_flag{"--html", "FILE",
                                  "Write a page that shows it in a browser, with no server"};

/// Is given the command line that makes the page again, and returns the page.
using PageMaker = std::function<std::string(const std::string& command)>;

/// Writes the page, if `--html` was given. Its command line has only what decides its contents, so the page
/// does not depend on the number of threads or on where the outputs go.
void write_page(Outputs& outputs, const Command& command, const Arguments& arguments, const PageMaker& make);

/// Writes a study's page, if `--html` was given, and prints its text or JSON. `played` is its scenario or
/// source.
template <class Report, class Played>
void finish_study(Outputs& outputs, const Command& command, const Arguments& arguments, const Report& report,
                  const Played& played) {
  ReportStyle style = report_style(arguments);
  write_page(outputs, command, arguments, [&](const std::string& line) {
    style.command = line;
    return to_html(report, style, accept(illustrate(report, played, execution(arguments))));
  });
  outputs.finish(arguments.has("--json") ? to_json(report, style) : to_text(report, style));
}

}  // namespace infinity::cli
