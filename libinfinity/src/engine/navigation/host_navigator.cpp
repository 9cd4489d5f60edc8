#include "engine/navigation/host_navigator.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace infinity {
namespace {

class HostNavigator final : public Navigator {
 public:
  HostNavigator(const Model& model, decltype(HostWorld::route) route)
      : model_(model), route_(std::move(route)) {}

  std::size_t route(const RouteQuery& query, std::span<Vec3> bends) override {
    const double radius = model_.types[query.walker].stats.radius;
    std::array<Vec3, 16> corners{};
    const std::size_t written = std::min(route_(query.from, query.to, radius, corners), corners.size());
    const auto is_usable = [](Vec3 corner) { return length(corner) <= largest_amount; };
    auto end = std::find_if_not(corners.begin(), corners.begin() + written, is_usable);
    // The goal is no bend, but the end of a way that stops short of it is.
    if (end != corners.begin() && length(xy(*(end - 1) - query.to)) <= radius) --end;
    const std::size_t count = std::min<std::size_t>(end - corners.begin(), bends.size());
    std::copy_n(corners.begin(), count, bends.begin());
    return count;
  }

  bool reaches(const RouteQuery& query, double reach) override {
    const Stats& stats = model_.types[query.walker].stats;
    std::array<Vec3, 16> corners{};
    const std::size_t written = route_(query.from, query.to, stats.radius, corners);
    // A way that fills the buffer does not say where it ends.
    if (written >= corners.size()) return true;
    const Vec3 short_by = query.to - (written == 0 ? query.from : corners[written - 1]);
    return length(xy(short_by)) <= reach + stats.radius &&
           std::abs(short_by.z) <= reach + 2 * stats.half_height;
  }

 private:
  const Model& model_;
  decltype(HostWorld::route) route_;
};

}  // namespace

std::unique_ptr<Navigator> make_host_navigator(const Model& model, decltype(HostWorld::route) route) {
  if (!route) return nullptr;
  return std::make_unique<HostNavigator>(model, std::move(route));
}

}  // namespace infinity
