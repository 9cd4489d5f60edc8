#include "engine/collision/face_planes.hpp"

namespace infinity {

FacePlanes planes_of(const Face& face) {
  const auto outward = [&](Vec3 edge) { return unit_or(cross(edge, face.normal), Vec3{}); };
  const std::array normals{face.normal, outward(face.b - face.a), outward(face.c - face.b),
                           outward(face.a - face.c)};
  FacePlanes planes{};
  for (std::size_t lane = 0; lane < normals.size(); ++lane) {
    const Vec3 normal = normals[lane];
    planes.x[lane] = static_cast<float>(normal.x);
    planes.y[lane] = static_cast<float>(normal.y);
    planes.z[lane] = static_cast<float>(normal.z);
    planes.offset[lane] =
        static_cast<float>(-std::max({dot(normal, face.a), dot(normal, face.b), dot(normal, face.c)}));
  }
  return planes;
}

}  // namespace infinity
