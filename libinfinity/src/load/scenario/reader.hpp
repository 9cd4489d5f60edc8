#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/vector.hpp"
#include "engine/model/parameter.hpp"
#include "load/scenario/declared.hpp"
#include "load/scenario/vocabulary.hpp"
#include "load/text/quantity.hpp"
#include "load/yaml/node.hpp"

namespace infinity {

/// A point whose height may be left for the ground to decide.
struct Spot {
  Vec2 ground;
  std::optional<double> z;
};

/// Turns nodes into values. Each method reports what is wrong and then gives nothing, as it does silently for
/// an absent node, so a caller carries on with a default and all errors are found in one pass.
class Reader {
 public:
  explicit Reader(Diagnostics& diagnostics, const Registry* registry = nullptr,
                  const keys::Format& format = keys::current_format())
      : diagnostics_(diagnostics), vocabulary_(std::make_shared<const Vocabulary>(registry, format)) {}

  /// One that knows what `other` does, for a trial whose errors are kept apart.
  Reader(Diagnostics& diagnostics, const Reader& other)
      : diagnostics_(diagnostics), vocabulary_(other.vocabulary_), declared_(other.declared_) {}

  const Vocabulary& vocabulary() const { return *vocabulary_; }
  const keys::Format& format() const { return vocabulary_->format; }

  /// Empty until the cast is read.
  const Declared& declared() const { return *declared_; }
  void declare(Declared declared) { declared_ = std::make_shared<const Declared>(std::move(declared)); }

  Diagnostics& diagnostics() { return diagnostics_; }
  void error(const Node& node, std::string message) { diagnostics_.error(node.at, std::move(message)); }
  void warning(const Node& node, std::string message) { diagnostics_.warning(node.at, std::move(message)); }

  /// `'key' must be wanted, not 'this'`
  void mismatch(const Node& node, std::string_view key, std::string_view wanted);

  /// Whether `node` is a map. Each key that is not `known` is an error: `unknown <noun> 'x'`.
  bool map(const Node* node, std::string_view key, const Names& known, std::string_view noun = "key");

  /// The value of a key that a map must have. It is not missed if an unknown key is a misspelling of it.
  const Node* required(const Node& map, std::string_view key, std::string_view owner);

  /// The entries of a map whose keys the user chooses, without the removed ones.
  std::vector<const Entry*> named(const Node* node, std::string_view key);

  std::vector<const Node*> list(const Node* node, std::string_view key);

  std::optional<std::string> name(const Node* node, std::string_view key);

  /// The file that a path means, which is relative to the file it is written in.
  std::optional<std::filesystem::path> path(const Node* node, std::string_view key);

  /// The index in `known` of the name that `node` gives.
  std::optional<std::size_t> choice(const Node* node, std::string_view noun, const Names& known);

  std::optional<bool> flag(const Node* node, std::string_view key);
  std::optional<std::uint64_t> seed(const Node* node, std::string_view key);
  std::optional<double> number(const Node* node, const Parameter& parameter);

  /// Whether `value`, which `node` gave, is in the parameter's range and whole if it must be.
  bool in_range(double value, const Node& node, const Parameter& parameter);

  std::optional<Spot> spot(const Node* node, const keys::Key& key);
  /// With z = 0 if the key takes only two numbers.
  std::optional<Vec3> point(const Node* node, const keys::Key& key);

 private:
  bool check_name(std::string_view name, const Location& at);

  Diagnostics& diagnostics_;
  std::shared_ptr<const Vocabulary> vocabulary_;
  std::shared_ptr<const Declared> declared_ = std::make_shared<const Declared>();
};

/// Of two nodes that conflict, the one to report: `first`, unless it is absent or built in.
const Node& blamed(const Node* first, const Node* second, const Node& owner);

}  // namespace infinity
