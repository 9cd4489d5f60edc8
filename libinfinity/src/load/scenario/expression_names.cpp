#include "load/scenario/expression_names.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "infinity/registry.hpp"

namespace infinity {
namespace {

/// The ways to name a pool.
struct PoolForm {
  std::string_view prefix;
  std::string_view suffix;
  Fact fact;
};

constexpr std::array pool_forms{PoolForm{"", "", Fact::Pool}, PoolForm{"max_", "", Fact::PoolMax},
                                PoolForm{"", "_fraction", Fact::PoolFraction}};

std::optional<Reading> pool_reading(std::string_view name, const Reader& reader) {
  for (const auto& [prefix, suffix, fact] : pool_forms) {
    if (!name.starts_with(prefix) || !name.ends_with(suffix)) continue;
    const std::string_view pool = name.substr(prefix.size(), name.size() - prefix.size() - suffix.size());
    if (const std::int32_t index = index_in(reader.declared().names.pools, pool); index != none)
      return Reading{.fact = fact, .subject = index};
  }
  return std::nullopt;
}

Names views_of(const std::vector<std::string>& names) {
  return {names.begin(), names.end()};
}

class NameReader {
 public:
  NameReader(std::string_view text, const Location& at, const ExpressionScope& scope, Reader& reader)
      : text_(text), at_(at), scope_(scope), reader_(reader), names_(reader.declared().names) {}

  Token read(bool is_built_in) {
    token_.instruction.op = Op::Read;
    std::string_view name = take_name();
    const auto party = std::find_if(keys::party_words.begin(), keys::party_words.end(),
                                    [&](const Word& word) { return word.word == name; });
    const bool has_party = party != keys::party_words.end() && !find_fact(name) && take_dot();
    if (has_party) {
      reading().of = static_cast<Party>(party - keys::party_words.begin());
      if (reading().of == Party::Source && !scope_.has_source)
        fail(0,
             "there is no 'source' here; an effect, a mitigation and the triggers 'hurt' and 'death' have "
             "one");
      name = take_name();
    }
    const bool is_bare = token_.length == text_.size() || text_[token_.length] != '.';
    const bool is_hits = scope_.in_hit && !has_party && name == "amount";
    const bool is_shadowed = is_built_in && !scope_.is_plain && find_fact(name);
    if (is_hits) {
      reading().fact = Fact::Amount;
    } else if (!(is_bare && !is_shadowed && read_stat(name)) && !read_fact(name) && !read_kit_name(name)) {
      report_unknown(name);
    }
    const bool is_about_match = is_about_match_ || token_.instruction.op == Op::Constant;
    if (!scope_.has_self && !is_about_match)
      fail(0, in_quotes(name) + " is about a combatant, and there is none here");
    return token_;
  }

 private:
  Reading& reading() { return token_.instruction.reading; }

  /// The stats of the one that is read, if it is known at load which character that is.
  const StatScope* known_stats() { return reading().of == Party::Self ? scope_.stats : nullptr; }

  std::optional<std::size_t> find_fact(std::string_view name) const {
    return find_last(reader_.vocabulary().facts, name);
  }

  void fail(std::size_t offset, std::string message) {
    if (!token_.error) token_.error = SyntaxError{offset, std::move(message)};
  }

  std::string_view take_name() {
    const std::string_view name = leading_name(text_.substr(token_.length));
    name_offset_ = token_.length;
    token_.length += name.size();
    return name;
  }

  bool take_dot() {
    const bool is_next = text_.substr(token_.length).starts_with('.');
    token_.length += is_next ? 1 : 0;
    return is_next;
  }

  /// A file without teams is one for others to include, and they may have what it names of a match.
  bool is_for_others(std::string_view noun) const {
    return reader_.declared().teams.empty() &&
           (noun == "team" || noun == "zone" || noun.starts_with("combatant"));
  }

  /// The index of the longest of `known` that follows a dot. An unknown one is an error, unless it is added
  /// to `missing`.
  std::int32_t take_subject(std::string_view noun, const Names& known,
                            std::vector<MissingAction>* missing = nullptr) {
    const std::string_view owner = text_.substr(0, token_.length);
    const std::string_view rest = take_dot() ? text_.substr(token_.length) : "";
    reader_.diagnostics().count_expansion(known.size() / 16, at_);
    const std::int32_t best = longest_name(rest, known);
    std::size_t length = best == none ? 0 : known[best].size();
    if (best == none) {
      const std::string_view word = leading_name(rest);
      length = word.size();
      if (word.empty()) {
        fail(0, fmt::format("{} needs a name after a dot: '{}.NAME'", in_quotes(owner), owner));
      } else if (missing != nullptr) {
        missing->push_back({std::string{word}, at_});
      } else if (!is_for_others(noun)) {
        fail(token_.length, unknown_name(noun, word, known));
      }
    }
    token_.length += length;
    return best;
  }

