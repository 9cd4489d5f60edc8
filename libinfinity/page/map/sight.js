/** @import { Level } from "../data/level.js" */

/**
 * The share of the way between two points at which the level first blocks it, or 1 (Möller and Trumbore).
 * @param {Level} level
 * @param {Point} from
 * @param {Point} to
 */
export function clearShare({ corners: c }, from, to) {
  const [dx, dy, dz] = to.map((value, i) => value - from[i]);
  const [left, right] = [Math.min(from[0], to[0]), Math.max(from[0], to[0])];
  let nearest = 1;
  for (let i = 0; i < c.length; i += 9) {
    if (Math.max(c[i], c[i + 3], c[i + 6]) < left || Math.min(c[i], c[i + 3], c[i + 6]) > right) continue;
    const [ax, ay, az] = [c[i + 3] - c[i], c[i + 4] - c[i + 1], c[i + 5] - c[i + 2]];
    const [bx, by, bz] = [c[i + 6] - c[i], c[i + 7] - c[i + 1], c[i + 8] - c[i + 2]];
    const [px, py, pz] = [dy * bz - dz * by, dz * bx - dx * bz, dx * by - dy * bx];
    const [sx, sy, sz] = [from[0] - c[i], from[1] - c[i + 1], from[2] - c[i + 2]];
    const volume = ax * px + ay * py + az * pz;
    const u = (sx * px + sy * py + sz * pz) / volume;
    if (!(u >= 0 && u <= 1)) continue;
    const [qx, qy, qz] = [sy * az - sz * ay, sz * ax - sx * az, sx * ay - sy * ax];
    const v = (dx * qx + dy * qy + dz * qz) / volume;
    const share = (bx * qx + by * qy + bz * qz) / volume;
    if (v >= 0 && u + v <= 1 && share >= 0 && share < nearest) nearest = share;
  }
  return nearest;
}
