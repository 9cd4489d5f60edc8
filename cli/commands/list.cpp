#include <array>

#include "command.hpp"
#include "console.hpp"
#include "load/scenario/catalog.hpp"
#include "tools/report/json_writer.hpp"

namespace infinity::cli {
namespace {

struct Section {
  std::string_view key;
  std::string_view title;
  std::vector<CatalogEntry> (*entries)();
};

constexpr auto sections = std::to_array<Section>({{"scenarios", "Scenarios", shipped_scenarios},
                                                  {"characters", "Characters", builtin_characters},
                                                  {"brains", "Brains", builtin_brains}});

std::string list_json() {
  return json_result([](JsonWriter& json) {
    for (const Section& section : sections) {
      json.key(section.key).objects(section.entries(), [&](const CatalogEntry& entry) {
        json.field("name", entry.name);
        json.field("description", entry.description);
      });
    }
  });
}

std::string list_text() {
  std::string out;
  for (const Section& section : sections) {
    Table table("l");
    for (const CatalogEntry& entry : section.entries()) table.add({entry.name, entry.description});
    out += (out.empty() ? "" : "\n") + palette().paint(section.title, Tone::Strong) + "\n" +
           table.text(palette());
  }
  return out;
}

Status list(const Arguments& arguments) {
  print(arguments.has("--json") ? list_json() : list_text());
  return Status::Fine;
}

}  // namespace

Command list_command() {
  return {"list",
          "List the shipped scenarios and the built-in characters and brains",
          {"infinity list"},
          {},
          list};
}

}  // namespace infinity::cli
