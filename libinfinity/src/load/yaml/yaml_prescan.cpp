#include "load/yaml/yaml_prescan.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "load/text/limits.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

/// The offset of the quote that closes the one at `open`.
std::size_t closing_quote(std::string_view text, std::size_t open) {
  const char quote = text[open];
  for (std::size_t i = open + 1; i < text.size(); ++i) {
    const bool escape = quote == '"' ? text[i] == '\\' : text.substr(i, 2) == "''";
    if (escape) {
      ++i;
    } else if (text[i] == quote) {
      return i;
    }
  }
  return absent;
}

/// Whether a line whose indentation ends at `next` holds more than a comment.
bool indents_content(std::string_view text, std::size_t next) {
  return next != absent && text[next] != '\n' && text[next] != '#';
}

/// What copying from a web page or a chat leaves behind; `previous` is the last character that is not a
/// blank.
const char* pasted_from_a_page(std::string_view rest, char previous) {
  if (previous == '\n' && rest.starts_with("```"))
    return "this is a Markdown fence, not YAML; remove the line";
  if (rest.starts_with("\xC2\xA0") && std::string_view{"\n:-,"}.find(previous) != absent) {
    return "this is a no-break space; YAML needs an ordinary one";
  }
  return nullptr;
}

}  // namespace

void prescan_yaml(std::string_view text, const Location& start, Diagnostics& diagnostics) {
  const auto stop = [&](std::size_t offset, std::string message) {
    diagnostics.stop(TextCursor{text, start}.locate(offset), std::move(message));
  };
  std::size_t depth = 0;
  std::size_t nodes = 0;  // never more than the document really has
  char previous = '\n';   // the last character that is not a blank
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const bool after_blank = i == 0 || text[i - 1] == ' ' || text[i - 1] == '\t' || text[i - 1] == '\n';
    const bool starts_node = depth > 0 ? std::string_view{"\n[{,:"}.find(previous) != absent
                                       : after_blank && std::string_view{"\n:-?"}.find(previous) != absent;
    if (c == '\t' && previous == '\n' && depth == 0) {
      const std::size_t next = text.find_first_not_of(" \t", i);
      if (indents_content(text, next)) stop(i, "invalid YAML: a tab cannot indent; use spaces");
      i = std::min(next, text.size()) - 1;
    }
    if (c == ' ' || c == '\t') continue;
    if (const char* problem = pasted_from_a_page(text.substr(i), previous)) stop(i, problem);
    if (c == '#' && after_blank) {
      i = std::min(text.find('\n', i), text.size()) - 1;
      continue;
    }
    if (c == '&' && starts_node) {
      i = std::min(text.find_first_of(" \t\n,[]{}", i), text.size()) - 1;
      continue;
    }
    if ((c == '"' || c == '\'') && starts_node) {
      const std::size_t end = closing_quote(text, i);
      if (end == absent) stop(i, "invalid YAML: this quote is never closed");
      i = end;
    } else if ((c == '[' || c == '{') && (starts_node || depth > 0)) {
      if (++depth > max_nesting) stop(i, too_deep_message());
    } else if ((c == ']' || c == '}') && depth > 0) {
      --depth;
    } else if (c == ',' && depth > 0 && ++nodes > max_nodes) {
      stop(i, too_many_nodes_message());
    }
    previous = c;
  }
}

std::string too_deep_message() {
  return fmt::format("lists and maps go deeper than the nesting limit of {}", max_nesting);
}

std::string too_many_nodes_message() {
  return "the scenario is over the limit of a million nodes, with aliases and includes expanded";
}

}  // namespace infinity
