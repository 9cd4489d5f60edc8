#include "load/scenario/format.hpp"

#include <algorithm>

#include "engine/model/event_fields.hpp"
#include "load/text/system.hpp"

namespace infinity::keys {
namespace {

std::optional<LevelFormat> format_of_level(const Node& level) {
  const Node* file = find(&level, "file");
  return file != nullptr ? level_format_of(to_path(file->text)) : std::nullopt;
}

template <class Descriptors>
Key one_of(std::string_view name, const Descriptors& descriptors, std::string_view doc) {
  return key(Type::Name, name, doc).such_as(names_of(descriptors)).with(&Key::words_only, true);
}

std::string_view unless_searching(const Node& go_to) {
  return find(&go_to, "place") != nullptr ? "is for a search, and this 'go_to' has a 'place'" : "";
}

Shape go_to_shape(Shape shape) {
  shape.keys =
      shape.keys + Keys{key(Type::Guard, "where", "a guard that the place must pass").by_default("always"),
                        magnitude("score", Unit::Number, -largest_amount, largest_amount,
                                  "the highest wins, and then the shortest walk")
                            .by_default("0")};
  for (Key& each : shape.keys) each.objection = each.name == "stop" ? nullptr : unless_searching;
  const Key name =
      key(Type::Name, "place", "").such_as({task::GoTo::place_words.begin(), task::GoTo::place_words.end()});
  shape.keys =
      Keys{place("place", 2, "`last_known`, `noise`, `home`, a zone or a point").or_else(name)} + shape.keys;
  shape.has_short_form = true;
  return shape;
}

}  // namespace

const Key* Shape::find(std::string_view key) const {
  const auto found = std::find_if(keys.begin(), keys.end(), [&](const Key& it) { return it.name == key; });
  return found == keys.end() ? nullptr : &*found;
}

Keys operator+(Keys first, const Keys& second) {
  Shape all{"", std::move(first)};
  for (const Key& key : second) {
    if (all.find(key.name) == nullptr) all.keys.push_back(key);
  }
  return all.keys;
}

std::string_view unless_mesh(const Node& level) {
  return format_of_level(level) == LevelFormat::Grid ? "is for meshes; a grid map takes 'cell', and lies flat"
                                                     : "";
}

std::string_view unless_named(const Node& level) {
  return format_of_level(level) == LevelFormat::Grid ? "is for meshes; a grid map has no named parts" : "";
}

std::string_view unless_grid(const Node& level) {
  const bool is_mesh = format_of_level(level).value_or(LevelFormat::Grid) != LevelFormat::Grid;
  return is_mesh ? "is for grid maps; a mesh takes 'scale'" : "";
}

std::vector<Shape> action_shapes(const KitFormat& kit) {
  const Keys kind{one_of("kind", action_descriptors(), "a new kind starts the action afresh")};
  std::vector<Shape> shapes;
  for (const ActionDescriptor& each : action_descriptors()) {
    const bool shoots = each.shape == HitShape::Ray || each.shape == HitShape::Flight;
    Keys keys = kind + keys_for(each.fields) + kit.action_keys +
                (each.shape != HitShape::None ? kit.weapon_keys : Keys{}) +
                (shoots ? kit.shot_keys : Keys{}) + (each.shape == HitShape::Area ? kit.area_keys : Keys{}) +
                (each.name == "barrier" ? kit.barrier_keys : Keys{});
    for (Key& key : keys) {
      if (find_live_key(key.name) != nullptr) key.type = Type::Value;
      if (key.name == "falloff")
        key = key.or_else(key).with(&Key::type, Type::Map).with(&Key::shape, &kit.falloff);
    }
    shapes.push_back({each.name, std::move(keys), Resolved::WithDefaults});
  }
  return shapes;
}

Shape any_action_shape(const std::vector<Shape>& kinds) {
  Shape any{"an action"};
  for (const Shape& kind : kinds) any.keys = any.keys + kind.keys;
  for (Key& key : any.keys)
    key = key.by_default("").with(&Key::low, std::min(key.low, 0.0)).with(&Key::high, largest_amount);
  return any;
}

Shape task_shape(const TaskDescriptor& task) {
  Shape shape{task.name, {}, Resolved::WithDefaults};
  for (const Parameter& parameter : task.parameters) shape.keys.push_back(number(parameter, Type::Value));
  if (task.name == "go_to" && task.make != nullptr) return go_to_shape(shape);
  if (task.name == "use" && task.make != nullptr) {
    shape.keys = {
        key(Type::Name, "actions", "one or a list").as(Many::OneOrList).by_default("all but jumps")};
    shape.resolved = Resolved::AsWritten;
    shape.has_short_form = true;
  }
  if (task.name == "patrol")
    shape.keys =
        Keys{place("points", 2, "the places to walk to, in a list").as(Many::List).required()} + shape.keys;
  if (task.name == "press") {
    shape.keys = Keys{key(Type::Name, "action", "what it uses").required()} + shape.keys +
                 Keys{key(Type::Guard, "when", "a guard").by_default("always")};
    shape.has_short_form = true;
  }
  return shape;
}

Keys event_keys() {
  const auto amount = [](std::string_view name, Unit unit) {
    return number({name, unit, no_default, 0, largest_amount});
  };
  Keys keys{one_of("event", event_descriptors(), "its kind"), amount("tick", Unit::Count),
            amount("time", Unit::Duration), key(Type::Name, "state", "one of the active states of `who`")};
  for (const EventDescriptor& event : event_descriptors()) {
    for (const EventField& field : event.fields) {
      const auto is = [&]<class Value>(const Value&) {
        return std::holds_alternative<Value Event::*>(field.member);
      };
      keys = keys + Keys{is(std::string{})                ? key(Type::Name, field.name, "")
                         : is(std::vector<std::string>{}) ? key(Type::Name, field.name, "").as(Many::List)
                         : is(Vec3{})                     ? place(field.name, 3, "")
                         : is(true) ? number(flag_parameter(field.name, false, "")).by_default("")
                                    : amount(field.name, is(0) ? Unit::Count : Unit::Number)};
    }
  }
  return keys;
}

const Format& current_format() {
  static const Format format;
  return format;
}

}  // namespace infinity::keys
