import { unpack, unpackList, unpackPoint } from "./unpack.js";

/** @typedef {{left: number, top: number, right: number, bottom: number}} Area */

/**
 * A level as triangles.
 * @typedef {object} Level
 * @property {Float32Array} corners nine numbers for each triangle
 * @property {Float32Array} bases for each triangle, the underside of its box; NaN if it is part of a mesh
 * @property {Area} area
 * @property {number} lowest
 * @property {number} highest
 * @property {number} grid
 */

/** The corners of each face, numbered by which half axes they add. */
const boxFaces = [
  [0, 1, 3, 2],
  [4, 5, 7, 6],
  [0, 1, 5, 4],
  [2, 3, 7, 6],
  [0, 2, 6, 4],
  [1, 3, 7, 5],
];

/** @param {() => number} next */
function unpackBox(next) {
  const center = unpackPoint(next);
  const axes = [unpackPoint(next), unpackPoint(next), unpackPoint(next)];
  return Array.from({ length: 8 }, (_, corner) =>
    center.map((value, i) =>
      axes.reduce((sum, axis, k) => sum + ((corner >> k) & 1 ? 1 : -1) * axis[i], value),
    ),
  );
}

/**
 * @param {Iterable<readonly number[]>} points
 * @returns {Area}
 */
export function areaAround(points) {
  const area = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    area.left = Math.min(area.left, x);
    area.right = Math.max(area.right, x);
    area.top = Math.min(area.top, y);
    area.bottom = Math.max(area.bottom, y);
  }
  return area.left <= area.right ? area : { left: 0, top: 0, right: 0, bottom: 0 };
}

/**
 * @param {PackedLevel} packed
 * @returns {Level}
 */
export function unpackLevel(packed) {
  /** @type {number[][]} */
  const points = [];
  /** @type {number[]} */
  const bases = [];
  const boxes = unpack(packed.boxes);
  for (const box of unpackList(boxes, () => unpackBox(boxes))) {
    const base = Math.min(...box.map((corner) => corner[2]));
    for (const [a, b, c, d] of boxFaces) {
      points.push(box[a], box[b], box[c], box[a], box[c], box[d]);
      bases.push(base, base);
    }
  }
  const mesh = unpack(packed.mesh);
  /** @type {Point} */
  let last = [0, 0, 0];
  for (let corner = 3 * mesh(); corner > 0; corner--) {
    last = unpackPoint(mesh, last);
    points.push(last.map((value) => value * packed.grid));
    if (corner % 3 === 0) bases.push(NaN);
  }
  return {
    corners: new Float32Array(points.flat()),
    bases: new Float32Array(bases),
    area: areaAround(points),
    lowest: points.reduce((z, point) => Math.min(z, point[2]), points[0]?.[2] ?? 0),
    highest: points.reduce((z, point) => Math.max(z, point[2]), points[0]?.[2] ?? 0),
    grid: packed.grid,
  };
}
