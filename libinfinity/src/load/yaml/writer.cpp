#include "load/yaml/writer.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "load/text/text.hpp"

namespace infinity {
namespace {

constexpr std::size_t line_width = 110;

void append_quoted(std::string& out, std::string_view text) {
  out += '"';
  for (const char c : text) {
    if (c == '"' || c == '\\') out += '\\';
    const auto byte = static_cast<unsigned char>(c);
    if (byte < 0x20 || byte == 0x7F) {
      out += fmt::format("\\u{:04x}", byte);
    } else {
      out += c;
    }
  }
  out += '"';
}

void append_text(std::string& out, std::string_view text, bool json) {
  if (!json && is_plain_text(text)) {
    out += text;
  } else {
    append_quoted(out, text);
  }
}

/// Gives up once `out` is longer than `limit`.
void append_flow(std::string& out, const Node& node, bool json, std::size_t limit) {
  if (node.kind == NodeKind::Null) out += "null";
  if (node.kind == NodeKind::Scalar) node.quoted ? append_text(out, node.text, json) : void(out += node.text);
  if (node.kind != NodeKind::List && node.kind != NodeKind::Map) return;
  const bool is_list = node.kind == NodeKind::List;
  out += is_list ? '[' : '{';
  for (std::size_t i = 0; i < node.items.size() + node.entries.size() && out.size() <= limit; ++i) {
    if (i > 0) out += ", ";
    if (!is_list) {
      append_text(out, node.entries[i].name, json);
      out += ": ";
    }
    append_flow(out, is_list ? *node.items[i] : *node.entries[i].value, json, limit);
  }
  out += is_list ? ']' : '}';
}

/// Writes the node on the current line if it fits there or cannot be broken.
bool try_flow(std::string& out, const Node& node, bool json) {
  const std::size_t start = out.size();
  const std::size_t limit = out.rfind('\n') + 1 + line_width;
  append_flow(out, node, json, limit);
  if (out.size() <= limit || (node.items.empty() && node.entries.empty())) return true;
  out.resize(start);
  return false;
}

/// Starts on the current line, which is already indented.
void append_block(std::string& out, const Node& node, std::size_t indent) {
  for (std::size_t i = 0; i < node.items.size() + node.entries.size(); ++i) {
    if (i > 0) out.append(1, '\n').append(indent, ' ');
    const bool is_list = node.kind == NodeKind::List;
    if (!is_list) append_text(out, node.entries[i].name, false);
    out += is_list ? "- " : ": ";
    const Node& child = is_list ? *node.items[i] : *node.entries[i].value;
    if (try_flow(out, child, false)) continue;
    if (!is_list) out.replace(out.size() - 1, 1, "\n").append(indent + 2, ' ');
    append_block(out, child, indent + 2);
  }
}

void append_json(std::string& out, const Node& node, std::size_t indent) {
  if (try_flow(out, node, true)) return;
  const bool is_list = node.kind == NodeKind::List;
  out += is_list ? '[' : '{';
  for (std::size_t i = 0; i < node.items.size() + node.entries.size(); ++i) {
    out.append(i > 0 ? ",\n" : "\n").append(indent + 2, ' ');
    if (!is_list) {
      append_quoted(out, node.entries[i].name);
      out += ": ";
    }
    append_json(out, is_list ? *node.items[i] : *node.entries[i].value, indent + 2);
  }
  out.append(1, '\n').append(indent, ' ').append(1, is_list ? ']' : '}');
}

}  // namespace

bool is_plain_text(std::string_view text) {
  const auto is_safe = [](char c) {
    return is_letter(c) || is_digit(c) || std::string_view{"_ .-/<>=*%!"}.find(c) != std::string_view::npos;
  };
  if (text.empty() || !is_letter(text.front()) || text.back() == ' ' ||
      !std::all_of(text.begin(), text.end(), is_safe)) {
    return false;
  }
  constexpr std::array<std::string_view, 7> reserved{"null", "true", "false", "yes", "no", "on", "off"};
  return std::find(reserved.begin(), reserved.end(), lower_case(text)) == reserved.end();
}

std::string write_yaml(const Node& map) {
  std::string out;
  append_block(out, map, 0);
  return out += '\n';
}

std::string write_flow(const Node& node) {
  std::string out;
  append_flow(out, node, false, std::string::npos);
  return out;
}

std::string write_json(const Node& node) {
  std::string out;
  append_json(out, node, 0);
  return out += '\n';
}

}  // namespace infinity
