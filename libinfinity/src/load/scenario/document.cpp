#include "load/scenario/document.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include <fmt/format.h>

#include "load/scenario/embedded.hpp"
#include "load/scenario/merge.hpp"
#include "load/text/file.hpp"
#include "load/text/limits.hpp"
#include "load/text/system.hpp"
#include "load/text/text.hpp"
#include "load/yaml/writer.hpp"
#include "load/yaml/yaml_parser.hpp"

namespace infinity {
namespace {

namespace fs = std::filesystem;

/// One name for a file, however it is reached.
fs::path identity_of(const fs::path& path) {
  std::error_code error;
  fs::path canonical = fs::weakly_canonical(path, error);
  return error ? path : canonical;
}

struct Included {
  NodePtr tree;
  std::size_t levels = 0;  ///< of `include` below it
};

/// Reads each file once, however often it is included.
class IncludeReader {
 public:
  explicit IncludeReader(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  NodePtr parse(std::string bytes, const Source* source) {
    if (bytes.size() > max_file_bytes) diagnostics_.stop({source}, too_large_message(max_file_bytes));
    refuse_stored_file(bytes, "a scenario", source, diagnostics_);
    const std::string text = decode_text(std::move(bytes));
    check_text(text, source, diagnostics_);
    NodePtr tree = parse_yaml(text, {source}, node_count_, diagnostics_);
    if (tree->kind == NodeKind::Null) return make_map({}, {source});
    if (tree->kind != NodeKind::Map) {
      diagnostics_.stop(tree->at, "a scenario is a map with keys such as 'teams', not " + describe(*tree));
    }
    check_format(find(tree.get(), "format"));
    return tree;
  }

  Included read(std::string bytes, const Source* source) {
    const NodePtr own = parse(std::move(bytes), source);
    const Node* include = find(own.get(), "include");
    if (include == nullptr) return {own};
    open_.emplace_back(identity_of(source->name), source->name);
    Included result;
    for (const Node* name : one_or_many(include)) {
      const Included& file = read_included(*name);
      result.tree = merge(result.tree, file.tree, Section::Scenario);
      result.levels = std::max(result.levels, file.levels + 1);
    }
    open_.pop_back();
    result.tree = merge(result.tree, without_entry(*own, "include"), Section::Scenario);
    return result;
  }

 private:
  /// Checked in each file and before all else, since a later format may mean other things by the same keys.
  void check_format(const Node* format) {
    if (format == nullptr || format->text == "1") return;
    diagnostics_.stop(format->at, fmt::format("this release reads 'format' 1, not {}", describe(*format)));
  }

  void check_no_cycle(const fs::path& identity, const Node& name) {
    auto link =
        std::find_if(open_.begin(), open_.end(), [&](const auto& file) { return file.first == identity; });
    if (link == open_.end()) return;
    const std::string& first = link->second;
    std::string chain;
    for (; link != open_.end(); ++link) chain += link->second + " -> ";
    diagnostics_.stop(name.at, "'include' goes round in a cycle: " + chain + first);
  }

  const Included& read_included(const Node& name) {
    if (name.kind != NodeKind::Scalar || name.text.empty()) {
      diagnostics_.stop(name.at, "'include' takes the paths of files, not " + describe(name));
    }
    const fs::path path = path_from(name.text, name.at);
    const fs::path identity = identity_of(path);
    check_no_cycle(identity, name);
    const auto known = files_.find(identity);
    if (open_.size() + (known == files_.end() ? 0 : known->second.levels) > max_include_levels) {
      diagnostics_.stop(name.at, fmt::format("over the limit of {} levels of 'include'", max_include_levels));
    }
    if (known != files_.end()) {
      count_nodes(size_of(*known->second.tree), node_count_, name.at, diagnostics_);
      return known->second;
    }
    std::optional<std::string> bytes = read_bytes(path, max_file_bytes, name.at, diagnostics_);
    if (!bytes) throw LoadStopped{};
    Included file = read(std::move(*bytes), diagnostics_.add_source({path_text(path), path.parent_path()}));
    return files_[identity] = std::move(file);
  }

  Diagnostics& diagnostics_;
  std::size_t node_count_ = 0;
  std::map<fs::path, Included> files_;
  std::vector<std::pair<fs::path, std::string>> open_;  ///< identity and name, outermost first
};

/// Parsed once, because a sweep loads hundreds of scenarios.
struct Builtins {
  Diagnostics diagnostics;  ///< owns the sources that the nodes point to
  NodePtr tree;
  NodePtr release_1;

  Builtins() {
    try {
      for (const EmbeddedFile& file : builtin_files()) {
        const Source* source = diagnostics.add_source({builtin_source_name(file.name), {}, true});
        NodePtr& into = file.name == "release_1.yaml" ? release_1 : tree;
        into =
            merge(into, read_document(std::string{file.text}, source, false, diagnostics), Section::Scenario);
      }
    } catch (const LoadStopped&) {
      tree = nullptr;
    }
    if (diagnostics.error_count() > 0) throw std::logic_error(to_string(diagnostics.sorted().front()));
    if (write_flow(*tree) == write_flow(*release_1)) release_1 = tree;
  }
};

const Builtins& parsed_builtins() {
  static const Builtins builtins;
  return builtins;
}

}  // namespace

NodePtr read_document(std::string bytes, const Source* source, bool may_include, Diagnostics& diagnostics) {
  IncludeReader reader{diagnostics};
  return may_include ? reader.read(std::move(bytes), source).tree : reader.parse(std::move(bytes), source);
}

const NodePtr& builtin_document() {
  return parsed_builtins().tree;
}

const NodePtr& release_1_builtins() {
  return parsed_builtins().release_1;
}

std::string builtin_source_name(std::string_view file) {
  return fmt::format("<built-in {}>", file);
}

NodePtr without_later_builtins(NodePtr builtins, const Node& named_in) {
  for (const std::string_view section : {"characters", "brains"}) {
    for (const std::string_view name : keys_of(find(&named_in, section))) {
      const Node* all = find(builtins.get(), section);
      if (find(all, name) != nullptr && find(find(release_1_builtins().get(), section), name) == nullptr)
        builtins = with_entry(builtins.get(), section, without_entry(*all, name));
    }
  }
  return builtins;
}

NodePtr over_builtins(const NodePtr& document, NodePtr builtins) {
  const Node* wanted = find(document.get(), "builtins");
  if (wanted != nullptr && lower_case(wanted->text) == "false") return document;
  // A `characters:` whose entries are all commented out is null, and does not mean that the built-ins should
  // go.
  Node own = *document;
  std::erase_if(own.entries, [](const Entry& entry) {
    return entry.value->kind == NodeKind::Null && (entry.name == "characters" || entry.name == "brains");
  });
  return merge(without_later_builtins(std::move(builtins), *document), share(std::move(own)),
               Section::Scenario);
}

}  // namespace infinity
