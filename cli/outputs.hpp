#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "arguments.hpp"
#include "output_file.hpp"

namespace infinity::cli {

/// The files that one command writes.
class Outputs {
 public:
  /// Opens the file of each of those flags that was given. First it throws a Refusal if one would overwrite
  /// one of `inputs` or another output, or if two want standard output.
  Outputs(const Arguments& arguments, std::initializer_list<std::string_view> flags,
          const std::vector<std::string>& inputs);

  /// Null if the flag was not given.
  OutputFile* file(std::string_view flag);

  /// Publishes the files, none of them unless all could be written. Then it prints the command's result,
  /// unless a file has taken standard output.
  void finish(std::string_view result);

 private:
  std::map<std::string_view, OutputFile> files_;
  bool standard_output_taken_ = false;
};

}  // namespace infinity::cli
