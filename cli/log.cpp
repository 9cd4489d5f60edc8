#include "log.hpp"

#include <memory>
#include <set>

#include <spdlog/logger.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "infinity/text.hpp"

namespace infinity::cli {
namespace {

spdlog::logger& logger() {
  static spdlog::logger instance = [] {
    spdlog::logger made("infinity", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    made.set_formatter(
        std::make_unique<spdlog::pattern_formatter>("%v", spdlog::pattern_time_type::local, "\n"));
    return made;
  }();
  return instance;
}

void log_line(spdlog::level::level_enum level, std::string_view prefix, std::string_view message) {
  const std::string line = std::string(prefix) + printable(message);
  logger().log(level, spdlog::string_view_t(line));
}

}  // namespace

void be_quiet() {
  logger().set_level(spdlog::level::err);
}

bool is_quiet() {
  return !logger().should_log(spdlog::level::info);
}

void log_note(std::string_view message) {
  log_line(spdlog::level::info, "", message);
}

void log_warning(std::string_view message) {
  log_line(spdlog::level::warn, "infinity: warning: ", message);
}

void log_error(std::string_view message) {
  log_line(spdlog::level::err, "infinity: ", message);
}

void log(const Diagnostic& diagnostic) {
  // A command may load one file several times, as `diff` does, or many files that share a table.
  static std::set<std::string> warned;
  if (diagnostic.severity == Severity::Warning && !warned.insert(to_string(diagnostic)).second) return;
  log_line(diagnostic.severity == Severity::Error ? spdlog::level::err : spdlog::level::warn, "",
           to_string(diagnostic));
}

}  // namespace infinity::cli
