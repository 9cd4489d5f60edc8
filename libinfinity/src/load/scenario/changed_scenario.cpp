#include "load/scenario/changed_scenario.hpp"

#include "load/scenario/document.hpp"
#include "load/scenario/merge.hpp"
#include "load/scenario/overrides.hpp"
#include "load/text/file.hpp"
#include "load/text/text.hpp"
#include "load/yaml/writer.hpp"

namespace infinity {
namespace {

/// For the writer, and with paths that mean the same from any folder.
NodePtr as_written_out(const Node& node, std::string_view key) {
  Node copy = node;
  if (node.kind == NodeKind::Scalar) {
    const std::string word = lower_case(node.text);
    copy.quoted = node.quoted || !(parse_quantity(node.text) || word == "true" || word == "false");
    if ((key == "file" || key == "golden") && node.at.source != nullptr)
      copy.text = absolute_path_from(node.text, node.at);
  }
  for (NodePtr& item : copy.items) item = as_written_out(*item, {});
  for (Entry& entry : copy.entries) entry.value = as_written_out(*entry.value, entry.name);
  return share(std::move(copy));
}

/// What must be merged over `base` to give `changed`; null if nothing. What an override wrote counts as a
/// change even where it equals what was there.
NodePtr difference_of(const Node* base, const NodePtr& changed) {
  if (base == changed.get()) return nullptr;
  if (base == nullptr || base->kind != NodeKind::Map || changed->kind != NodeKind::Map) return changed;
  std::vector<Entry> entries;
  for (const Entry& entry : changed->entries) {
    const Entry* old = find_entry(base, entry.name);
    if (NodePtr part = difference_of(old != nullptr ? old->value.get() : nullptr, entry.value))
      entries.push_back({entry.name, {}, std::move(part)});
  }
  for (const std::string_view key : keys_of(base))
    if (find_entry(changed.get(), key) == nullptr) entries.push_back({std::string(key), {}, share({})});
  return entries.empty() ? nullptr : make_map(std::move(entries), {});
}

/// To name a character or brain that was built in after release 1 is to replace it, so all of it is needed.
NodePtr with_later_builtins_whole(NodePtr changes, const Node& changed, const Node& document) {
  for (const std::string_view section : {"characters", "brains"}) {
    const NodePtr before = changes;
    for (const std::string_view name : keys_of(find(before.get(), section))) {
      if (find(find(&document, section), name) != nullptr ||
          find(find(release_1_builtins().get(), section), name) != nullptr)
        continue;
      const NodePtr whole = find_entry(find(&changed, section), name)->value;
      changes = with_entry(changes.get(), section, with_entry(find(changes.get(), section), name, whole));
    }
  }
  return changes;
}

}  // namespace

std::string changed_scenario(const LoadedParts& parts, std::span<const std::string> overrides,
                             const std::string& base, Diagnostics& diagnostics) {
  NodePtr changed = parts.scenario;
  for (const std::string& assignment : overrides) changed = apply_override(changed, assignment, diagnostics);
  NodePtr changes = difference_of(over_builtins(parts.document, builtin_document()).get(), changed);
  changes = with_later_builtins_whole(changes ? changes : make_map({}, {}), *changed, *parts.document);
  if (const Node* tables = find(parts.tables.get(), "tables"); tables != find(parts.written.get(), "tables"))
    changes = with_entry(changes.get(), "tables", share(tables != nullptr ? *tables : Node{}));
  const NodePtr first = base.empty() ? parts.written : make_map({{"include", {}, make_text(base)}}, {});
  return write_yaml(*as_written_out(*merge(first, changes, Section::Scenario), {}));
}

}  // namespace infinity
