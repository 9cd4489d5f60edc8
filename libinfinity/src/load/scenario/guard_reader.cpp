#include "load/scenario/guard_reader.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/expression/parser.hpp"
#include "infinity/registry.hpp"
#include "load/scenario/expression_reader.hpp"
#include "load/scenario/formula_reader.hpp"
#include "load/scenario/state_tree.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

/// In the order of Comparison.
constexpr std::array<std::string_view, 6> operators{"<", "<=", ">", ">=", "==", "!="};

/// Whether the text has the form `[not] fact [op value]`, in which names mean what they did in release 1.
bool is_plain_clause(std::string_view text, const BrainScope& scope, const Reader& reader) {
  if (text.starts_with("not ")) text = trimmed(text.substr(4));
  for (const std::string_view joiner : {" and ", " or ", "&&", "||"}) {
    if (text.find(joiner) != absent) return false;
  }
  const std::size_t sign = std::min(text.find_first_of("<>=!"), text.size());
  const std::string_view left = trimmed(text.substr(0, sign));
  const std::string_view name = left.substr(0, left.find('.'));
  const std::optional<std::size_t> fact = find_last(reader.vocabulary().facts, name);
  if (!fact || reader.vocabulary().facts[*fact].release > 1) return false;

  const std::string_view subject = left.substr(std::min(name.size() + 1, left.size()));
  if (name == "dead" && !subject.empty()) return false;
  const auto is_subject = [&](const Names& names) {
    return std::find(names.begin(), names.end(), subject) != names.end();
  };
  const bool has_operator = subject.find_first_of("+*/(),") != absent || subject.find(" -") != absent;
  if (has_operator && !is_subject(scope.states) && !is_subject(names_of(scope.actions))) return false;

  const std::string_view value =
      trimmed(text.substr(std::min(text.find_first_not_of("<>=!", sign), text.size())));
  return value.empty() || is_plain_value(value, scope.stats, reader);
}

/// Reads a plain clause.
class ClauseReader {
 public:
  ClauseReader(const Node& node, const BrainScope& scope, Reader& reader)
      : node_(node), scope_(scope), reader_(reader) {}

  Clause read() {
    std::string_view text = trimmed(node_.text);
    Clause clause{.text = std::string{text}};
    if (text.starts_with("not ")) {
      clause.negated = true;
      text = trimmed(text.substr(4));
    }
    const std::size_t sign = std::min(text.find_first_of("<>=!"), text.size());
    const FactDescriptor& fact = read_fact(trimmed(text.substr(0, sign)), clause);
    if (sign < text.size()) {
      read_comparison(text.substr(sign), fact, clause);
    } else if (!fact.is_flag) {
      error(text, fmt::format("{} is a number; compare it, as in '{} > 0'", in_quotes(fact.name), text));
    }
    return clause;
  }

 private:
  /// `part` is a piece of the node's text.
  Location locate(std::string_view part) const {
    if (node_.quoted) return node_.at;
    return TextCursor{node_.text, node_.at}.locate(static_cast<std::size_t>(part.data() - node_.text.data()));
  }

  void error(std::string_view part, std::string message) {
    reader_.diagnostics().error(locate(part), std::move(message));
  }

  const FactDescriptor& read_fact(std::string_view text, Clause& clause) {
    const std::size_t dot = text.find('.');
    const std::string_view name = text.substr(0, dot);
    const auto& facts = reader_.vocabulary().facts;
    const std::size_t found = find_last(facts, name).value_or(0);
    const FactDescriptor& fact = facts[found];
    const auto index = static_cast<std::int32_t>(found);
    const std::int32_t host_index = index - static_cast<std::int32_t>(reader_.format().facts.size());
    clause.fact = host_index < 0 ? static_cast<Fact>(index) : Fact::Host;
    if (host_index >= 0) clause.subject = host_index;
    if (is_of_own_state(clause.fact)) clause.subject = scope_.owner;
    const std::string_view subject = text.substr(dot == absent ? text.size() : dot + 1);
    if (fact.subject == Subject::None) {
      if (dot != absent) error(name, fmt::format("{} takes nothing after a dot", in_quotes(name)));
    } else if (subject.empty()) {
      constexpr std::array<std::string_view, 5> subjects{"", "STATE", "ACTION", "KIND", "NAME"};
      error(name, fmt::format("{} needs a name after a dot: '{}.{}'", in_quotes(name), name,
                              subjects[static_cast<std::size_t>(fact.subject)]));
    } else if (fact.subject == Subject::Word) {
      clause.host_subject = read_word(subject, reader_.vocabulary().registry->facts[host_index]);
    } else {
      clause.subject = read_subject(subject, fact.subject);
    }
    return fact;
  }

