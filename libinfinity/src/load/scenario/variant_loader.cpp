#include "load/scenario/variant_loader.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "load/scenario/overrides.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

constexpr std::array<std::string_view, 2> definition_sections{"characters", "brains"};

/// Every key and scalar. Any of them may hold a name, so no key that takes one has to be listed here.
void add_all_text(const Node& node, std::string& text) {
  if (!node.text.empty()) text.append(node.text).append("\n");
  for (const NodePtr& item : node.items) add_all_text(*item, text);
  for (const Entry& entry : node.entries) add_all_text(*entry.value, text.append(entry.name).append("\n"));
}

}  // namespace

VariantLoader::VariantLoader(std::string name, std::optional<std::string> text, LoadOptions options)
    : name_(std::move(name)),
      text_(std::move(text)),
      options_(std::move(options)),
      whole_(load_keeping(name_, text_, options_, parts_)) {
  if (whole_.scenario) index_definitions();
}

bool VariantLoader::is_of(const std::string& name, const std::optional<std::string>& text,
                          const LoadOptions& options) const {
  return name == name_ && text == text_ && options.overrides == options_.overrides &&
         options.registry == options_.registry;
}

void VariantLoader::index_definitions() {
  std::string rest = "dummy\n";  // the brain of a character that names none
  for (const Entry& top : parts_.scenario->entries) {
    if (std::find(definition_sections.begin(), definition_sections.end(), top.name) ==
        definition_sections.end()) {
      add_all_text(*top.value, rest);
      continue;
    }
    for (const Entry& entry : top.value->entries) definitions_.push_back({top.name, &entry});
  }
  always_mentioned_ = mentioned_in(rest);
}

std::vector<std::size_t> VariantLoader::mentioned_in(std::string_view text) const {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < definitions_.size(); ++i) {
    const std::string& name = definitions_[i].entry->name;
    for (std::size_t at = text.find(name); at != absent; at = text.find(name, at + 1)) {
      const std::size_t end = at + name.size();
      if ((at > 0 && is_word_byte(text[at - 1])) || (end < text.size() && is_word_byte(text[end]))) continue;
      found.push_back(i);
      break;
    }
  }
  return found;
}

NodePtr VariantLoader::part_for(const std::vector<std::string>& overrides) {
  std::string text;
  for (const std::string& assignment : overrides) text.append(assignment).append("\n");
  std::vector<std::size_t> open = mentioned_in(text);
  open.insert(open.end(), always_mentioned_.begin(), always_mentioned_.end());
  std::set<std::size_t> needed;
  while (!open.empty()) {
    Definition& definition = definitions_[open.back()];
    const bool is_new = needed.insert(open.back()).second;
    open.pop_back();
    if (!is_new) continue;
    if (!definition.mentions) {
      text.clear();
      add_all_text(*definition.entry->value, text);
      definition.mentions = mentioned_in(text);
    }
    open.insert(open.end(), definition.mentions->begin(), definition.mentions->end());
  }

  const Location& at = parts_.scenario->at;
  NodePtr part = with_entry(*parts_.scenario, {"builtins", at, make_scalar("false", at)});
  for (const std::string_view section : definition_sections) {
    std::vector<Entry> entries;
    for (const std::size_t i : needed)
      if (definitions_[i].section == section) entries.push_back(*definitions_[i].entry);
    part = with_entry(*part, {std::string{section}, at, make_map(std::move(entries), at)});
  }
  return part;
}

LoadResult VariantLoader::variant(const std::vector<std::string>& overrides, Detail detail) {
  if (overrides.empty()) return whole_;
  const std::scoped_lock lock(mutex_);
  LoadOptions options = options_;
  const auto is_of_tables = [](const std::string& text) { return first_key_of(text) == "tables"; };
  if (whole_.scenario && std::none_of(overrides.begin(), overrides.end(), is_of_tables)) {
    options.overrides = overrides;
    LoadResult result = load_sharing(name_, options, parts_, part_for(overrides), detail);
    if (result.scenario) return result;
  }
  // An error is reported with every name in view, for its hints.
  options.overrides = options_.overrides;
  options.overrides.insert(options.overrides.end(), overrides.begin(), overrides.end());
  if (whole_.scenario) return load_sharing(name_, options, parts_, nullptr, detail);
  return text_ ? parse_scenario(*text_, name_, options) : load_scenario(name_, options);
}

}  // namespace infinity
