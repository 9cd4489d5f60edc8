#include "command.hpp"
#include "console.hpp"
#include "infinity/authoring.hpp"

namespace infinity::cli {
namespace {

Status print_schema(const Arguments& /*arguments*/) {
  print(scenario_schema());
  return Status::Fine;
}

}  // namespace

Command schema_command() {
  return {"schema",
          "Print a JSON Schema of scenario files, for editors",
          {"infinity schema > .infinity.schema.json"},
          {},
          print_schema};
}

}  // namespace infinity::cli
