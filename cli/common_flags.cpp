#include "common_flags.hpp"

#include <array>
#include <limits>

#include "console.hpp"
#include "interrupt.hpp"
#include "log.hpp"
#include "protected_files.hpp"
#include "words.hpp"

namespace infinity::cli {
namespace {

constexpr auto flags = std::to_array<Option>({
    {"--seed", "N", "The seed of the match, or of the first match (default: the scenario's)"},
    {"--set", "PATH=VALUE", "Change the scenario, as in characters.ironclad.health=250; may be repeated",
     Times::Any},
    {"--threads", "N", "How many threads play matches"},
    {"--collision", "native|bullet", "What answers traces and sweeps (default native)"},
    {"--json", "", "Print the result as JSON"},
    {"--quiet", "", "No progress, warnings or timings"},
});

unsigned threads_of(const Arguments& arguments) {
  constexpr std::uint64_t most_threads = 1024;
  return static_cast<unsigned>(arguments.whole("--threads", 1, most_threads).value_or(0));
}

Shard shard_of(const Arguments& arguments) {
  const std::string text = arguments.text("--shard").value_or("1/1");
  const std::vector<std::string> parts = split(text, '/');
  const Shard shard{read_whole(parts.front()).value_or(0), read_whole(parts.back()).value_or(0)};
  if (parts.size() != 2 || shard.number < 1 || shard.number > shard.count)
    arguments.refuse("--shard", "I/N with I from 1 to N, such as 2/4");
  return shard;
}

}  // namespace

std::span<const Option> common_flags() {
  return flags;
}

void check_common_flags(const Arguments& arguments) {
  seed_of(arguments);
  threads_of(arguments);
  collision_backend(arguments);
}

LoadOptions load_options(const Arguments& arguments) {
  return {.overrides = arguments.all("--set"),
          .on_file = protect_file,
          .read_elsewhere = arguments.all("--metric")};
}

Scenario accept(LoadResult loaded) {
  for (const Diagnostic& diagnostic : loaded.diagnostics) log(diagnostic);
  if (!loaded.scenario) throw Failure(Status::BadInput);
  return std::move(*loaded.scenario);
}

void refuse(const std::string& error, const std::vector<Diagnostic>& diagnostics) {
  stop_if_interrupted();  // a signal breaks off a read
  for (const Diagnostic& diagnostic : diagnostics)
    if (diagnostic.severity == Severity::Error) log(diagnostic);
  throw Failure(Status::BadInput, diagnostics.empty() ? error : "");
}

void refuse_match_flags(const Arguments& arguments) {
  for (const std::string flag : {"--seed", "--set", "--collision"}) {
    if (arguments.has(flag))
      throw Refusal(flag + " does not apply to a recording, which has its own; give it to 'run --record'");
  }
}

Scenario load(const Arguments& arguments) {
  return accept(load_scenario(arguments.text("SCENARIO").value_or(""), load_options(arguments)));
}

ScenarioSource load_for_variants(const Arguments& arguments) {
  ScenarioSource source = read_source(arguments.text("SCENARIO").value_or(""), load_options(arguments));
  accept(load_source(source));
  return source;
}

std::string scenario_words(const Arguments& arguments) {
  const std::string scenario = arguments.text("SCENARIO").value_or("");
  std::string words = shell_word(scenario.starts_with('-') ? "./" + scenario : scenario);
  for (const std::string& setting : arguments.all("--set")) words += " --set " + shell_word(setting);
  return collision_backend(arguments) == CollisionBackend::Bullet ? words + " --collision bullet" : words;
}

ReportStyle report_style(const Arguments& arguments) {
  return {.colour = prints_in_colour(), .scenario_words = scenario_words(arguments)};
}

std::vector<std::string> listed_names(const Arguments& arguments, std::string_view flag) {
  std::vector<std::string> names;
  for (const std::string& list : arguments.all(flag))
    for (const std::string& name : split(list, ',')) names.push_back(name);
  return names;
}

std::optional<std::uint64_t> seed_of(const Arguments& arguments) {
  return arguments.whole("--seed", 0, std::numeric_limits<std::uint64_t>::max());
}

CollisionBackend collision_backend(const Arguments& arguments) {
  const std::string name = arguments.text("--collision").value_or("native");
  if (name != "native" && name != "bullet") arguments.refuse("--collision", "native or bullet");
  return name == "native" ? CollisionBackend::Native : CollisionBackend::Bullet;
}

BatchRequest batch_request(const Arguments& arguments) {
  BatchRequest request{.seed = seed_of(arguments),
                       .swap_sides = arguments.has("--swap-sides"),
                       .precision = arguments.share("--precision").value_or(0),
                       .shard = shard_of(arguments),
                       .metrics = arguments.all("--metric")};
  if (arguments.has("--precision") && (request.precision < finest_precision || request.precision > 0.5))
    arguments.refuse("--precision", "a share from 0.01% to 50%, such as 1%");
  request.matches = arguments.whole("--matches", 1, most_matches);
  return request;
}

Execution execution(const Arguments& arguments) {
  return {.threads = threads_of(arguments),
          .collision = collision_backend(arguments),
          .stop = &defer_interrupts()};
}

}  // namespace infinity::cli
