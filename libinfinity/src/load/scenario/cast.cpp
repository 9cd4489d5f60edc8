#include "load/scenario/cast.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "load/scenario/action_parts.hpp"
#include "load/scenario/action_reader.hpp"
#include "load/scenario/effect_reader.hpp"
#include "load/scenario/kit_reader.hpp"
#include "load/scenario/map_reader.hpp"
#include "load/scenario/sense_reader.hpp"

namespace infinity {
namespace {

constexpr std::string_view default_brain = "dummy";

/// The definition of the character's brain; nothing if it has none or that is in error.
const Definitions::value_type* brain_of(const Node& character, const Cast& cast, Reader& reader) {
  const Node* written = find(&character, "brain");
  const std::optional<std::string> name =
      written == nullptr ? std::string{default_brain} : reader.name(written, "brain");
  if (!name) return nullptr;
  const auto found = cast.brains.find(*name);
  if (found == cast.brains.end()) {
    if (written != nullptr) reader.error(*written, unknown_name("brain", *name, keys_of(cast.brains)));
    return nullptr;
  }
  if (!found->second) reader.diagnostics().count_known_error();
  return found->second ? &*found : nullptr;
}

/// They may use any character's own stats.
void check_unused_brains(const Node* written, const Cast& cast, const Model& model, Reader& reader) {
  std::set<std::string_view> used;
  for (const CharacterType& type : model.types) used.insert(type.brain.name);
  StatScope stats = read_stats({}, false, reader);
  stats.is_open = true;
  stats.pools.assign(model.kits.names.pools.begin(), model.kits.names.pools.end());
  for (const TypeNotes& notes : cast.notes) {
    for (const auto& [name, stat] : notes.scopes.front().own) stats.own.emplace(name, Quantity{stat.value});
  }
  for (const Entry* entry : reader.named(written, "brains")) {
    const NodePtr& brain = cast.brains.at(entry->name);
    if (!brain || used.contains(entry->name)) continue;
    StatScope own = stats;
    add_brain_stats(brain.get(), own, reader);
    compile_brain(entry->name, *brain, own, {}, reader);
  }
}

}  // namespace

TypeIndex add_type(const std::string& name, const NodePtr& node, Control control, Cast& cast, Model& model,
                   Reader& reader) {
  const Node nothing;
  const Node& character = node ? *node : nothing;
  StatScope stats = read_stats(character, true, reader);
  const auto* brain = node ? brain_of(character, cast, reader) : nullptr;
  if (brain != nullptr) add_brain_stats(brain->second.get(), stats, reader);
  CharacterType type{.name = name,
                     .stats = stats.finished,
                     .actions = read_actions(find(&character, "actions"), stats, reader),
                     .control = control};
  const std::string driver = control == Control::Script ? "script" : "host";
  CompiledBrain compiled = control != Control::Brain ? empty_brain(driver, driver, stats)
                           : brain == nullptr
                               ? empty_brain(std::string{default_brain}, "idle", stats)
                               : compile_brain(brain->first, *brain->second, stats, type.actions, reader);
  if (control != Control::Brain || brain == nullptr) add_targeting(type.actions, compiled, reader);
  type.brain = std::move(compiled.brain);
  type.armament = armament_of(type.brain, type.actions);
  read_kit(character, stats, compiled.scopes, type, reader);
  read_senses(character, compiled.scopes, type, model, reader);
  model.kits.in_use = model.kits.in_use || uses_kits(type);
  model.kits.has_terms =
      model.kits.has_terms || std::any_of(type.actions.begin(), type.actions.end(), has_terms);
  model.types.push_back(std::move(type));
  cast.notes.push_back({node, std::move(compiled.scopes), std::move(compiled.missing)});
  return static_cast<TypeIndex>(model.types.size() - 1);
}

Cast read_cast(const Node& scenario, Model& model, Reader& reader) {
  const Node* characters = find(&scenario, "characters");
  const Node* brains = find(&scenario, "brains");
  Cast cast{resolve_extends(characters, Section::Characters, reader.diagnostics()),
            resolve_extends(brains, Section::Brains, reader.diagnostics())};
  reader.declare(find_declared(scenario));
  model.kits.names = reader.declared().names;
  model.kits.has_summons = reader.declared().has_summons;
  model.kits.effects = read_effects(find(&scenario, "effects"), reader);

  for (const Entry* entry : reader.named(characters, "characters")) {
    if (!MapReader{entry->value.get(), entry->name, reader.format().character, reader, "stat"})
      cast.characters[entry->name] = nullptr;
    // Without its parent a character cannot be compiled, but its own numbers can be checked.
    if (!cast.characters[entry->name]) read_stats(*entry->value, false, reader);
  }
  for (const auto& [name, node] : cast.characters) add_type(name, node, Control::Brain, cast, model, reader);
  model.named_types = model.types.size();
  check_unused_brains(brains, cast, model, reader);
  return cast;
}

void warn_of_missing_actions(const CharacterType& type, const TypeNotes& notes, Reader& reader) {
  const Node* brain = find(notes.node.get(), "brain");
  const bool as_built = find(find(reader.format().builtins.get(), "characters"), type.name) != nullptr &&
                        brain != nullptr && brain->at.source->built_in;
  std::set<std::string_view> warned;
  for (const MissingAction& action : notes.missing) {
    const bool built_in = action.at.source->built_in;
    if ((built_in && as_built) || !warned.insert(action.name).second) continue;
    reader.diagnostics().warning(
        built_in ? blamed(brain, nullptr, *notes.node).at : action.at,
        fmt::format("brain {} uses the action {}, which {} lacks{}", in_quotes(type.brain.name),
                    in_quotes(action.name), in_quotes(type.name),
                    did_you_mean(action.name, names_of(type.actions))));
  }
}

}  // namespace infinity