  std::int32_t read_subject(std::string_view name, Subject subject) {
    if (subject == Subject::State) return find_state(name, locate(name), scope_, reader_);
    if (subject == Subject::Action) return find_action(name, locate(name), scope_);
    const Names kinds = names_of(action_descriptors());
    const auto kind = std::find(kinds.begin(), kinds.end(), name);
    if (kind != kinds.end()) return static_cast<std::int32_t>(kind - kinds.begin());
    error(name, unknown_name("action kind", name, kinds));
    return none;
  }

  std::uint8_t read_word(std::string_view name, const HostFact& fact) {
    const Names words(fact.subjects.begin(), fact.subjects.end());
    const auto word = std::find(words.begin(), words.end(), name);
    if (word == words.end()) error(name, unknown_name("subject", name, words));
    return static_cast<std::uint8_t>(word - words.begin());
  }

  void read_comparison(std::string_view text, const FactDescriptor& fact, Clause& clause) {
    const std::string_view sign = text.substr(0, text.find_first_not_of("<>=!"));
    const auto found = std::find(operators.begin(), operators.end(), sign);
    if (found == operators.end()) {
      return error(
          sign, fmt::format("unknown comparison {}; expected one of <, <=, >, >=, ==, !=", in_quotes(sign)));
    }
    clause.comparison = static_cast<Comparison>(found - operators.begin());
    const std::string_view value = trimmed(text.substr(sign.size()));
    if (value.empty()) return error(sign, fmt::format("a value must follow {}", in_quotes(sign)));
    if (fact.is_flag && value != "0" && value != "1") {
      return error(sign,
                   fmt::format("{} is true or false; write it alone or after 'not'", in_quotes(fact.name)));
    }
    clause.value = evaluate(value, locate(value), fact.unit, scope_.stats, reader_).value_or(0);
    const std::string_view stat = stat_in_plain_value(value).value_or("");
    suggest_max_health(stat, locate(value), reader_);
    if (can_change(stat, scope_.stats, reader_)) {
      const std::optional<Expression> right =
          compile_plain_value(value, locate(value), {.stats = &scope_.stats, .brain = &scope_}, reader_);
      if (right) compare_with(clause, *right, fact);
    }
  }

  const Node& node_;
  const BrainScope& scope_;
  Reader& reader_;
};

}  // namespace

Guard read_guard(const Node* node, const BrainScope& scope, Reader& reader) {
  Guard guard;
  for (const Node* clause : one_or_many(node)) {
    if (clause->kind != NodeKind::Scalar) {
      reader.error(*clause, "a clause is text such as 'distance < 200', not " + describe(*clause));
      continue;
    }
    // Every state has its own copy of a clause's text, so a long one counts for more.
    reader.diagnostics().count_expansion(1 + clause->text.size() / 64, clause->at);
    const std::string_view text = trimmed(clause->text);
    if (is_plain_clause(text, scope, reader)) {
      add_clause(guard, ClauseReader{*clause, scope, reader}.read());
    } else {
      for (Clause& part : read_formula(*clause, {.stats = &scope.stats, .brain = &scope}, reader))
        add_clause(guard, std::move(part));
    }
    guard.text += (guard.text.empty() ? "" : ", ") + std::string{text};
  }
  if (guard.clauses.empty()) guard.text = "always";
  return guard;
}

StateIndex find_state(std::string_view name, const Location& at, const BrainScope& scope, Reader& reader) {
  const auto found = std::find(scope.states.begin(), scope.states.end(), name);
  if (found != scope.states.end()) return static_cast<StateIndex>(found - scope.states.begin());
  const Entry* removed = find_state_entry(scope.written_states, name);
  if (removed == nullptr) {
    reader.diagnostics().error(at, unknown_name("state", name, scope.states));
  } else {
    reader.diagnostics().error(
        removed->at,
        fmt::format("null removes the state {}; {} still needs it, and an empty state is written {{}}",
                    in_quotes(name), to_string(at)));
  }
  return none;
}

ActionIndex find_action(std::string_view name, const Location& at, const BrainScope& scope) {
  for (std::size_t i = 0; i < scope.actions.size(); ++i) {
    if (scope.actions[i].name == name) return static_cast<ActionIndex>(i);
  }
  scope.missing.push_back({std::string{name}, at});
  return none;
}

}  // namespace infinity
