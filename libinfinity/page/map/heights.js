// The level as an architect's plan: cut a little above one floor, and seen from there.

/** @import { Level } from "../data/level.js" */
/** @import { Camera } from "./camera.js" */
import { toScreen } from "./camera.js";

/** How far above the floor the level is cut, in cm: over a head and under a ceiling. */
export const headroom = 190;

/**
 * Calls `span` for each row of pixels whose centres a triangle covers.
 * @param {[number, number][]} corners
 * @param {Camera} camera
 * @param {(row: number, first: number, end: number) => void} span
 */
function scanTriangle(corners, camera, span) {
  const [a, b, c] = [...corners].sort((p, q) => p[1] - q[1]);
  /** @type {(p: number[], q: number[], y: number) => number} */
  const across = (p, q, y) => p[0] + ((q[0] - p[0]) * (y - p[1])) / (q[1] - p[1]);
  const end = Math.min(camera.height, Math.ceil(c[1] - 0.5));
  for (let row = Math.max(0, Math.ceil(a[1] - 0.5)); row < end; row++) {
    const y = row + 0.5;
    const long = across(a, c, y);
    const short = y < b[1] ? across(a, b, y) : across(b, c, y);
    const first = Math.max(0, Math.ceil(Math.min(long, short) - 0.5));
    span(row, first, Math.min(camera.width, Math.ceil(Math.max(long, short) - 0.5)));
  }
}

/**
 * The height shown at each pixel: the highest surface under the cut, or where there is none the lowest above
 * it. So a roof never hides its floor, and higher ground is still drawn. A box that begins under the cut is
 * solid and shows its top. Where there is nothing, the height is infinite.
 * @param {Level} level
 * @param {Camera} camera
 * @param {number} cut
 */
export function heightField({ corners, bases }, camera, cut) {
  const under = new Float32Array(camera.width * camera.height).fill(-Infinity);
  const over = new Float32Array(under.length).fill(Infinity);
  for (let i = 0; i < bases.length; i++) {
    const [a, b, c] = [0, 3, 6].map((k) => toScreen(camera, corners[9 * i + k], corners[9 * i + k + 1]));
    const area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    if (area === 0) continue;
    const za = corners[9 * i + 2];
    const [zb, zc] = [corners[9 * i + 5] - za, corners[9 * i + 8] - za];
    const perColumn = (zb * (c[1] - a[1]) - zc * (b[1] - a[1])) / area;
    const perRow = (zc * (b[0] - a[0]) - zb * (c[0] - a[0])) / area;
    const limit = bases[i] < cut ? Infinity : cut;
    scanTriangle([a, b, c], camera, (row, first, end) => {
      let z = za + perColumn * (first + 0.5 - a[0]) + perRow * (row + 0.5 - a[1]);
      const stop = row * camera.width + end;
      for (let pixel = row * camera.width + first; pixel < stop; pixel++, z += perColumn) {
        if (z < limit) {
          if (z > under[pixel]) under[pixel] = z;
        } else if (z < over[pixel]) over[pixel] = z;
      }
    });
  }
  for (let pixel = 0; pixel < under.length; pixel++)
    if (under[pixel] === -Infinity) under[pixel] = over[pixel];
  return under;
}

/**
 * Whether a triangle slopes by more than 45 degrees.
 * @param {Float32Array} corners
 * @param {number} at
 */
function isSteep(corners, at) {
  const [ax, ay, az, bx, by, bz] = [3, 4, 5, 6, 7, 8].map((k) => corners[at + k] - corners[at + (k % 3)]);
  return Math.hypot(ay * bz - az * by, az * bx - ax * bz) > Math.abs(ax * by - ay * bx);
}

/**
 * Where the cut passes through walls.
 * @param {Level} level
 * @param {Camera} camera
 * @param {number} cut
 */
export function wallLines({ corners }, camera, cut) {
  const lines = new Path2D();
  for (let i = 0; i < corners.length; i += 9) {
    if (!isSteep(corners, i)) continue;
    let begun = false;
    for (let k = 0; k < 3; k++) {
      const p = i + 3 * k;
      const q = i + 3 * ((k + 1) % 3);
      if (corners[p + 2] < cut === corners[q + 2] < cut) continue;
      const share = (cut - corners[p + 2]) / (corners[q + 2] - corners[p + 2]);
      const x = corners[p] + (corners[q] - corners[p]) * share;
      const y = corners[p + 1] + (corners[q + 1] - corners[p + 1]) * share;
      lines[begun ? "lineTo" : "moveTo"](...toScreen(camera, x, y));
      begun = true;
    }
  }
  return lines;
}
