// A study of many variants against one batch of as many matches, each from the files and on one thread. An
// item is a match, so a ratio of 1 means that the variants cost nothing.

#include <filesystem>
#include <fstream>

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <unistd.h>

#include "infinity/matchups.hpp"

namespace infinity::bench {
namespace {

constexpr std::uint64_t variant_count = 10;
constexpr std::uint64_t matches_of_a_variant = 100;

/// A duel on rough ground of 100,000 triangles, and one between two rows of a table of 1,000.
class VariantFiles {
 public:
  VariantFiles() {
    std::filesystem::create_directories(folder_);
    constexpr int side = 224;
    std::ofstream level(path("level.obj"));
    for (int row = 0; row <= side; ++row) {
      for (int column = 0; column <= side; ++column)
        level << fmt::format("v {} {} {}\n", (column - side / 2.0) / 4, (row * 7 + column * 13) % 16 / 512.0,
                             (row - side / 2.0) / 4);
    }
    for (int square = 0; square < side * side; ++square) {
      const int corner = square + square / side + 1;
      level << fmt::format("f {} {} {} {}\n", corner, corner + side + 1, corner + side + 2, corner + 1);
    }
    std::ofstream table(path("units.csv"));
    table << "name,health,aim_error\n";
    for (int row = 0; row < 1000; ++row) table << fmt::format("u{},{},3\n", row, 291 + row % 10);
    constexpr std::string_view teams = R"(teams:
  red: {{spawn: {{at: [-15m, 0], radius: 2m}}, members: [{}]}}
  blue: {{spawn: {{at: [15m, 0], radius: 2m}}, members: [{}]}}
)";
    std::ofstream(path("level.yaml")) << "arena: {level: {file: level.obj}}\n"
                                      << fmt::format(teams, "ironclad", "weaver");
    std::ofstream(path("table.yaml")) << "tables: [{file: units.csv, extends: weaver}]\n"
                                      << fmt::format(teams, "u0", "u1");
  }
  ~VariantFiles() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }
  VariantFiles(const VariantFiles&) = delete;
  VariantFiles& operator=(const VariantFiles&) = delete;

  std::string path(std::string_view name) const { return (folder_ / name).string(); }

 private:
  std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / fmt::format("infinity-variants-{}", getpid());
};

/// `study(source)` returns whether it was done.
template <class Study>
void time_variants(benchmark::State& state, std::string_view file, const Study& study) {
  const VariantFiles files;
  while (state.KeepRunning()) {
    if (!study(ScenarioSource{files.path(file)})) return state.SkipWithError("the study cannot be done");
  }
  state.SetItemsProcessed(state.iterations() *
                          static_cast<std::int64_t>(variant_count * matches_of_a_variant));
}

void batch_of_variants(benchmark::State& state, std::string_view file) {
  time_variants(state, file, [](const ScenarioSource& source) {
    const std::optional<Scenario> scenario = load_source(source).scenario;
    return scenario &&
           study_batch(*scenario, {.matches = variant_count * matches_of_a_variant, .swap_sides = true},
                       {.threads = 1});
  });
}

void sweep_on_a_level(benchmark::State& state) {
  time_variants(state, "level.yaml", [](const ScenarioSource& source) {
    return study_sweep(source, {{*read_sweep_axis("characters.weaver.health=291:300:1")}},
                       {.matches = matches_of_a_variant, .swap_sides = true}, {.threads = 1});
  });
}

void matrix_of_a_table(benchmark::State& state) {
  time_variants(state, "table.yaml", [](const ScenarioSource& source) {
    return study_matrix(source, {"u0", "u1", "u2", "u3", "u4"}, {.matches = matches_of_a_variant},
                        {.threads = 1});
  });
}

BENCHMARK(sweep_on_a_level)->Name("variants/sweep_100k_triangles/infinity");
BENCHMARK_CAPTURE(batch_of_variants, , "level.yaml")->Name("variants/sweep_100k_triangles/one_batch");
BENCHMARK(matrix_of_a_table)->Name("variants/matrix_1000_rows/infinity");
BENCHMARK_CAPTURE(batch_of_variants, , "table.yaml")->Name("variants/matrix_1000_rows/one_batch");

}  // namespace
}  // namespace infinity::bench
