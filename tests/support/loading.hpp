#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/model/model.hpp"
#include "infinity/scenario.hpp"

namespace infinity::test {

/// A line that makes any text without `teams` a whole scenario.
inline const std::string two_teams = "teams: {red: {members: [ironclad]}, blue: {members: [weaver]}}\n";

/// All diagnostics, one a line.
std::string report(const LoadResult& result);

/// Throws, which fails the test, if it did not load.
std::shared_ptr<const Model> model_of(const LoadResult& result);
std::shared_ptr<const Model> load_text(const std::string& yaml, std::vector<std::string> overrides = {});

const CharacterType& character(const Model& model, std::string_view name);
const Member& member(const Model& model, std::string_view name);
const ActionSpec& action(const CharacterType& type, std::string_view name);
const BrainState& state(const CharacterType& type, std::string_view name);

/// Each `@` in `marked` is taken out, and stands where one diagnostic must be, whose message holds the next
/// of `messages`. There must be no others.
void expect_marked(const std::string& marked, const std::vector<std::string>& messages,
                   Severity severity = Severity::Error);

/// There must be one diagnostic, an error at `place` (`file:line:column`) whose message holds `message`.
void expect_refused(const LoadResult& result, const std::string& place, const std::string& message);

std::string repeated(std::string_view text, std::size_t count);

}  // namespace infinity::test
