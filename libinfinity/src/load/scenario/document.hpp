#pragma once

#include <string>
#include <string_view>

#include "load/yaml/node.hpp"

namespace infinity {

/// The tree of a scenario file, merged over the files that it includes. A file that cannot be read or parsed
/// stops the load, since every name that it defines would be reported as unknown.
NodePtr read_document(std::string bytes, const Source* source, bool may_include, Diagnostics& diagnostics);

/// `document` merged over `builtins`, unless it says `builtins: false`. Its own character or brain replaces a
/// namesake that was built in after release 1.
NodePtr over_builtins(const NodePtr& document, NodePtr builtins);

/// `builtins` without the characters and brains that came after release 1 and that `named_in` defines.
NodePtr without_later_builtins(NodePtr builtins, const Node& named_in);

/// The built-in characters and brains, as one scenario without teams.
const NodePtr& builtin_document();

/// The same as release 1 had them; the very same node while they have not changed.
const NodePtr& release_1_builtins();

/// What messages call a built-in file.
std::string builtin_source_name(std::string_view file);

}  // namespace infinity
