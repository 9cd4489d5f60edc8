#include "tools/report/html/curve.hpp"

#include "load/text/text.hpp"

namespace infinity {
namespace {

struct Axis {
  std::vector<double> places;
  std::string_view unit;
  bool is_numeric = true;
};

Axis axis_of(const std::vector<std::string>& values) {
  Axis axis;
  for (const std::string& text : values) {
    std::string_view unit = text;
    const std::optional<double> number = take_double(unit);
    if (axis.places.empty()) axis.unit = unit;
    axis.is_numeric = axis.is_numeric && number && std::isfinite(*number) && unit == axis.unit;
    axis.places.push_back(number.value_or(0));
  }
  for (std::size_t i = 0; !axis.is_numeric && i < values.size(); ++i) axis.places[i] = static_cast<double>(i);
  return axis;
}

}  // namespace

void add_curve(Page& page, const Curve& curve, std::string_view note) {
  const Axis axis = axis_of(curve.values);
  const bool has_unit = axis.is_numeric && !axis.unit.empty();
  page.add_section("curve", curve.metric.empty() ? "Win rate" : curve.metric, note, [&](JsonWriter& json) {
    json.field("axis", has_unit ? curve.path + " (" + std::string(axis.unit) + ")" : curve.path);
    json.field("numeric", axis.is_numeric);
    curve.target ? json.field("target", *curve.target) : json.key("target").null();
    json.key("metric").name_or_null(curve.metric);
    json.key("series").objects(curve.series, [&](const CurveSeries& series) {
      json.field("label", series.label);
      json.field("team", series.team);
      std::size_t i = 0;
      json.key("points").objects(series.rates, [&](const Rate& rate) {
        json.field("x", axis.places[i]);
        json.field("label", curve.values[i++]);
        json.field("rate", rate);
      });
    });
    if (!curve.solution) return json.key("solution").null();
    json.key("solution").object([&] {
      json.field("value", curve.solution->best.value);
      json.field("low", curve.solution->low);
      json.field("high", curve.solution->high);
    });
  });
}

}  // namespace infinity
