#pragma once

#include <deque>
#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "infinity/scenario.hpp"

namespace infinity {

/// Where some text came from: a file, a built-in file or an override.
struct Source {
  std::string name;
  std::filesystem::path folder;  ///< what the paths in it are relative to
  bool built_in = false;
};

struct Location {
  const Source* source = nullptr;
  int line = 1;
  int column = 1;
};

/// `file:line:column`
std::string to_string(const Location& at);

/// Thrown after an error that makes reading on pointless.
struct LoadStopped {};

/// Collects what is wrong with a scenario. What is inherited is read once for each heir, so a repeated report
/// is dropped.
class Diagnostics {
 public:
  /// The result lives as long as this object.
  const Source* add_source(Source source);

  void note_file_read(std::string path) { files_read_.push_back(std::move(path)); }
  const std::vector<std::string>& files_read() const { return files_read_; }
  void note_golden_log(std::string path) { golden_logs_.push_back(std::move(path)); }
  const std::vector<std::string>& golden_logs() const { return golden_logs_; }

  void error(const Location& at, std::string message);
  void warning(const Location& at, std::string message);

  /// Reports an error and throws LoadStopped.
  [[noreturn]] void stop(const Location& at, std::string message);

  /// Counts what inheritance and compiling multiply, and stops the load if a small file grows without bound.
  void count_expansion(std::size_t nodes, const Location& at);

  bool has_error_at(const Location& at) const;

  /// Marks the part being read as unsound because of an error that has been reported already.
  void count_known_error() { ++error_count_; }

  /// Counts repeats too, so a reader can tell whether the part that it has just read was sound.
  std::size_t error_count() const { return error_count_; }

  /// By source in the order of reading, then by line and column.
  std::vector<Diagnostic> sorted() const;

 private:
  using Report = std::tuple<const Source*, int, int, std::string>;

  void add(Severity severity, const Location& at, std::string message);

  std::deque<Source> sources_;
  std::vector<std::string> files_read_;
  std::vector<std::string> golden_logs_;
  std::vector<Diagnostic> found_;
  std::set<Report> warnings_;
  std::set<Report> errors_;
  std::size_t error_count_ = 0;
  std::size_t expansion_ = 0;
};

bool has_errors(std::span<const Diagnostic> diagnostics);

/// A user's text in quotes, cut short if it is long.
std::string in_quotes(std::string_view text);

}  // namespace infinity
