#include "tools/study/batch.hpp"

#include <bit>

#include "infinity/version.hpp"
#include "native.hpp"
#include "study.hpp"
#include "tools/results/results_writer.hpp"
#include "tools/study/fingerprint.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/refusal.hpp"
#include "tools/study/sweep.hpp"

namespace infinity::python {
namespace {

/// Matches travel as a matrix with a row of 64-bit words for each, so NumPy and Dask need no other form.
using Words = py::array_t<std::uint64_t, py::array::c_style>;

/// The order of a row's words, which _batch.py relies on up to the tallies, and for the metrics. Its id
/// follows from its place.
template <class Row, class Visit>
void for_each_word(Row& row, Visit visit) {
  visit(row.winner, row.reason, row.ticks, row.hash, row.first_kill, row.margin);
  for (auto& tally : row.tallies) {
    visit(tally.kills, tally.deaths, tally.shots, tally.hits, tally.damage_dealt, tally.damage_taken,
          tally.overkill, tally.healing, tally.absorbed);
  }
  for (auto& kills : row.team_kills) visit(kills);
  for (auto& damage : row.weapon_damage) visit(damage);
  for (auto& ticks : row.state_ticks) visit(ticks);
  for (auto& ticks : row.effect_ticks) visit(ticks);
  for (auto& metric : row.metrics) visit(metric);
}

template <class To, class From>
To same_bits(From value) {
  if constexpr (std::is_same_v<To, double> || std::is_same_v<From, double>) {
    return std::bit_cast<To>(value);
  } else {
    return static_cast<To>(value);
  }
}

void pack(const MatchRow& row, std::vector<std::uint64_t>& words) {
  for_each_word(row, [&](auto... fields) { (words.push_back(same_bits<std::uint64_t>(fields)), ...); });
}

std::size_t width_of(const RowLayout& layout) {
  std::vector<std::uint64_t> words;
  pack(blank_row(layout), words);
  return words.size();
}

Words matrix_of(const std::vector<std::uint64_t>& words, std::size_t matches) {
  return Words({matches, words.size() / matches}, words.data());
}

Words play(const Scenario& scenario, std::uint64_t seed, std::uint64_t matches, bool swap_sides,
           double precision, const std::vector<std::string>& metrics, std::string_view collision,
           unsigned threads) {
  std::vector<std::uint64_t> words;
  const BatchReport report = interruptibly(collision, threads, [&](const Execution& execution) {
    return play_batch(scenario, {seed, matches, swap_sides, precision, {}, metrics}, execution,
                      [&](std::span<const MatchRow> rows) {
                        for (const MatchRow& row : rows) pack(row, words);
                      });
  });
  return matrix_of(words, report.matches);
}

/// The matches of each point.
std::vector<Words> sweep(const ScenarioSource& source,
                         const std::vector<std::pair<std::string, std::vector<std::string>>>& vary,
                         const BatchRequest& each, std::string_view collision, unsigned threads) {
  std::vector<SweepAxis> axes;
  axes.reserve(vary.size());
  for (const auto& [path, values] : vary) axes.push_back({path, values});
  std::vector<std::vector<std::uint64_t>> words;
  const SampleSink keep = [&](std::span<const MatchRow> rows) {
    if (rows.front().id.number == 0) words.emplace_back();
    for (const MatchRow& row : rows) pack(row, words.back());
  };
  const SweepReport report = value_of(interruptibly(collision, threads, [&](const Execution& execution) {
    return guarded_study([&] {
      const Variants variants = variants_of(source, Detail::Playable);
      return play_sweep(variants, axes, variant_plan(each, load_variant(variants, {})), execution, keep);
    });
  }));
  std::vector<Words> points;
  points.reserve(words.size());
  for (std::size_t i = 0; i < words.size(); ++i)
    points.push_back(matrix_of(std::exchange(words[i], {}), report.points[i].batch.matches));
  return points;
}

/// Sums up a batch from its matches, wherever they were played.
class WordTally {
 public:
  WordTally(const Scenario& scenario, const BatchRequest& request, std::string_view collision,
            const std::vector<std::string>& arguments)
      : heading_{layout_of(*scenario.model(), request.metrics),
                 plan_of(request, scenario),
                 {fingerprint_of(*scenario.model(), backend_named(collision)), simulation_version()}},
        tally_(heading_.layout, heading_.plan) {
    check_plan(heading_.plan, heading_.layout.teams.size());
    std::string& words = heading_.origin.scenario_arguments;
    for (const std::string& argument : arguments) words += (words.empty() ? "" : " ") + shell_word(argument);
  }

  /// Takes the next matches, and returns how many of them the plan still needed.
  std::uint64_t add(const Words& words) {
    const std::uint64_t before = tally_.matches();
    for (py::ssize_t i = 0; i < words.shape(0) && !tally_.finished(); ++i) {
      tally_.add(unpack(words, i, tally_.matches()));
    }
    return tally_.matches() - before;
  }

  std::string csv(const Words& words) const {
    std::string text = results_header(heading_.layout);
    for (py::ssize_t i = 0; i < words.shape(0); ++i) text += results_row(heading_, unpack(words, i, i));
    return text;
  }

  std::string json() const {
    return to_json(tally_.report(), {.scenario_words = heading_.origin.scenario_arguments});
  }
  BatchReport report() const { return tally_.report(); }
  bool finished() const { return tally_.finished(); }
  std::uint64_t most_matches() const { return heading_.plan.matches; }
  std::vector<std::string> teams() const { return heading_.layout.teams; }

 private:
  MatchRow unpack(const Words& words, py::ssize_t index, std::uint64_t position) const {
    if (words.ndim() != 2 || static_cast<std::size_t>(words.shape(1)) != width_) {
      throw Refusal("these matches are of another scenario");
    }
    MatchRow row = blank_row(heading_.layout);
    row.id = match_at(heading_.plan, position);
    const std::uint64_t* next = words.data(index, 0);
    for_each_word(row,
                  [&]<class... Field>(Field&... fields) { ((fields = same_bits<Field>(*next++)), ...); });
    return row;
  }

  ResultsHeading heading_;
  BatchTally tally_;
  std::size_t width_ = width_of(heading_.layout);
};

}  // namespace

void bind_batch(py::module_& module) {
  module.def("play", play);
  module.def("sweep", sweep);
  const py::class_<BatchReport> report(module, "BatchReport");
  py::class_<WordTally>(module, "Tally")
      .def(
          py::init<const Scenario&, const BatchRequest&, std::string_view, const std::vector<std::string>&>())
      .def("add", &WordTally::add)
      .def("csv", &WordTally::csv)
      .def("json", &WordTally::json)
      .def("report", &WordTally::report)
      .def("finished", &WordTally::finished)
      .def("most_matches", &WordTally::most_matches)
      .def("teams", &WordTally::teams);
}

}  // namespace infinity::python
