#include "support/json.hpp"

#include <nlohmann/json.hpp>

namespace infinity::test {

using Pointer = std::shared_ptr<const nlohmann::json>;

Json::Json(const std::string& text) : value_(std::make_shared<nlohmann::json>(nlohmann::json::parse(text))) {}

Json Json::operator[](const std::string& key) const {
  return Json(Pointer(value_, &value_->at(key)));
}

Json Json::operator[](std::size_t index) const {
  return Json(Pointer(value_, &value_->at(index)));
}

bool Json::has(const std::string& key) const {
  return value_->contains(key);
}

std::vector<Json> Json::items() const {
  std::vector<Json> items;
  items.reserve(value_->size());
  for (const nlohmann::json& item : *value_) items.push_back(Json(Pointer(value_, &item)));
  return items;
}

bool Json::is_null() const {
  return value_->is_null();
}

bool Json::flag() const {
  return value_->get<bool>();
}

double Json::number() const {
  return value_->get<double>();
}

std::string Json::text() const {
  return value_->get<std::string>();
}

std::string Json::dump() const {
  return value_->dump();
}

}  // namespace infinity::test