  std::int32_t read_subject(Subject subject) {
    const BrainScope* brain = reading().of == Party::Self ? scope_.brain : nullptr;
    switch (subject) {
      case Subject::None:
      case Subject::Word: break;
      case Subject::ActionKind: return take_subject("action kind", names_of(action_descriptors()));
      case Subject::Team: return take_subject("team", views_of(reader_.declared().teams));
      case Subject::Zone: return take_subject("zone", views_of(reader_.declared().zones));
      case Subject::State:
        if (brain != nullptr) return take_subject("state", brain->states);
        fail(name_offset_, "only its own brain can ask about a combatant's states");
        break;
      case Subject::Action:
        if (brain != nullptr) return take_subject("action", names_of(brain->actions), &brain->missing);
        reading().names_action = true;
        return take_subject("action", views_of(names_.actions));
    }
    return none;
  }

  void read_named_dead() {
    const Declared& declared = reader_.declared();
    Names known = views_of(declared.members);
    known.insert(known.end(), declared.boxes.begin(), declared.boxes.end());
    reading().fact = Fact::NamedDead;
    reading().subject = take_subject(declared.boxes.empty() ? "combatant" : "combatant or box", known);
    token_.is_flag = is_about_match_ = true;
  }

  bool read_fact(std::string_view name) {
    if (name == "dead" && text_.substr(token_.length).starts_with('.')) {
      read_named_dead();
      return true;
    }
    const std::optional<std::size_t> index = find_fact(name);
    if (!index) return false;
    const FactDescriptor& fact = reader_.vocabulary().facts[*index];
    if (fact.release > 1 && pool_reading(name, reader_)) return false;
    if (fact.about_place && (!scope_.has_place || reading().of != Party::Self))
      fail(name_offset_,
           in_quotes(name) + " is known only of a place, in the 'where' and 'score' of 'go_to'");
    token_.unit = fact.unit;
    token_.is_flag = fact.is_flag;
    is_about_match_ = fact.about_match;
    if (fact.argument) token_.instruction.op = Op::ReadWith;
    const std::size_t built_in = reader_.format().facts.size();
    if (*index < built_in) {
      reading().fact = static_cast<Fact>(*index);
      reading().subject = read_subject(fact.subject);
      reading().second = read_subject(fact.second);
      if (is_of_own_state(reading().fact) && reading().of == Party::Self && scope_.brain != nullptr)
        reading().subject = scope_.brain->owner;
    } else {
      reading().fact = Fact::Host;
      reading().subject = static_cast<std::int32_t>(*index - built_in);
      const std::vector<std::string>& words =
          reader_.vocabulary().registry->facts[*index - built_in].subjects;
      if (!words.empty())
        reading().host_subject = static_cast<std::uint8_t>(take_subject("subject", views_of(words)));
    }
    if (fact.subject == Subject::None && take_dot())
      fail(name_offset_, in_quotes(name) + " takes nothing after a dot");
    return true;
  }

  bool is_constant(std::string_view stat, const StatScope& stats) const {
    if (scope_.is_at_load || find(scope_.frozen, stat) != nullptr) return true;
    const bool varies_by_state =
        scope_.brain == nullptr && index_in(reader_.declared().overridden, stat) != none;
    return !varies_by_state && !can_change(stat, stats, reader_);
  }

  bool read_stat(std::string_view name) {
    const StatScope* stats = known_stats();
    if (name == "health" && !scope_.is_plain && !scope_.is_at_load) return false;
    if (name == "max_health" && !find_stat_id(name, stats, reader_)) name = "health";
    const std::optional<StatId> id = find_stat_id(name, stats, reader_);
    if (!id) return false;
    const bool is_own = id->kind == StatId::Kind::Own;
    // A host's fact, and a user's pool, win over a stat that was built in later.
    if (!is_own && find_field(name, reader_)->parameter.release > 1 && is_fact_or_pool(name, reader_))
      return false;
    reading().fact = is_own ? Fact::OwnStat : Fact::Stat;
    reading().subject = id->index;
    // The resolved text drops the unit of a user's stat, so nothing may depend on it.
    if (!is_own) token_.unit = find_field(name, reader_)->parameter.unit;
    if (const std::optional<Quantity> known =
            stats != nullptr ? find_stat(name, *stats, reader_) : std::nullopt) {
      if (is_constant(name, *stats)) token_.instruction = {.value = known->value};
    }
    return true;
  }

