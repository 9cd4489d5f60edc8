// No target opens a file, whatever its input names.

#include "fuzz/fuzz_targets.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "engine/expression/evaluate.hpp"
#include "infinity/match.hpp"
#include "load/levels/gltf.hpp"
#include "load/levels/grid_map.hpp"
#include "load/levels/obj.hpp"
#include "load/scenario/embedded.hpp"
#include "load/scenario/expression_reader.hpp"
#include "load/scenario/resolved.hpp"
#include "load/scenario/tables.hpp"
#include "support/packed_samples.hpp"
#include "tools/replay/chunks.hpp"
#include "tools/replay/recording_file.hpp"

namespace infinity::test {
namespace {

using Seeds = std::vector<std::string>;

template <class Parse>
bool parses(const Parse& parse) {
  Diagnostics diagnostics;
  try {
    parse(diagnostics.add_source({"input", "no such folder"}), diagnostics);
  } catch (const LoadStopped&) {
    if (diagnostics.sorted().empty()) std::abort();  // a refusal must say why
  }
  return diagnostics.error_count() == 0;
}

bool read_scenario(std::string_view input) {
  const LoadResult result = load_resolved(input, {});
  for (const Diagnostic& diagnostic : result.diagnostics) {
    if (diagnostic.message.starts_with("cannot load this scenario")) std::abort();  // a stray exception
  }
  return result.scenario.has_value();
}

Seeds scenario_seeds() {
  Seeds seeds;
  for (const EmbeddedFile& file : shipped_scenario_files()) seeds.emplace_back(file.text);
  for (const EmbeddedFile& file : builtin_files())
    seeds.push_back(std::string{file.text} + "teams: {a: {members: [grunt]}}\n");
  return seeds;
}

bool read_clause(std::string_view input) {
  return parses([&](const Source* source, Diagnostics& diagnostics) {
    Reader reader{diagnostics};
    const StatScope stats{.finished = default_stats(), .own = {{"panic", {400}}}};
    const Names states{"idle", "attack"};
    const std::array actions{ActionSpec{.name = "fire"}};
    std::vector<MissingAction> missing;
    read_guard(make_scalar(std::string{input}, {source}).get(), {stats, states, nullptr, actions, missing},
               reader);
  });
}

Seeds clause_seeds() {
  return {"not has_target", "distance <= 0.5 * panic", "since.attack > 700ms", "ready.fire",
          "health_fraction < 30%"};
}

/// Whatever compiles must also run, and give a number.
bool run_expression_text(std::string_view input) {
  struct AnyFacts {
    static std::optional<double> read(const Reading& reading, double /*argument*/) {
      return reading.of == Party::Source ? std::nullopt : std::optional<double>(reading.subject);
    }
    static double draw() { return 0.5; }
  };
  return parses([&](const Source* source, Diagnostics& diagnostics) {
    Reader reader{diagnostics};
    reader.declare(
        {.names = {{"power"}, {"shield"}, {"armored"}, {"fire"}, {"fire", "fire-2"}, {"burning"}}});
    const auto parsed = parse_node(*make_scalar(std::string{input}, {source}),
                                   {.has_source = true, .in_hit = true, .is_magnitude = true}, reader);
    if (parsed && std::isnan(evaluate(parsed->code, AnyFacts{}).value)) std::abort();
  });
}

Seeds expression_seeds() {
  return {"max(amount - 5, amount / 2) * if(type.fire, 0.5, 1)", "random(1m, 2m) + -source.max_shield",
          "not target.ready.fire-2 or (effect.burning >= 2 and tag.armored)",
          "clamp(pow(power, 1.5), sqrt(abs(shield_fraction)), floor(25% * self.health))"};
}

bool read_rows(std::string_view input) {
  return parses([&](const Source* source, Diagnostics& diagnostics) {
    Reader reader{diagnostics};
    const NodePtr columns =
        make_map({{"Attack", {source}, make_scalar("actions.strike.damage", {source})}}, {source});
    parse_table(std::string{input}, source, *make_map({{"columns", {source}, columns}}, {source}), reader);
  });
}

Seeds table_seeds() {
  return {std::string{table_sample},
          "sep=;\nTitle;;\n;;\n;---;Attack;Move Speed (m/s)\n;a;1.234,5;1,250\n;b;2 000;\n",
          "\tAttack\tBoss\tbrain\tstats.x\n# note\na\t1e3\tTrue\tfighter\t30%\n"};
}

bool read_json_rows(std::string_view input) {
  return read_rows("[{" + std::string{input});
}

Seeds json_seeds() {
  return {
      R"("Name": "a", "Attack": 1.5, "S": {"Hp": 2, "L": [{}, [1]]}}, {"Attack": "3", "Name": "\u00e9", "B": true, "S": null}])"};
}

/// A mutation of a zip file would only ever fail its checksum. So an input is the XML of a sheet, its strings
/// and its styles, with `|` between, unless it begins as a zip file does.
bool read_workbook_rows(std::string_view input) {
  if (input.starts_with("PK")) return read_rows(input);
  std::array<std::string_view, 3> parts;
  for (std::string_view& part : parts) {
    part = input.substr(0, input.find('|'));
    input.remove_prefix(std::min(part.size() + 1, input.size()));
  }
  return read_rows(workbook_of(parts[0], parts[1], parts[2]));
}

Seeds workbook_seeds() {
  const std::string sheet =
      R"(<sheetData><row r="2"><c r="B2" t="s"><v>0</v></c><c t="inlineStr"><is><t>Attack</t></is></c></row>
<row><c r="B3" t="str"><f>A1</f><v>a</v></c><c s="1"><v>0.5</v></c><c t="b"><v>1</v></c></row>
<row><c r="B4" t="e"><v>b</v></c><c r="E4"><f>1</f></c></row></sheetData><mergeCells><mergeCell ref="C3:C4"/></mergeCells>)";
  const std::string strings = "<si><r><t>Na</t></r><r><t>_x006D_e</t></r></si>";
  const std::string styles = R"(<numFmts><numFmt numFmtId="164" formatCode='[Red]0.0_)\m"/s";0'/></numFmts>
<cellXfs><xf numFmtId="9"/><xf numFmtId="164"/></cellXfs>)";
  return {sheet + '|' + strings + '|' + styles, workbook_of(sheet, strings, styles)};
}

