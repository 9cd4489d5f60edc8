#include "rays.hpp"

#include <random>

#include <fmt/format.h>

#include "engine/collision/collision.hpp"
#include "engine/collision/level.hpp"
#include "engine/core/trigonometry.hpp"

namespace infinity::bench {

std::vector<Ray> sight_lines(const Level& level, double length) {
  constexpr std::size_t count = 1 << 16;
  const auto collision = make_collision(level, CollisionBackend::Native);
  std::mt19937 random(2);
  const auto share = [&] { return static_cast<double>(random()) * 0x1p-32; };
  const Vec3 size = level.bounds().high - level.bounds().low;
  std::vector<Ray> rays;
  while (rays.size() < count) {
    const Vec3 above = level.bounds().low + Vec3{size.x * share(), size.y * share(), size.z * share()};
    const auto ground = collision->trace(above, above - Vec3{0, 0, 500});
    if (!ground || ground->distance < 150) continue;
    const Vec3 eye = above + Vec3{0, 0, 150 - ground->distance};
    const Vec2 pitch = direction_of(12 * share() - 6) * length;
    rays.push_back({eye, eye + with_z(direction_of(360 * share()) * pitch.x, pitch.y)});
  }
  return rays;
}

bool register_traces(const char* by, void (*trace)(benchmark::State&, const Level&, double length)) {
  const auto in_arena = [trace](benchmark::State& state, Arena arena, double length) {
    if (const auto model = load_fight(arena, state)) trace(state, *model->level, length);
  };
  for (const auto& [name, arena] :
       {std::pair{"30_boxes", Arena::Boxes30}, std::pair{"3000_boxes", Arena::Boxes3000},
        std::pair{"dungeon", Arena::Dungeon}}) {
    for (const int metres : {2, 30}) {
      const std::string title = fmt::format("trace/{}/{}m/{}", name, metres, by);
      benchmark::RegisterBenchmark(title.c_str(), in_arena, arena, metres * 100.0);
    }
  }
  return true;
}

}  // namespace infinity::bench
