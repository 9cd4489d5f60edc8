#pragma once

#include <string_view>
#include <vector>

#include "arguments.hpp"
#include "status.hpp"

namespace infinity::cli {

enum class Times { AtMostOnce, Once, Any, AtLeastOnce };

/// A flag, or with a name that has no dashes, a positional argument.
struct Option {
  std::string_view name;
  std::string_view value;  ///< what a flag's value is called in the help; empty if it takes none
  std::string_view help;
  Times times = Times::AtMostOnce;
};

/// To add one, write a file in commands/ and name its function in commands.def.
struct Command {
  std::string_view name;
  std::string_view summary;
  std::vector<std::string_view> examples;
  std::vector<Option> options;  ///< besides the common flags
  Status (*run)(const Arguments&) = nullptr;
};

#define COMMAND(name) Command name##_command();
#include "commands.def"
#undef COMMAND

}  // namespace infinity::cli
