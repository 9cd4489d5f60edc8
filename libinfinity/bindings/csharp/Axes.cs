using System;

using Infinity.Native;

namespace Infinity {

/// <summary>A vector on the ground plane.</summary>
public struct Vec2 {
  public double X, Y;

  public Vec2(double x, double y) {
    X = x;
    Y = y;
  }

  public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
}

/// <summary>Centimetres, with X forward, Y right and Z up, unless it comes from UnityAxes.</summary>
public struct Vec3 {
  public double X, Y, Z;

  public Vec3(double x, double y, double z) {
    X = x;
    Y = y;
    Z = z;
  }

  public Vec3(Vec2 ground) : this(ground.X, ground.Y, 0) {}

  public Vec2 Ground => new Vec2(X, Y);

  public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");

#if UNITY_5_3_OR_NEWER
  // These change the type alone. UnityAxes changes the axes.
  public static implicit operator Vec3(UnityEngine.Vector3 v) => new Vec3(v.x, v.y, v.z);
  public static implicit operator UnityEngine.Vector3(Vec3 v) =>
      new UnityEngine.Vector3((float)v.X, (float)v.Y, (float)v.Z);
#endif
}

/// <summary>Converts to and from Unity's axes and metres.</summary>
public static class UnityAxes {
  const int Unity = 1;  // INF_AXES_UNITY

  /// <summary>For positions, velocities and displacements.</summary>
  public static Vec3 PointToUnity(Vec3 point) => Api.inf_point_to_host(Unity, point);
  public static Vec3 PointFromUnity(Vec3 point) => Api.inf_point_from_host(Unity, point);

  /// <summary>Keeps the length: for normals, aims and move input.</summary>
  public static Vec3 DirectionToUnity(Vec3 direction) => Api.inf_direction_to_host(Unity, direction);
  public static Vec3 DirectionFromUnity(Vec3 direction) => Api.inf_direction_from_host(Unity, direction);

  /// <summary>Gives eulerAngles.y of a model that faces +Z.</summary>
  public static double YawToUnity(double yaw) => Api.inf_yaw_to_host(Unity, yaw);
  public static double YawFromUnity(double yaw) => Api.inf_yaw_from_host(Unity, yaw);
}

}
