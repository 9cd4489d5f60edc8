#include "load/scenario/map_reader.hpp"

#include <stdexcept>

#include <fmt/format.h>

namespace infinity {

MapReader::MapReader(const Node* node, std::string_view key, const keys::Shape& shape, Reader& reader,
                     std::string_view noun)
    : node_(node),
      shape_(shape),
      reader_(reader),
      is_short_(node != nullptr && shape.is_shortened(*node)),
      is_map_(is_short_ || reader.map(node, key, names_of(shape.keys), noun)) {
  if (!is_map_ || is_short_) return;
  for (const keys::Key& each : shape.keys) {
    if (each.is_required) reader.required(*node, each.name, shape.name);
    if (each.objection == nullptr || find(node, each.name) == nullptr) continue;
    if (const std::string_view why = each.objection(*node); !why.empty())
      reader.error(*find(node, each.name), fmt::format("'{}' {}", each.name, why));
  }
}

const Node* MapReader::operator[](std::string_view key) const {
  return is_short_ && key == shape_.keys.front().name ? node_ : find(node_, key);
}

std::vector<const Node*> MapReader::list(std::string_view key) const {
  return described(key).many == keys::Many::OneOrList ? one_or_many((*this)[key])
                                                      : reader_.list((*this)[key], key);
}

const keys::Key& MapReader::described(std::string_view key) const {
  const keys::Key* found = shape_.find(key);
  if (found == nullptr)
    throw std::logic_error(fmt::format("the format has no key '{}' in {}", key, shape_.name));
  const Node* value = (*this)[key];
  return found->if_scalar && value != nullptr && value->kind == NodeKind::Scalar ? *found->if_scalar : *found;
}

}  // namespace infinity
