#include <algorithm>
#include <array>
#include <limits>
#include <tuple>

#include "infinity/diagnose.hpp"
#include "infinity/diff.hpp"
#include "infinity/probe.hpp"
#include "infinity/run.hpp"
#include "infinity/test.hpp"
#include "infinity/why.hpp"
#include "study.hpp"

namespace infinity::python {
namespace {

using Texts = std::vector<std::string>;
using Seed = std::optional<std::uint64_t>;

/// As JSON, as text, and in the study's third form if it has one.
using Forms = std::tuple<std::string, std::string, std::string>;

ReportStyle style_of(const Texts& arguments) {
  std::string words;
  for (const std::string& argument : arguments) words += (words.empty() ? "" : " ") + shell_word(argument);
  return {.scenario_words = words};
}

Forms test_forms(const Scenario& scenario, const Texts& arguments, Seed seed,
                 std::optional<std::uint64_t> matches, bool shrink, std::string_view collision,
                 unsigned threads) {
  const TestReport report = value_of(interruptibly(collision, threads, [&](const Execution& execution) {
    return test_scenario(scenario, {.seed = seed, .matches = matches, .shrink = shrink}, execution);
  }));
  if (report.outcomes.empty())
    throw py::value_error("there is nothing to test: the scenario has no 'expect'");
  const std::vector<TestedFile> files{{arguments.at(0), style_of(arguments).scenario_words, report}};
  return {to_json(files), to_text(files[0]) + to_text(totals_of(files)), to_junit(files)};
}

/// `Played` is a scenario or a recording.
template <class Played>
Forms diagnosis_forms(const Played& played, const Texts& arguments, Seed seed, std::uint64_t matches,
                      const std::optional<Texts>& fail_on, bool shrink, std::string_view collision,
                      unsigned threads) {
  const Diagnosis diagnosis = value_of(interruptibly(collision, threads, [&](const Execution& execution) {
    return diagnose(played, {seed, matches, fail_on, shrink}, execution);
  }));
  return {to_json(diagnosis, style_of(arguments)), to_text(diagnosis, style_of(arguments)), ""};
}

template <class Played>
Forms why_forms(const Played& match, const std::string& who, std::int64_t tick,
                std::optional<std::int64_t> last_tick, Seed seed, bool swapped, std::string_view collision) {
  const WhyOptions options{who, tick, last_tick.value_or(tick), seed, swapped};
  const auto forms = [&](const auto& explain) {
    const auto explanation = value_of(interruptibly(collision, 1, explain));
    return Forms{to_json(explanation), to_text(explanation), ""};
  };
  return last_tick
             ? forms([&](const Execution& execution) { return explain_interval(match, options, execution); })
             : forms([&](const Execution& execution) { return explain_tick(match, options, execution); });
}

Forms diff_forms(const Scenario& a, const Texts& a_arguments, const Scenario& b, const Texts& b_arguments,
                 Seed seed, std::uint64_t matches, std::string_view collision, unsigned threads) {
  const ScenarioComparison comparison =
      value_of(interruptibly(collision, threads, [&](const Execution& execution) {
        return compare_scenarios(a, b, {seed, matches}, execution);
      }));
  return {to_json(comparison), to_text(comparison, style_of(a_arguments), style_of(b_arguments)),
          to_markdown(comparison, style_of(a_arguments), style_of(b_arguments))};
}

Forms recording_diff_forms(const Recording& a, const Recording& b) {
  const RecordingComparison comparison = value_of(compare_recordings(a, b));
  return {to_json(comparison), to_text(comparison), ""};
}

Forms replay_forms(const Recording& recording) {
  const ReplayReport report = value_of(replay(recording));
  return {to_json(report), to_text(report), ""};
}

using Ends = std::vector<std::array<std::array<double, 3>, 2>>;

std::vector<Segment> segments_of(const Ends& ends) {
  std::vector<Segment> segments;
  segments.reserve(ends.size());
  for (const auto& [from, to] : ends)
    segments.push_back({{from[0], from[1], from[2]}, {to[0], to[1], to[2]}});
  return segments;
}

std::string probe_lines(const Scenario& scenario, const Ends& rays, const Ends& paths,
                        std::string_view collision) {
  return to_json(value_of(interruptibly(collision, 1, [&](const Execution& execution) {
    return probe(scenario, {segments_of(rays), segments_of(paths)}, execution);
  })));
}

/// By frame and combatant; NaN for one that is absent.
py::array_t<double> recorded_positions(const Recording& recording) {
  py::array_t<double> positions({recording.frames.size(), recording.combatants.size(), std::size_t{3}});
  std::fill_n(positions.mutable_data(), positions.size(), std::numeric_limits<double>::quiet_NaN());
  for (std::size_t frame = 0; frame < recording.frames.size(); ++frame) {
    for (const Recording::Pose& pose : recording.frames[frame].poses)
      std::ranges::copy(std::array{pose.at.x, pose.at.y, pose.at.z}, positions.mutable_data(frame, pose.who));
  }
  return positions;
}

template <class Item, class Text>
Texts text_of_each(const std::vector<Item>& items, const Text& text_of) {
  Texts texts(items.size());
  std::ranges::transform(items, texts.begin(), text_of);
  return texts;
}

}  // namespace

void bind_ai_studies(py::module_& module) {
  using Unlocked = py::call_guard<py::gil_scoped_release>;
  py::class_<Recording>(module, "Recording")
      .def_readonly("tick_rate", &Recording::tick_rate)
      .def_readonly("first_tick", &Recording::first_tick)
      .def("result", [](const Recording& self) { return to_json(self.result); })
      .def("names",
           [](const Recording& self) { return text_of_each(self.combatants, &Recording::Combatant::name); })
      .def("events",
           [](const Recording& self) {
             return text_of_each(self.events, [](const Event& event) { return to_json(event); });
           })
      .def("positions", recorded_positions)
      .def(
          "html", [](const Recording& self) { return to_html(self); }, Unlocked());
  module.def(
      "load_recording", [](const std::string& path) { return value_of(load_recording(path)); }, Unlocked());
  module.def("nearest_tick", nearest_tick);
  module.def("test", test_forms);
  module.def("diagnose", diagnosis_forms<Scenario>);
  module.def("diagnose", diagnosis_forms<Recording>);
  module.def("why", why_forms<Scenario>);
  module.def("why", why_forms<Recording>);
  module.def("diff", diff_forms);
  module.def("diff_recordings", recording_diff_forms, Unlocked());
  module.def("replay", replay_forms, Unlocked());
  module.def("probe", probe_lines);
}

}  // namespace infinity::python
