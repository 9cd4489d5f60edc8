#include "tools/study/batch.hpp"

#include <bit>
#include <chrono>
#include <future>

#include "infinity/version.hpp"
#include "native.hpp"
#include "tools/report/batch_json.hpp"
#include "tools/report/commands.hpp"
#include "tools/results/results_writer.hpp"
#include "tools/study/fingerprint.hpp"
#include "tools/study/refusal.hpp"

namespace infinity::python {
namespace {

/// Matches travel as a matrix with a row of 64-bit words for each, so NumPy and Dask need no other form.
using Words = py::array_t<std::uint64_t, py::array::c_style>;

/// The order of a row's words, which _batch.py relies on up to the deeds. Its id follows from its place.
template <class Row, class Visit>
void for_each_word(Row& row, Visit visit) {
  visit(row.winner, row.reason, row.ticks, row.hash, row.first_kill, row.margin);
  for (auto& deeds : row.deeds) {
    visit(deeds.kills, deeds.deaths, deeds.shots, deeds.hits, deeds.damage_dealt, deeds.damage_taken);
  }
  for (auto& kills : row.team_kills) visit(kills);
  for (auto& damage : row.weapon_damage) visit(damage);
  for (auto& ticks : row.state_ticks) visit(ticks);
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

/// Runs `work` without the GIL, and has Ctrl-C stop it.
template <class Work>
void interruptibly(std::atomic<bool>& stop, Work work) {
  std::future<void> done = std::async(std::launch::async, work);
  const auto is_done = [&] {
    const py::gil_scoped_release unlocked;
    return done.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
  };
  while (!is_done()) {
    if (PyErr_CheckSignals() == 0) continue;
    stop = true;
    done.wait();
    throw py::error_already_set();
  }
  done.get();
}

Words play(const Scenario& scenario, std::uint64_t seed, std::uint64_t matches, bool swap_sides,
           double precision, std::string_view collision, unsigned threads) {
  const BatchPlan plan{seed, matches, swap_sides, precision};
  check_plan(plan, scenario.model()->teams.size());
  BatchTally tally(layout_of(*scenario.model()), plan);
  std::vector<std::uint64_t> words;
  std::atomic<bool> stop = false;
  const Execution execution{threads, backend_named(collision), &stop};
  interruptibly(stop, [&] {
    continue_batch(scenario, tally, execution, [&](std::span<const MatchRow> rows) {
      for (const MatchRow& row : rows) pack(row, words);
    });
  });
  return Words({static_cast<std::size_t>(tally.matches()), width_of(tally.layout())}, words.data());
}

/// Sums up a batch from its matches, wherever they were played.
class Tally {
 public:
  Tally(const Scenario& scenario, std::uint64_t seed, std::optional<std::uint64_t> matches, bool swap_sides,
        double precision, std::string_view collision, const std::vector<std::string>& arguments)
      : heading_{layout_of(*scenario.model()),
                 checked_plan(scenario, {seed, 0, swap_sides, precision}, matches),
                 {fingerprint_of(*scenario.model(), backend_named(collision)), simulation_version()}},
        tally_(heading_.layout, heading_.plan) {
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

  std::string json() const { return batch_json(tally_.report(), heading_.origin.scenario_arguments); }
  bool finished() const { return tally_.finished(); }
  std::uint64_t most_matches() const { return heading_.plan.matches; }
  std::vector<std::string> teams() const { return heading_.layout.teams; }

 private:
  static BatchPlan checked_plan(const Scenario& scenario, BatchPlan plan,
                                std::optional<std::uint64_t> matches) {
    plan.matches = matches.value_or(plan.precision > 0 ? matches_for_precision(plan) : BatchPlan{}.matches);
    check_plan(plan, scenario.model()->teams.size());
    return plan;
  }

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
  py::class_<Tally>(module, "Tally")
      .def(py::init<const Scenario&, std::uint64_t, std::optional<std::uint64_t>, bool, double,
                    std::string_view, const std::vector<std::string>&>())
      .def("add", &Tally::add)
      .def("csv", &Tally::csv)
      .def("json", &Tally::json)
      .def("finished", &Tally::finished)
      .def("most_matches", &Tally::most_matches)
      .def("teams", &Tally::teams);
}

}  // namespace infinity::python
