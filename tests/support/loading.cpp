#include "support/loading.hpp"

#include <stdexcept>

#include <gtest/gtest.h>

#include "load/scenario/validate.hpp"

namespace infinity::test {
namespace {

template <class Named>
const Named& find_named(const std::vector<Named>& things, std::string_view name) {
  for (const Named& thing : things) {
    if (thing.name == name) return thing;
  }
  throw std::out_of_range{"nothing is named " + std::string{name}};
}

void expect_diagnostic(const Diagnostic& diagnostic, const std::string& place, const std::string& message) {
  const std::string line = to_string(diagnostic);
  EXPECT_TRUE(line.starts_with(place + ": ")) << line << "\nis not at " << place;
  EXPECT_NE(line.find(message), std::string::npos) << line << "\ndoes not say " << message;
}

}  // namespace

std::string report(const LoadResult& result) {
  std::string text;
  for (const Diagnostic& diagnostic : result.diagnostics) text += to_string(diagnostic) + "\n";
  return text;
}

std::shared_ptr<const Model> model_of(const LoadResult& result) {
  if (!result.scenario) throw std::runtime_error{report(result)};
  return result.scenario->model();
}

std::shared_ptr<const Model> load_text(const std::string& yaml, std::vector<std::string> overrides) {
  return model_of(parse_scenario(yaml, "t.yaml", {std::move(overrides)}));
}

const CharacterType& character(const Model& model, std::string_view name) {
  return find_named(model.types, name);
}

const Member& member(const Model& model, std::string_view name) {
  return find_named(model.members, name);
}

const ActionSpec& action(const CharacterType& type, std::string_view name) {
  return find_named(type.actions, name);
}

const BrainState& state(const CharacterType& type, std::string_view name) {
  return find_named(type.brain.states, name);
}

void expect_marked(const std::string& marked, const std::vector<std::string>& messages, Severity severity) {
  SCOPED_TRACE(marked.substr(0, 400));
  std::string yaml;
  std::vector<std::string> places;
  int line = 1;
  int column = 1;
  for (const char c : marked) {
    if (c == '@') {
      places.push_back("t.yaml:" + std::to_string(line) + ":" + std::to_string(column));
      continue;
    }
    yaml += c;
    line += c == '\n' ? 1 : 0;
    column = c == '\n' ? 1 : column + ((c & 0xC0) == 0x80 ? 0 : 1);
  }
  const LoadResult result = parse_scenario(yaml, "t.yaml");
  EXPECT_EQ(result.scenario.has_value(), severity == Severity::Warning);
  ASSERT_EQ(places.size(), messages.size());
  ASSERT_EQ(result.diagnostics.size(), messages.size()) << report(result);
  for (std::size_t i = 0; i < messages.size(); ++i) {
    EXPECT_EQ(result.diagnostics[i].severity, severity);
    expect_diagnostic(result.diagnostics[i], places[i], messages[i]);
  }
}

void expect_refused(const LoadResult& result, const std::string& place, const std::string& message) {
  EXPECT_FALSE(result.scenario);
  EXPECT_TRUE(has_errors(result.diagnostics));
  ASSERT_EQ(result.diagnostics.size(), 1U) << report(result);
  expect_diagnostic(result.diagnostics.front(), place, message);
}

std::string repeated(std::string_view text, std::size_t count) {
  std::string result;
  for (std::size_t i = 0; i < count; ++i) result += text;
  return result;
}

}  // namespace infinity::test
