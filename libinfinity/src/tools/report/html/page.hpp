#pragma once

// What page/types.d.ts describes, gathered part by part.

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "engine/collision/shapes.hpp"
#include "tools/report/json_writer.hpp"

namespace infinity {

struct PageHeading {
  std::string kind;   ///< the command's name
  std::string title;  ///< the scenario's name
  std::string summary;
  std::string command;  ///< that makes the page again
  std::vector<std::string> teams;
};

class Page {
 public:
  /// Writes an object's fields.
  using Fields = std::function<void(JsonWriter&)>;

  explicit Page(const PageHeading& heading);

  /// A chart, with a note that says how to read it.
  void add_section(std::string_view type, std::string_view title, std::string_view note,
                   const Fields& fields);

  /// Returns the level's number. Equal levels are stored once.
  std::size_t add_level(std::span<const Box> boxes, std::span<const Triangle> triangles);

  /// Returns the fight's number.
  std::size_t add_fight(const Fields& fields);

  std::string html() const;

 private:
  void add(std::string_view kind, std::string_view json);

  std::string data_;
  std::vector<std::string> levels_;
  std::size_t fights_ = 0;
};

}  // namespace infinity
