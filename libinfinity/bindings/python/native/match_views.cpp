// A match's readings as lists of tuples, whose fields infinity/_arrays.py names.

#include <array>
#include <limits>
#include <variant>

#include "load/text/suggestion.hpp"
#include "shared_match.hpp"

namespace infinity::python {
namespace {

using NameOrHandle = std::variant<std::string, std::uint64_t>;

std::uint64_t number_of(Handle handle) {
  return static_cast<std::uint64_t>(handle);
}

std::size_t combatant_index(const Match& match, const NameOrHandle& who) {
  const auto* name = std::get_if<std::string>(&who);
  if (name == nullptr) {
    if (const auto index = match.find(Handle{std::get<std::uint64_t>(who)})) return *index;
    throw py::value_error("no combatant has the handle " + std::to_string(std::get<std::uint64_t>(who)));
  }
  if (const auto index = match.find(*name)) return *index;
  Names names;
  for (std::size_t i = 0; i < match.combatant_count(); ++i) names.push_back(match.combatant(i).name);
  throw py::value_error(unknown_name("combatant", *name, names));
}

// A row owns its text, since another thread may step the match before Python reads it.

auto row_of(const CombatantView& v) {
  return std::tuple(number_of(v.handle), std::string(v.name), std::string(v.team), std::string(v.character),
                    std::string(v.state), std::string(v.target), to_python(v.position), to_python(v.velocity),
                    v.yaw, v.health, v.max_health, v.radius, v.half_height, v.move_speed, v.turn_rate,
                    v.damage_dealt, v.damage_taken, v.overkill, v.kills, v.deaths, v.alive, v.grounded);
}

auto row_of(const Decision& v) {
  return std::tuple(number_of(v.who), std::pair(v.move.x, v.move.y),
                    v.yaw.value_or(std::numeric_limits<double>::quiet_NaN()), to_python(v.aim),
                    std::pair(v.displacement.x, v.displacement.y));
}

auto row_of(const PressView& v) {
  return std::tuple(number_of(v.who), v.action_index, std::string(v.action), number_of(v.target),
                    to_python(v.aim));
}

auto row_of(const ActionView& v) {
  return std::tuple(std::string(v.name), v.ammo, v.running, v.ready);
}

auto row_of(const KitView& v) {
  constexpr std::array kinds{"pool", "tag", "effect"};
  return std::tuple(kinds.at(static_cast<std::size_t>(v.kind)), std::string(v.name), v.amount, v.capacity,
                    v.remaining, number_of(v.source));
}

auto row_of(const ObjectView& v) {
  constexpr std::array kinds{"shot", "beam", "pull", "area", "barrier", "box"};
  return std::tuple(kinds.at(static_cast<std::size_t>(v.kind)), std::string(v.name), v.active, v.id,
                    number_of(v.owner), to_python(v.position), to_python(v.direction), to_python(v.velocity),
                    to_python(v.size), v.remaining, v.length, v.radius, v.arc, v.health);
}

template <class View, class Read>
auto rows(SharedMatch& shared, const Read& read) {
  return shared.use([&](const Match& match) {
    std::vector<View> views;
    read(match, views);
    std::vector<decltype(row_of(View{}))> all;
    all.reserve(views.size());
    for (const View& view : views) all.push_back(row_of(view));
    return all;
  });
}

auto action_rows(SharedMatch& shared, const NameOrHandle& who) {
  return rows<ActionView>(shared, [&](const Match& match, std::vector<ActionView>& views) {
    const std::size_t index = combatant_index(match, who);
    for (std::size_t i = 0; i < match.combatant(index).action_count; ++i)
      views.push_back(match.action(index, i));
  });
}

auto kit_rows(SharedMatch& shared, const NameOrHandle& who) {
  return rows<KitView>(shared, [&](const Match& match, std::vector<KitView>& views) {
    match.kit(combatant_index(match, who), views);
  });
}

py::array_t<double> positions(SharedMatch& shared) {
  const std::vector<double> numbers = shared.use([](const Match& match) {
    std::vector<double> all;
    for (std::size_t i = 0; i < match.combatant_count(); ++i) {
      const Vec3 at = match.combatant(i).position;
      all.insert(all.end(), {at.x, at.y, at.z});
    }
    return all;
  });
  return py::array_t<double>({numbers.size() / 3, std::size_t{3}}, numbers.data());
}

auto trace_level(SharedMatch& shared, const Point& from, const Point& to) {
  std::optional<std::tuple<Point, Point, double, std::string>> found;
  shared.give([&](const Match& match) {
    if (const auto hit = match.trace(from_python(from), from_python(to)))
      found.emplace(to_python(hit->at), to_python(hit->normal), hit->distance, hit->box);
    return match.input_error().fault == InputFault::None;
  });
  return found;
}

std::vector<Point> route_through_level(SharedMatch& shared, const std::string& character, const Point& from,
                                       const Point& to) {
  std::vector<Point> points;
  shared.give([&](const Match& match) {
    for (const Vec3 point : match.route(character, from_python(from), from_python(to)))
      points.push_back(to_python(point));
    return match.input_error().fault == InputFault::None;
  });
  return points;
}

}  // namespace

void bind_views(py::class_<SharedMatch>& match) {
  using Self = SharedMatch;
  match.def("positions", positions)
      .def("combatants",
           [](Self& self) { return rows<CombatantView>(self, std::mem_fn(&Match::combatants)); })
      .def("decisions", [](Self& self) { return rows<Decision>(self, std::mem_fn(&Match::decisions)); })
      .def("presses", [](Self& self) { return rows<PressView>(self, std::mem_fn(&Match::presses)); })
      .def("objects", [](Self& self) { return rows<ObjectView>(self, std::mem_fn(&Match::objects)); })
      .def("actions", action_rows)
      .def("kit", kit_rows)
      .def("trace", trace_level)
      .def("route", route_through_level);
}

}  // namespace infinity::python
