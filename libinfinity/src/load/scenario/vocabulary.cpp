#include "load/scenario/vocabulary.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "infinity/registry.hpp"
#include "load/text/suggestion.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

using Fault = std::optional<std::string>;

constexpr std::size_t most_subjects = 256;  ///< Clause::host_subject is a byte
constexpr std::size_t largest_state = 4096;

bool is_word(std::string_view name) {
  const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; };
  return !name.empty() && is_letter(name.front()) && std::all_of(name.begin(), name.end(), [&](char c) {
    return is_letter(c) || (c >= '0' && c <= '9');
  });
}

/// Adds the name to `taken`.
Fault claim(std::string_view name, std::string_view what, Names& taken) {
  if (!is_word(name)) {
    return fmt::format("{} cannot name a {}; use letters, digits and underscores, and no digit first",
                       in_quotes(name), what);
  }
  if (std::find(taken.begin(), taken.end(), name) != taken.end())
    return fmt::format("the {} name {} is taken", what, in_quotes(name));
  taken.push_back(name);
  return std::nullopt;
}

bool is_known(Unit unit) {
  return unit >= Unit::Number && unit <= Unit::TurnRate;
}

Fault fault_of(const HostFact& fact) {
  if (!fact.read) return "it has no callback";
  if (!is_known(fact.unit)) return "its unit is unknown";
  if (fact.subjects.size() > most_subjects) return fmt::format("it has over {} subjects", most_subjects);
  Names taken;
  for (const std::string& subject : fact.subjects) {
    if (Fault fault = claim(subject, "subject", taken)) return fault;
  }
  return std::nullopt;
}

Fault fault_of(const HostTask& task) {
  if (!task.run) return "it has no callback";
  if (task.state_size > largest_state) return fmt::format("its state is over {} bytes", largest_state);
  Names taken;
  for (const HostParameter& parameter : task.parameters) {
    if (Fault fault = claim(parameter.name, "parameter", taken)) return fault;
    if (!is_known(parameter.unit)) return fmt::format("the unit of {} is unknown", in_quotes(parameter.name));
    if (!std::isfinite(parameter.fallback) ||
        !(parameter.low <= parameter.fallback && parameter.fallback <= parameter.high)) {
      return fmt::format("the default of {} is outside its range", in_quotes(parameter.name));
    }
  }
  return std::nullopt;
}

template <class Item, class Descriptors>
Fault first_fault(const std::vector<Item>& items, std::string_view what, const Descriptors& built_in) {
  // These mean something else at the start of a clause, or to YAML.
  Names taken{"not", "null", "true", "false"};
  for (const auto& each : built_in) {
    if (each.release == 1) taken.push_back(each.name);
  }
  for (const Item& item : items) {
    if (Fault fault = claim(item.name, what, taken)) return fault;
    if (const Fault fault = fault_of(item))
      return fmt::format("{} {}: {}", what, in_quotes(item.name), *fault);
  }
  return std::nullopt;
}

}  // namespace

Vocabulary::Vocabulary(const Registry* host, const keys::Format& release)
    : registry(host),
      format(release),
      facts(format.facts.begin(), format.facts.end()),
      tasks(format.tasks.begin(), format.tasks.end()) {
  for (const TaskDescriptor& task : tasks) task_shapes.push_back(keys::task_shape(task));
  if (host == nullptr) return;
  for (const HostFact& fact : host->facts) {
    facts.push_back({.name = fact.name,
                     .is_flag = fact.is_flag,
                     .unit = fact.unit,
                     .subject = fact.subjects.empty() ? Subject::None : Subject::Word,
                     .about_target = fact.about_target});
  }
  host_parameters.reserve(host->tasks.size());
  for (const HostTask& task : host->tasks) {
    std::vector<Parameter>& parameters = host_parameters.emplace_back();
    for (const HostParameter& each : task.parameters)
      parameters.push_back({each.name, each.unit, each.fallback, each.low, each.high});
    tasks.push_back({.name = task.name, .parameters = parameters, .make = nullptr});
    task_shapes.push_back(keys::task_shape(tasks.back()));
  }
}

std::optional<std::string> fault_of(const Registry& registry, const keys::Format& format) {
  if (Fault fault = first_fault(registry.facts, "fact", format.facts)) return fault;
  return first_fault(registry.tasks, "task", format.tasks);
}

}  // namespace infinity
