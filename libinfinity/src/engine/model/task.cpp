#include "engine/model/task.hpp"

#include <algorithm>
#include <utility>

namespace infinity {
namespace {

template <class Kind>
constexpr auto fields_of_task() {
  if constexpr (requires { Kind::fields(); }) {
    return Kind::fields();
  } else {
    return std::array<Field<Kind>, 0>{};
  }
}

template <class Kind>
constexpr auto task_parameters = [] {
  constexpr auto fields = fields_of_task<Kind>();
  std::array<Parameter, fields.size()> parameters{};
  std::transform(fields.begin(), fields.end(), parameters.begin(),
                 [](const auto& field) { return field.parameter; });
  return parameters;
}();

template <class Kind>
Task make_task_of(std::span<const double> values) {
  Kind task{};
  auto value = values.begin();
  for (const Field<Kind>& field : fields_of_task<Kind>()) field.set(task, *value++);
  derive_defaults<Kind>(fields_of_task<Kind>(), task);
  return task;
}

template <class Kind>
constexpr TaskDescriptor describe_task() {
  TaskDescriptor task{Kind::name, Kind::doc, task_parameters<Kind>, make_task_of<Kind>};
  if constexpr (requires { Kind::release; }) task.release = Kind::release;
  return task;
}

template <std::size_t... Index>
constexpr auto describe_tasks(std::index_sequence<Index...> /*kinds*/) {
  return std::array{describe_task<std::variant_alternative_t<Index, Task>>()...};
}

constexpr auto built_in_tasks = describe_tasks(std::make_index_sequence<std::variant_size_v<Task> - 1>());

}  // namespace

std::span<const TaskDescriptor> task_descriptors() {
  return built_in_tasks;
}

void set_parameter(Task& task, std::size_t index, double value) {
  std::visit(
      [&]<class Kind>(Kind& kind) {
        if constexpr (std::is_same_v<Kind, task::Host>) {
          kind.parameters[index] = value;
        } else if constexpr (requires { Kind::fields(); }) {
          static constexpr auto fields = Kind::fields();
          fields[index].set(kind, value);
        }
      },
      task);
}

}  // namespace infinity
