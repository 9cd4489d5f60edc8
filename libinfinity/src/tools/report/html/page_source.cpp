#include "tools/report/html/page_source.hpp"

#include <span>

#include "engine/core/embedded_file.hpp"

namespace infinity {

std::span<const EmbeddedFile> page_files();

namespace {

/// A module without its imports and the word `export`. A page that opens from disk cannot fetch modules, so
/// they share one scope: their top-level names must differ, and only main.js may call another as it loads.
std::string unwrapped(std::string_view source) {
  constexpr std::string_view exported = "export ";
  std::string code;
  while (!source.empty()) {
    const bool is_import = source.starts_with("import ");
    if (source.starts_with(exported)) source.remove_prefix(exported.size());
    const std::size_t length = std::min(source.find(is_import ? ';' : '\n'), source.size() - 1) + 1;
    if (!is_import) code += source.substr(0, length);
    source.remove_prefix(length);
  }
  return code;
}

void fill(std::string& page, std::string_view slot, std::string_view content) {
  page.replace(page.find(slot), slot.size(), content);
}

}  // namespace

std::string page_around(std::string_view data) {
  std::string page;
  std::string style;
  std::string modules;
  std::string main;
  for (const auto& [name, text] : page_files()) {
    if (name.ends_with(".html")) page = text;
    if (name.ends_with(".css")) style += text;
    if (name.ends_with(".js")) (name == "main.js" ? main : modules) += unwrapped(text);
  }
  fill(page, "<!-- style -->", "<style>\n" + style + "</style>");
  fill(page, "<!-- script -->", "<script type=\"module\">\n" + modules + main + "</script>");
  fill(page, "<!-- data -->", data);
  return page;
}

}  // namespace infinity
