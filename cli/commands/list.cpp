#include "common_flags.hpp"
#include "console.hpp"
#include "infinity/authoring.hpp"

namespace infinity::cli {
namespace {

Status list(const Arguments& arguments) {
  print(arguments.has("--json") ? to_json(catalog()) : to_text(catalog(), report_style(arguments)));
  return Status::Fine;
}

}  // namespace

Command list_command() {
  return {"list",
          "List the shipped scenarios and the built-in characters and brains",
          {"infinity list"},
          {},
          list};
}

}  // namespace infinity::cli
