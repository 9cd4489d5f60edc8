// The same traces in Embree, one ray at a time, with each box as twelve triangles.

#include <numeric>

#include <embree3/rtcore.h>

#include "engine/collision/level.hpp"
#include "engine/collision/oriented_box.hpp"
#include "rays.hpp"

namespace infinity::bench {
namespace {

std::vector<Triangle> surfaces_of(const Level& level) {
  std::vector<Triangle> triangles(level.triangles().begin(), level.triangles().end());
  for (const Box& plain : level.boxes()) {
    const OrientedBox box = oriented(plain);
    const std::array<Vec3, 3> edges{box.axes[0] * box.half.x, box.axes[1] * box.half.y,
                                    box.axes[2] * box.half.z};
    for (std::size_t axis = 0; axis < edges.size(); ++axis) {
      const Vec3 u = edges[(axis + 1) % 3];
      const Vec3 v = edges[(axis + 2) % 3];
      for (const Vec3 middle : {box.center - edges[axis], box.center + edges[axis]}) {
        triangles.push_back({middle - u - v, middle + u - v, middle + u + v});
        triangles.push_back({middle - u - v, middle + u + v, middle - u + v});
      }
    }
  }
  return triangles;
}

RTCScene scene_of(RTCDevice device, const std::vector<Triangle>& triangles) {
  RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
  auto* coordinate = static_cast<float*>(rtcSetNewGeometryBuffer(
      mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, 3 * sizeof(float), 3 * triangles.size()));
  auto* indices = static_cast<unsigned*>(rtcSetNewGeometryBuffer(
      mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 3 * sizeof(unsigned), triangles.size()));
  std::iota(indices, indices + 3 * triangles.size(), 0U);
  for (const Triangle& triangle : triangles) {
    for (const Vec3 corner : {triangle.a, triangle.b, triangle.c}) {
      for (const double value : {corner.x, corner.y, corner.z}) *coordinate++ = static_cast<float>(value);
    }
  }
  rtcCommitGeometry(mesh);
  RTCScene scene = rtcNewScene(device);
  rtcSetSceneBuildQuality(scene, RTC_BUILD_QUALITY_HIGH);
  rtcAttachGeometry(scene, mesh);
  rtcReleaseGeometry(mesh);
  rtcCommitScene(scene);
  return scene;
}

void trace_in_embree(benchmark::State& state, const Level& level, double length) {
  RTCDevice device = rtcNewDevice("threads=1");
  RTCScene scene = scene_of(device, surfaces_of(level));
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  time_casts(state, sight_lines(level, length), [&](const Ray& ray) {
    const Vec3 delta = ray.to - ray.from;
    RTCRayHit query{.ray = {.org_x = static_cast<float>(ray.from.x),
                            .org_y = static_cast<float>(ray.from.y),
                            .org_z = static_cast<float>(ray.from.z),
                            .dir_x = static_cast<float>(delta.x),
                            .dir_y = static_cast<float>(delta.y),
                            .dir_z = static_cast<float>(delta.z),
                            .tfar = 1,
                            .mask = ~0U},
                    .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
    rtcIntersect1(scene, &context, &query);
    return query.hit.geomID == RTC_INVALID_GEOMETRY_ID ? 0 : query.ray.tfar * length;
  });
  rtcReleaseScene(scene);
  rtcReleaseDevice(device);
}

[[maybe_unused]] const bool embree_registered = register_traces("embree", trace_in_embree);

}  // namespace
}  // namespace infinity::bench
