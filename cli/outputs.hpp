#pragma once

#include <exception>
#include <functional>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

#include "arguments.hpp"
#include "output_file.hpp"

namespace infinity::cli {

/// The files that one command writes.
class Outputs {
 public:
  /// Opens the file of each of those flags that was given. It refuses one that would overwrite an
  /// input (see protected_files.hpp) or another output, and two that want standard output.
  Outputs(const Arguments& arguments, std::initializer_list<std::string_view> output_flags);

  /// Null if the flag was not given.
  OutputFile* file(std::string_view flag);

  /// For a study's callback; empty if the flag was not given. The study would report a failed write without
  /// its exit status, so call `check_writes` after it.
  std::function<void(std::string_view)> writer(std::string_view flag);
  void check_writes() const;

  /// Writes nothing for the flag after all. An older file of its name stays.
  void drop(std::string_view flag) { files_.erase(flag); }

  /// Publishes the files, none of them unless all could be written. Then it prints the command's result,
  /// unless a file has taken standard output.
  void finish(std::string_view result);

 private:
  std::map<std::string_view, OutputFile> files_;
  bool standard_output_taken_ = false;
  std::exception_ptr failed_write_;
};

}  // namespace infinity::cli