  bool read_kit_name(std::string_view name) {
    const auto read_as = [&](Fact fact, std::int32_t subject) {
      reading().fact = fact;
      reading().subject = subject;
      token_.is_flag = fact == Fact::Tag || fact == Fact::DamageType;
      return true;
    };
    if (const std::optional<Reading> pool = pool_reading(name, reader_)) {
      const StatScope* stats = known_stats();
      const std::string& pool_name = names_.pools[pool->subject];
      if (stats != nullptr &&
          std::find(stats->pools.begin(), stats->pools.end(), pool_name) == stats->pools.end())
        fail(name_offset_, fmt::format("a character that reads this has no pool {}", in_quotes(pool_name)));
      return read_as(pool->fact, pool->subject);
    }
    if (name == "tag") return read_as(Fact::Tag, take_subject("tag", views_of(names_.tags)));
    if (name == "effect") return read_as(Fact::Stacks, take_subject("effect", views_of(names_.effects)));
    if (name == "type" && scope_.in_hit)
      return read_as(Fact::DamageType, take_subject("type", views_of(names_.types)));
    if (name != "true" && name != "false") return false;
    token_.instruction = {.value = name == "true" ? 1.0 : 0.0};
    token_.is_flag = true;
    return true;
  }

  void report_unknown(std::string_view name) {
    if (name == "amount" || name == "type")
      return fail(name_offset_,
                  in_quotes(name) + " is known only in a hit: in 'mitigation', 'on_hit', 'dealt' and 'hurt'");
    const Names facts = names_of(reader_.vocabulary().facts);
    std::vector<std::string> known{"max_health", "self",   "target", "source",
                                   "tag",        "effect", "amount", "type"};
    for (const Names& some : {facts, names_of(reader_.format().stat_block.keys), function_names()})
      known.insert(known.end(), some.begin(), some.end());
    const StatScope* stats = known_stats();
    for (const std::string& own : names_.stats) {
      if (stats == nullptr || stats->own.contains(own))
        known.insert(known.begin(), own);  // a tie goes to the earlier
    }
    for (const std::string& pool : names_.pools) {
      for (const PoolForm& form : pool_forms)
        known.push_back(fmt::format("{}{}{}", form.prefix, pool, form.suffix));
    }
    std::erase(known, name);
    reader_.diagnostics().count_expansion(known.size(), at_);
    const std::string hint = did_you_mean(name, views_of(known));
    const bool is_like_fact = !hint.empty() && hint == did_you_mean(name, facts);
    const std::string unknown = fmt::format("unknown {} {}", is_like_fact ? "fact" : "name", in_quotes(name));
    if (hint.empty() && stats != nullptr && stats->is_open)
      return reader_.diagnostics().warning(at_,
                                           unknown + "; a character with this brain needs it under 'stats'");
    fail(name_offset_, unknown + (hint.empty() ? "; it is no fact, stat or pool here" : hint));
  }

  std::string_view text_;
  const Location& at_;
  const ExpressionScope& scope_;
  Reader& reader_;
  const KitNames& names_;
  Token token_;
  std::size_t name_offset_ = 0;  ///< of the last name taken
  bool is_about_match_ = false;
};

}  // namespace

Token name_token(std::string_view text, const Location& at, bool is_built_in, const ExpressionScope& scope,
                 Reader& reader) {
  return NameReader{text, at, scope, reader}.read(is_built_in);
}

std::int32_t longest_name(std::string_view text, const Names& known) {
  std::int32_t best = none;
  std::size_t length = 0;
  for (std::size_t i = 0; i < known.size(); ++i) {
    const std::size_t size = known[i].size();
    if (size <= length || !text.starts_with(known[i]) || (size < text.size() && continues_name(text[size])))
      continue;
    best = static_cast<std::int32_t>(i);
    length = size;
  }
  return best;
}

bool is_fact_or_pool(std::string_view name, const Reader& reader) {
  return name == "max_health" || find_last(reader.vocabulary().facts, name) || pool_reading(name, reader);
}

}  // namespace infinity