bool read_grid(std::string_view input) {
  return parses([&](const Source* source, Diagnostics& found) {
    parse_grid_map(std::string{input}, 100, source, found);
  });
}

LevelParts some_parts() {
  return {std::nullopt, std::vector<NamePattern>{{"*a?b*"}}};
}

bool read_obj(std::string_view input) {
  return parses([&](const Source* source, Diagnostics& found) {
    LevelParts parts = some_parts();
    parse_obj(std::string{input}, parts, source, found);
  });
}

Seeds obj_seeds() {
  return {std::string{obj_sample},
          "v 0 0 0\nv 4 0 0\nv 4 4 0\nv 2 1 0\nv 0 4 0\ng a\nf -5//1 2 3 \\\n 4 5\n"};
}

bool read_gltf(std::string_view input) {
  // Without these, a buffer's path stays inside the folder that does not exist.
  for (const std::string_view escape : {"\"/", "..", "\\", "%2", "%5"}) {
    if (input.find(escape) != std::string_view::npos) return false;
  }
  if (!input.starts_with("glTF") && input.find('\0') != std::string_view::npos) return false;
  return parses([&](const Source* source, Diagnostics& found) {
    LevelParts parts = some_parts();
    parse_gltf(std::string{input}, parts, source, found);
  });
}

Seeds gltf_seeds() {
  const GltfSample tree{.primitives = R"({"attributes": {"POSITION": 0}, "mode": 5})",
                        .nodes = R"({"children": [1], "rotation": [0, 1, 0, 1], "scale": [1, -1, 1]},
                          {"mesh": 0, "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 5, 0, 0, 1]})"};
  GltfSample bent{
      .primitives = R"({"attributes": {"POSITION": 0, "JOINTS_0": 2, "WEIGHTS_0": 2}, "indices": 1,
                                    "targets": [{"POSITION": 0}]})",
      .nodes = R"({"name": "a", "mesh": 0, "skin": 0, "weights": [1]})"};
  bent.accessors += R"(, {"bufferView": 0, "componentType": 5121, "count": 4, "type": "VEC4"})";
  bent.rest += R"(, "skins": [{"joints": [0]}])";
  return {tree.embedded(), tree.glb(),           sparse_sample().glb(), instanced_sample().glb(),
          bent.glb(),      draco_sample().glb(), meshopt_sample().glb()};
}

/// The input is the Draco mesh of a sound file.
bool read_draco(std::string_view input) {
  GltfSample file = draco_sample();
  const GltfSample plain;
  file.buffer = plain.buffer;
  file.views = plain.views;
  file.add_view(std::string{input});
  return parses([&](const Source* source, Diagnostics& found) {
    LevelParts parts;
    parse_gltf(file.glb(), parts, source, found);
  });
}

