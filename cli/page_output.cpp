#include "page_output.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "common_flags.hpp"
#include "interrupt.hpp"

namespace infinity::cli {
namespace {

bool shapes_the_page(const Option& option) {
  constexpr auto others = std::to_array<std::string_view>({"--resume", "--full", "--check-rollback"});
  const bool is_output = option.name.starts_with("--") && option.value == "FILE";
  return !is_output && std::find(others.begin(), others.end(), option.name) == others.end();
}

std::string words_of(const Option& option, const Arguments& arguments) {
  if (option.name == scenario_argument.name) return " " + scenario_words(arguments);
  std::string words;
  for (const std::string& value : arguments.all(option.name)) {
    const bool is_flag = option.name.starts_with("--");
    if (is_flag) words.append(" ").append(option.name);
    if (!is_flag || !option.value.empty()) words += " " + shell_word(value);
  }
  return words;
}

std::string page_command(const Command& command, const Arguments& arguments) {
  std::string line = fmt::format("infinity {}", command.name);
  for (const Option& option : command.options)
    if (shapes_the_page(option)) line += words_of(option, arguments);
  return fmt::format("{}{} --html {}.html", line, words_of({"--seed", "N"}, arguments), command.name);
}

}  // namespace

void write_page(Outputs& outputs, const Command& command, const Arguments& arguments, const PageMaker& make) {
  OutputFile* file = outputs.file(html_flag.name);
  if (file == nullptr) return;
  // An interrupted study says so on its page. One interrupted while the page is made would silently lack
  // parts.
  const bool stopped_before = interrupted();
  const std::string page = make(page_command(command, arguments));
  if (!stopped_before) stop_if_interrupted();
  file->write(page);
}

}  // namespace infinity::cli
