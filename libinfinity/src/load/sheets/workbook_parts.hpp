#pragma once

// A workbook is a zip file of XML parts that refer to each other (ECMA-376, part 2).

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <pugixml.hpp>

#include "load/text/diagnostics.hpp"

struct zip;

namespace infinity {

struct PartLink {
  std::string type;  ///< the last word of its URI, such as `worksheet`
  std::string part;
};

/// Any fault stops the load.
class WorkbookParts {
 public:
  /// `bytes` must outlive it.
  WorkbookParts(std::string_view bytes, const Source* source, Diagnostics& diagnostics);

  pugi::xml_document read(const std::string& part);

  /// The parts that one refers to, by id. The package itself has the empty name.
  std::map<std::string, PartLink> links_of(const std::string& part);

  [[noreturn]] void damaged(std::string_view cause) const;

 private:
  void check_size(std::uint64_t bytes) const;

  std::unique_ptr<zip, void (*)(zip*)> archive_;
  const Source* source_;
  Diagnostics& diagnostics_;
  std::uint64_t unpacked_ = 0;
};

/// The part that lists the sheets.
std::string main_part(WorkbookParts& parts);

// Writers choose their own namespace prefixes, so these go by the name after the prefix.

std::vector<pugi::xml_node> children_named(pugi::xml_node parent, std::string_view name);
pugi::xml_node child_named(pugi::xml_node parent, std::string_view name);
std::string_view attribute_named(pugi::xml_node node, std::string_view name);

}  // namespace infinity