/// The input is the views of a sound file, then `|`, and then its buffer.
bool read_meshopt(std::string_view input) {
  GltfSample file = meshopt_sample();
  file.views = input.substr(0, input.find('|'));
  file.buffer = input.substr(input.find('|') + 1);
  return file.views.find("uri") == std::string::npos && file.views.find('\\') == std::string::npos &&
         parses([&](const Source* source, Diagnostics& found) {
           LevelParts parts;
           parse_gltf(file.glb(), parts, source, found);
         });
}

/// A mutation of a stored file would only ever fail its checksum. So an input is the file's chunks, neither
/// packed nor summed, unless it begins as a file does.
std::string stored_file(const FileKind& kind, std::string_view input) {
  if (input.starts_with(kind.signature)) return std::string{input};
  std::vector<Chunk> chunks;
  constexpr std::string_view mark = "<chunk>";
  for (std::size_t at = input.find(mark); at != std::string_view::npos;) {
    const std::size_t first = at + mark.size();
    at = input.find(mark, first);
    const std::string_view chunk = input.substr(first, at - first);
    if (chunk.size() >= 4) chunks.push_back({std::string{chunk.substr(0, 4)}, std::string{chunk.substr(4)}});
  }
  return pack_chunks(kind, chunks);
}

Seeds stored_seeds(const FileKind& kind) {
  const LoadResult loaded =
      parse_scenario(R"({builtins: false, brains: {b: {states: {s: {do: [face, press: fire]}}}},
    characters: {c: {brain: b, actions: {fire: {kind: projectile, damage: 60, cooldown: 0.05}}}},
    teams: {a: {members: [{character: c, at: [0, 0]}]}, b: {members: [{character: c, at: [150, 0]}]}}})",
                     "seed");
  if (!loaded.scenario) std::abort();
  Match match{*loaded.scenario};
  match.start_recording();
  match.damage("a1", "b1", 1);
  for (int tick = 0; tick < 5; ++tick) match.step();
  const std::string file = kind.noun == snapshot_file.noun ? write_snapshot(match.save()) : match.recording();
  std::string open;
  for (const Chunk& chunk : unpack_chunks(kind, file)) open += "<chunk>" + chunk.name + chunk.bytes;
  return {file, open};
}

bool read_stored_recording(std::string_view input) {
  try {
    read_recording(stored_file(recording_file, input));
    return true;
  } catch (const BadBytes&) {
    return false;
  }
}

bool read_stored_snapshot(std::string_view input) {
  const SnapshotResult result = read_snapshot(stored_file(snapshot_file, input));
  if (!result.snapshot) return false;
  Match match{result.snapshot->scenario()};
  if (!match.restore(*result.snapshot)) return false;
  match.step();
  return true;
}

constexpr std::array<FuzzTarget, 13> targets{{
    {"scenario", read_scenario, scenario_seeds},
    {"guard", read_clause, clause_seeds},
    {"expression", run_expression_text, expression_seeds},
    {"table", read_rows, table_seeds},
    {"json_table", read_json_rows, json_seeds},
    {"workbook", read_workbook_rows, workbook_seeds},
    {"map", read_grid, [] { return Seeds{std::string{grid_sample}}; }},
    {"obj", read_obj, obj_seeds},
    {"gltf", read_gltf, gltf_seeds},
    {"draco", read_draco, [] { return Seeds{draco_sample().buffer.substr(GltfSample{}.buffer.size())}; }},
    {"meshopt", read_meshopt, [] { return Seeds{meshopt_sample().views + '|' + meshopt_sample().buffer}; }},
    {"recording", read_stored_recording, [] { return stored_seeds(recording_file); }},
    {"snapshot", read_stored_snapshot, [] { return stored_seeds(snapshot_file); }},
}};

/// The target that FUZZ_TARGET names. Its seeds are written to the folder of that name.
const FuzzTarget& chosen_target() {
  static const FuzzTarget& chosen = []() -> const FuzzTarget& {
    const char* name = std::getenv("FUZZ_TARGET");
    for (const FuzzTarget& target : targets) {
      if (name == nullptr || target.name != name) continue;
      int number = 0;
      for (const std::string& seed : target.seeds()) {
        std::ofstream{std::filesystem::path{name} / ("seed" + std::to_string(++number)), std::ios::binary}
            << seed;
      }
      return target;
    }
    std::abort();
  }();
  return chosen;
}

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
  return targets;
}

}  // namespace infinity::test

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  infinity::test::chosen_target();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  infinity::test::chosen_target().read({reinterpret_cast<const char*>(data), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)
