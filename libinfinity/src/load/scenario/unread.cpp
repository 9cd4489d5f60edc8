#include "load/scenario/unread.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "load/scenario/table_advice.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

bool is_users(const Location& at) {
  return at.source == nullptr || !at.source->built_in;
}

/// Calls `visit` with each scalar that the user wrote and the key that it stands under, in a list or not.
void for_each_scalar(const Node& node, std::string_view key,
                     const std::function<void(std::string_view key, std::string_view text)>& visit) {
  for (const NodePtr& item : node.items) for_each_scalar(*item, key, visit);
  for (const Entry& entry : node.entries) {
    if (key == "cost") visit(key, entry.name);
    for_each_scalar(*entry.value, entry.name, visit);
  }
  if (!node.text.empty() && is_users(node.at)) visit(key, node.text);
}

class UnreadNames {
 public:
  UnreadNames(const Node& scenario, std::span<const SpareColumns> tables, std::span<const std::string> others,
              Reader& reader)
      : reader_(reader), words_(words_read(&scenario, others)) {
    for (const SpareColumns& table : tables) {
      for (const SheetColumn& column : table.columns) tables_.insert(column.heading.at.source);
    }
    for (const std::string& text : others) texts_.emplace_back(text);
    for_each_scalar(scenario, "", [&](std::string_view key, std::string_view text) {
      if (is_listed(key, "apply effects extends")) applied_.insert(text);
      if (is_listed(key, "immune remove")) tags_.insert(text);
      if (text.find("tag.") != absent) texts_.push_back(text);
    });
  }

  /// Of a character, a member, a brain or an effect.
  void check(const Node* owner) {
    for (const Entry* stat : entries_of(owner, "stats")) {
      if (!words_.contains(stat->name) && !tables_.contains(stat->at.source))
        warn(stat->at, "stat", stat->name, "no guard, task or magnitude names it");
    }
    for (const Entry* pool : entries_of(owner, "pools")) {
      const std::string& name = pool->name;
      const bool is_read = name == "health" || words_.contains(name) || words_.contains("max_" + name) ||
                           words_.contains(name + "_fraction");
      if (find(pool->value.get(), "absorbs") != nullptr) absorbing_.insert(name);
      if (!is_read) pools_.push_back(pool);
    }
    for (const Node* tag : one_or_many(find(owner, "tags"))) {
      const auto reads_it = [&](std::string_view text) { return text.find("tag." + tag->text) != absent; };
      if (is_users(tag->at) && !tags_.contains(tag->text) &&
          std::none_of(texts_.begin(), texts_.end(), reads_it))
        warn(tag->at, "tag", tag->text, fmt::format("no 'immune', 'remove' or 'tag.{}' names it", tag->text));
    }
  }

  void check_effect(const Entry& effect) {
    if (!applied_.contains(effect.name))
      warn(effect.at, "effect", effect.name, "no outcome applies it, and no character starts with it");
    check(effect.value.get());
  }

  /// Last, since a pool may be made to absorb in another place than where it is first written.
  void check_pools() {
    for (const Entry* pool : pools_) {
      if (!absorbing_.contains(pool->name))
        warn(pool->at, "pool", pool->name, "it lacks 'absorbs: true', and no 'cost' or expression names it");
    }
  }

  static std::vector<const Entry*> entries_of(const Node* owner, std::string_view key) {
    std::vector<const Entry*> entries;
    const Node* map = find(owner, key);
    if (map == nullptr) return entries;
    for (const Entry& entry : map->entries) {
      if (entry.value->kind != NodeKind::Null && entry.at.source != nullptr && is_users(entry.at))
        entries.push_back(&entry);
    }
    return entries;
  }

 private:
  void warn(const Location& at, std::string_view noun, std::string_view name, std::string_view why) {
    if (warned_.emplace(noun, name).second)
      reader_.diagnostics().warning(at,
                                    fmt::format("the {} {} changes nothing: {}", noun, in_quotes(name), why));
  }

  Reader& reader_;
  std::set<const Source*> tables_;
  WordSet words_;
  WordSet applied_;
  WordSet tags_;
  WordSet absorbing_;
  std::vector<std::string_view> texts_;  ///< that may read a tag, whose name need not be one word
  std::vector<const Entry*> pools_;
  std::set<std::pair<std::string_view, std::string_view>> warned_;
};

}  // namespace

bool is_listed(std::string_view word, std::string_view spaced) {
  for (std::size_t at = spaced.find(word); !word.empty() && at != absent; at = spaced.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || spaced[at - 1] == ' ') && (end == spaced.size() || spaced[end] == ' ')) return true;
  }
  return false;
}

void add_words(std::string_view text, WordSet& words) {
  std::string_view before;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    for (end = start; end < text.size() && is_word_byte(text[end]);) ++end;
    const std::string_view word = text.substr(start, end - start);
    // In `since.damage` and `ready.attack`, the second word is a state or an action.
    const bool is_argument = start > 0 && text[start - 1] == '.' && !is_listed(before, "self source target");
    if (!word.empty() && !is_digit(word.front()) && !is_argument) words.insert(word);
    before = word;
  }
}

WordSet words_read(const Node* scenario, std::span<const std::string> others) {
  WordSet words;
  for (const std::string& text : others) add_words(text, words);
  if (scenario == nullptr) return words;
  for_each_scalar(*scenario, "", [&](std::string_view key, std::string_view text) {
    if (!is_listed(key, "action apply brain character event extends kind name press state tags to"))
      add_words(text, words);
  });
  return words;
}

void warn_of_unread_names(const Node& scenario, std::span<const SpareColumns> tables,
                          std::span<const std::string> others, Reader& reader) {
  const KitNames& names = reader.declared().names;
  if (names.stats.empty() && names.pools.empty() && names.tags.empty() && names.effects.empty()) return;
  UnreadNames unread(scenario, tables, others, reader);
  for (const std::string_view section : {"characters", "brains"}) {
    const Node* map = find(&scenario, section);
    for (const std::string_view name : keys_of(map)) unread.check(find(map, name));
  }
  for (const Entry* team : UnreadNames::entries_of(&scenario, "teams")) {
    for (const Node* member : one_or_many(find(team->value.get(), "members"))) unread.check(member);
  }
  for (const Entry* effect : UnreadNames::entries_of(&scenario, "effects")) unread.check_effect(*effect);
  unread.check_pools();
}

}  // namespace infinity
