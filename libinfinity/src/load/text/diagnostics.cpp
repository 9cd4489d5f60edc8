#include "load/text/diagnostics.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "load/text/limits.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

/// Keeps a file's text from steering the terminal or starting a new line.
std::string without_controls(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::size_t size = printable_size(text);
    if (size > 0) {
      shown += text.substr(0, size);
    } else {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
    }
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return shown;
}

/// The part of a message before its hint, which may differ from one heir to the next.
std::string cause_in(const std::string& message) {
  return message.substr(0, message.find("; "));
}

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
  return without_controls(fmt::format("{}:{}:{}: {}{}", diagnostic.file, diagnostic.line, diagnostic.column,
                                      diagnostic.severity == Severity::Warning ? "warning: " : "",
                                      diagnostic.message));
}

bool has_errors(std::span<const Diagnostic> diagnostics) {
  return std::any_of(diagnostics.begin(), diagnostics.end(),
                     [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Error; });
}

std::string to_string(const Location& at) {
  return fmt::format("{}:{}:{}", at.source->name, at.line, at.column);
}

const Source* Diagnostics::add_source(Source source) {
  return &sources_.emplace_back(std::move(source));
}

void Diagnostics::add(Severity severity, const Location& at, std::string message) {
  found_.push_back({severity, at.source->name, at.line, at.column, std::move(message)});
}

void Diagnostics::error(const Location& at, std::string message) {
  ++error_count_;
  if (!errors_.emplace(at.source, at.line, at.column, cause_in(message)).second) return;
  add(Severity::Error, at, std::move(message));
  if (errors_.size() == max_errors) stop(at, fmt::format("stopping after {} errors", max_errors));
}

void Diagnostics::warning(const Location& at, std::string message) {
  if (warnings_.emplace(at.source, at.line, at.column, message).second) {
    add(Severity::Warning, at, std::move(message));
  }
}

bool Diagnostics::has_error_at(const Location& at) const {
  const auto next = errors_.lower_bound({at.source, at.line, at.column, ""});
  return next != errors_.end() && std::get<0>(*next) == at.source && std::get<1>(*next) == at.line &&
         std::get<2>(*next) == at.column;
}

void Diagnostics::stop(const Location& at, std::string message) {
  ++error_count_;
  add(Severity::Error, at, std::move(message));
  throw LoadStopped{};
}

void Diagnostics::count_expansion(std::size_t nodes, const Location& at) {
  expansion_ += nodes;
  if (expansion_ > max_expanded_nodes) {
    stop(at, "the scenario is over the limit of 5 million nodes, with 'extends' and brains expanded");
  }
}

std::vector<Diagnostic> Diagnostics::sorted() const {
  // Built-in files have no rank and come last: the cause of an error there is in a user's file.
  std::map<std::string_view, std::size_t> ranks;
  for (const Source& source : sources_) ranks.emplace(source.name, ranks.size());
  const auto place = [&](const Diagnostic& diagnostic) {
    const auto rank = ranks.find(diagnostic.file);
    return std::tuple{rank == ranks.end() ? ranks.size() : rank->second, std::string_view{diagnostic.file},
                      diagnostic.line, diagnostic.column};
  };
  std::vector<Diagnostic> result = found_;
  std::stable_sort(result.begin(), result.end(),
                   [&](const Diagnostic& a, const Diagnostic& b) { return place(a) < place(b); });
  return result;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 200;
  if (text.size() <= longest) return fmt::format("'{}'", text);
  std::size_t end = longest;
  while (end > 0 && is_continuation_byte(text[end])) --end;
  return fmt::format("'{}...'", text.substr(0, end));
}

}  // namespace infinity
