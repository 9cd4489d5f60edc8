#include "parser.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "console.hpp"
#include "infinity/text.hpp"
#include "infinity/version.hpp"

namespace infinity::cli {
namespace {

void declare(CLI::App& app, const Option& option, const std::string& group, Arguments& arguments) {
  const std::string name(option.name);
  const std::string help(option.help);
  if (name.starts_with('-') && option.value.empty()) {
    app.add_flag_callback(
           name, [&arguments, name] { arguments.add(name, ""); }, help)
        ->disable_flag_override()
        ->group(group);
    return;
  }
  const auto keep = [&arguments, name](const CLI::results_t& values) {
    for (const std::string& value : values) arguments.add(name, value);
    return true;
  };
  CLI::Option* added = app.add_option(name, keep, help)->group(group);
  added->option_text(option.value.empty() ? " " : std::string(option.value));
  added->required(option.times == Times::Once || option.times == Times::AtLeastOnce);
  if (option.times == Times::Any || option.times == Times::AtLeastOnce) {
    // A flag takes one value each time, so that it cannot swallow the scenario after it.
    added->expected(1, -1)->allow_extra_args(!name.starts_with('-'))->take_all();
  }
}

void declare(CLI::App& program, const Command& command, std::span<const Option> common,
             Arguments& arguments) {
  CLI::App& app = *program.add_subcommand(std::string(command.name), std::string(command.summary));
  app.group("Commands");
  app.footer(fmt::format("Example{}:\n  {}", command.examples.size() > 1 ? "s" : "",
                         fmt::join(command.examples, "\n  ")));
  for (const Option& option : command.options) declare(app, option, "Options", arguments);
  for (const Option& option : common) declare(app, option, "Common options", arguments);
}

[[noreturn]] void refuse(const CLI::App& program, std::span<const Command> commands,
                         const std::string& problem) {
  if (!program.get_subcommands().empty()) {
    throw Refusal(
        fmt::format("{} (see 'infinity {} --help')", problem, program.get_subcommands().front()->get_name()));
  }
  const std::vector<std::string> unknown = program.remaining();
  const bool is_word = !unknown.empty() && !unknown.front().starts_with('-');
  std::vector<std::string_view> names;
  for (const Command& command : commands) names.push_back(command.name);
  throw Refusal((is_word ? unknown_name("command", unknown.front(), names) : problem) +
                " (see 'infinity --help')");
}

}  // namespace

std::optional<Invocation> parse(std::span<const Command> commands, std::span<const Option> common, int count,
                                const char* const* words) {
  Invocation invocation;
  CLI::App program("Infinity, a headless, deterministic combat simulator.", "infinity");
  program.get_formatter()->label("SUBCOMMAND", "COMMAND");
  program.get_formatter()->label("Positionals", "Arguments");
  program.set_help_flag("-h,--help", "Print this help");
  program.set_version_flag("--version",
                           fmt::format("infinity {} (simulation {})", version(), simulation_version()),
                           "Print the release and the simulation version");
  program.require_subcommand(0, 1);
  for (const Command& command : commands) declare(program, command, common, invocation.arguments);
  for (const Option& option : common) declare(program, option, "", invocation.arguments);
  program.footer("Example:\n  infinity run showdown\n\n'infinity COMMAND --help' explains a command.");

  try {
    program.parse(count, words);
  } catch (const CLI::CallForHelp&) {
    print(program.help());
    return std::nullopt;
  } catch (const CLI::CallForVersion& asked) {
    print(std::string(asked.what()) + "\n");
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    refuse(program, commands, error.what());
  }
  for (const Command& command : commands)
    if (program.got_subcommand(std::string(command.name))) invocation.command = &command;
  if (invocation.command == nullptr) refuse(program, commands, "a command is needed");
  return invocation;
}

}  // namespace infinity::cli
