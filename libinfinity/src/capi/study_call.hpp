#pragma once

#include <optional>
#include <string>
#include <type_traits>

#include <nlohmann/json.hpp>

#include "capi/arguments.hpp"
#include "capi/context.hpp"
#include "infinity/study.hpp"

namespace infinity::capi {

/// The value, or a Refusal with the cause.
template <class Value>
Value value_of(StudyResult<Value> result) {
  if (!result.diagnostics.empty()) throw Refusal{INF_BAD_DATA, lines_of(result.diagnostics)};
  if (!result.value) throw Refusal{INF_BAD_ARGUMENT, result.error};
  return std::move(*result.value);
}

inline Scenario scenario_of(const ScenarioSource& source) {
  LoadResult loaded = load_source(source);
  if (!loaded.scenario) throw Refusal{INF_BAD_DATA, lines_of(loaded.diagnostics)};
  return std::move(*loaded.scenario);
}

/// One call of `inf_study_run`.
struct StudyCall {
  ScenarioSource source;
  Execution execution;
  nlohmann::json options;  ///< an object, with no key that the study lacks

  /// `Value` is bool, std::uint64_t, double, std::string, or a vector of strings, for which one string will
  /// do.
  template <class Value>
  std::optional<Value> option(const char* key) const {
    const auto found = options.find(key);
    if (found == options.end() || found->is_null()) return std::nullopt;
    const auto expect = [&](bool holds, const char* kind) {
      if (!holds) refuse_argument(key, std::string("must be ") + kind);
    };
    if constexpr (std::is_same_v<Value, bool>) {
      expect(found->is_boolean(), "true or false");
    } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
      expect(found->is_number_unsigned(), "a whole number of 0 or more");
    } else if constexpr (std::is_same_v<Value, double>) {
      expect(found->is_number(), "a number");
    } else if constexpr (std::is_same_v<Value, std::string>) {
      expect(found->is_string(), "a string");
    } else {
      if (found->is_string()) return Value{found->template get<std::string>()};
      expect(found->is_array(), "a list of strings");
      for (const nlohmann::json& item : *found) expect(item.is_string(), "a list of strings");
    }
    return found->template get<Value>();
  }

  template <class Value>
  Value needed(const char* key) const {
    std::optional<Value> value = option<Value>(key);
    if (!value) refuse_argument(key, "is missing from the options");
    return std::move(*value);
  }

  /// For the commands that a report offers.
  ReportStyle style() const {
    std::string words = shell_word(source.path);
    for (const std::string& setting : source.options.overrides) words += " --set " + shell_word(setting);
    return {.scenario_words =
                execution.collision == CollisionBackend::Bullet ? words + " --collision bullet" : words};
  }
};

}  // namespace infinity::capi
