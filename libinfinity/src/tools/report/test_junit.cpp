#include <fmt/format.h>

#include "tools/report/test_report.hpp"
#include "tools/report/unicode.hpp"

namespace infinity {
namespace {

/// Fit for an attribute or an element. XML has no way to write a control character, U+FFFE or U+FFFF.
std::string xml(std::string_view text) {
  const std::string safe = printable(text);
  std::string out;
  for (std::string_view rest = safe; !rest.empty();) {
    const CodePoint next = take_code_point(rest);
    switch (next.value) {
      case '&': out += "&amp;"; break;
      case '<': out += "&lt;"; break;
      case '>': out += "&gt;"; break;
      case '"': out += "&quot;"; break;
      case 0xFFFE: out += "\\ufffe"; break;
      case 0xFFFF: out += "\\uffff"; break;
      default: out += next.bytes;
    }
  }
  return out;
}

std::string problem(std::string_view element, std::string_view message,
                    const std::vector<std::string>& lines) {
  std::string body;
  for (const std::string& line : lines) body += xml(line) + '\n';
  return fmt::format("      <{0} message=\"{1}\">{2}</{0}>\n", element,
                     xml(message.substr(0, message.find('\n'))), body);
}

std::string test_case(const TestedFile& file, std::string_view name, std::string_view contents) {
  return fmt::format("    <testcase classname=\"{}\" name=\"{}\"{}\n", xml(file.file), xml(name),
                     contents.empty() ? "/>" : fmt::format(">\n{}    </testcase>", contents));
}

std::string counts(std::span<const TestedFile> files) {
  const TestTotals totals = totals_of(files);
  return fmt::format(R"(tests="{}" failures="{}" errors="{}")", totals.passed + totals.failed + totals.errors,
                     totals.failed, totals.errors);
}

std::string suite(const TestedFile& file) {
  std::string out = fmt::format("  <testsuite name=\"{}\" {}>\n", xml(file.file), counts({&file, 1}));
  if (!file.errors.empty())
    out += test_case(file, "load", problem("error", file.errors.front(), file.errors));
  for (const ExpectationOutcome& outcome : file.report.outcomes) {
    std::string contents;
    if (outcome.failure)
      contents = problem("failure", outcome.failure->message, failure_lines(file, outcome));
    if (!outcome.remark.empty())
      contents += fmt::format("      <system-out>{}</system-out>\n", xml(outcome.remark));
    if (!outcome.warning.empty())
      contents += fmt::format("      <system-err>{}</system-err>\n", xml(outcome.warning));
    out += test_case(file, outcome.text, contents);
  }
  return out + "  </testsuite>\n";
}

}  // namespace

std::string to_junit(std::span<const TestedFile> files) {
  std::string out = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"infinity\" {}>\n", counts(files));
  for (const TestedFile& file : files) out += suite(file);
  return out + "</testsuites>\n";
}

}  // namespace infinity
