#include <filesystem>
#include <new>
#include <vector>

#include "command.hpp"
#include "common_flags.hpp"
#include "console.hpp"
#include "interrupt.hpp"
#include "log.hpp"
#include "parser.hpp"
#include "protected_files.hpp"
#include "system.hpp"

namespace infinity::cli {
namespace {

/// A positional argument that names a file is an input: a scenario, a recording or a batch's results.
void protect_arguments(const Invocation& invocation) {
  for (const Option& option : invocation.command->options) {
    if (option.name.starts_with('-')) continue;
    for (const std::string& word : invocation.arguments.all(option.name)) {
      const std::string path = word == "-" ? standard_input_path() : word;
      std::error_code ignored;
      if (std::filesystem::is_regular_file(to_path(path), ignored)) protect_file(path);
    }
  }
}

Status run_program(int count, const char* const* words) {
  const std::vector<Command> commands{
#define COMMAND(name) name##_command(),
#include "commands.def"
#undef COMMAND
  };
  const std::optional<Invocation> invocation = parse(commands, common_flags(), count, words);
  if (!invocation) return Status::Fine;
  check_common_flags(invocation->arguments);
  if (invocation->arguments.has("--quiet")) be_quiet();
  protect_arguments(*invocation);
  return invocation->command->run(invocation->arguments);
}

Status run_or_explain(int count, const char* const* words) {
  try {
    return run_program(count, words);
  } catch (const Failure& failure) {
    if (*failure.what() != '\0') log_error(failure.what());
    return failure.status;
  } catch (const std::bad_alloc&) {
    log_error("there is not enough memory; try fewer threads or a smaller scenario");
  } catch (const std::exception& error) {
    if (interrupted()) return Status::Interrupted;  // the signal broke off a read
    log_error(error.what());
  }
  return Status::BadInput;
}

}  // namespace
}  // namespace infinity::cli

int main(int count, char** words) {
  const std::vector<std::string> line = infinity::cli::start_program(count, words);
  std::vector<const char*> pointers;
  pointers.reserve(line.size());
  for (const std::string& word : line) pointers.push_back(word.c_str());
  const infinity::cli::Status status =
      infinity::cli::run_or_explain(static_cast<int>(line.size()), pointers.data());
  infinity::cli::honour_termination();
  return static_cast<int>(status);
}
