/** @import { Level } from "../data/level.js" */
/** @import { Surface } from "../map/level_map.js" */
import { areaAround } from "../data/level.js";
import { unpack, unpackList, unpackPoint } from "../data/unpack.js";
import { toScreen } from "../map/camera.js";
import { levelMap } from "../map/level_map.js";
import { isOffFloor } from "../map/relief.js";
import { dropdown, html } from "../ui/dom.js";
import { themedChannels } from "../ui/palette.js";

/** @typedef {{team: number, x: number, y: number, z: number, count: number}} HeatCell */

/**
 * @param {PackedHeat} packed
 * @returns {HeatCell[]}
 */
function unpackCells({ cell, storey, counts }) {
  const next = unpack(counts);
  /** @type {Point} */
  let last = [0, 0, 0];
  return unpackList(next, () => {
    const team = next();
    last = unpackPoint(next, last);
    return { team, x: (last[0] + 0.5) * cell, y: (last[1] + 0.5) * cell, z: last[2] * storey, count: next() };
  });
}

/**
 * The height below which half of the count lies.
 * @param {HeatCell[]} cells
 */
function busiestFloor(cells) {
  let rest = cells.reduce((sum, { count }) => sum + count, 0) / 2;
  return [...cells].sort((a, b) => a.z - b.z).find(({ count }) => (rest -= count) <= 0)?.z ?? 0;
}

/**
 * Sums the cells on the floor shown and colours them by the square root of their share of the busiest.
 * @param {Surface} surface
 * @param {HeatCell[]} cells
 * @param {number} size of a cell
 */
function paintHeat({ context, camera, relief }, cells, size) {
  /** @type {Map<string, HeatCell>} */
  const columns = new Map();
  for (const cell of cells.filter((it) => !isOffFloor(relief, it))) {
    const key = `${cell.x},${cell.y}`;
    columns.set(key, { ...cell, count: cell.count + (columns.get(key)?.count ?? 0) });
  }
  // The very busiest are spawn points, which would wash out all the rest.
  const counts = [...columns.values()].map(({ count }) => count).sort((a, b) => a - b);
  const full = Math.max(counts[Math.floor(0.99 * counts.length)], 4);
  const stops = ["heat-low", "heat", "heat-high"].map(themedChannels);
  for (const { x, y, count } of columns.values()) {
    const heat = Math.sqrt(Math.min(count / full, 1));
    const [from, to] = heat < 0.5 ? stops : stops.slice(1);
    const share = heat < 0.5 ? 2 * heat : 2 * heat - 1;
    const colour = from.map((value, i) => value + (to[i] - value) * share);
    context.fillStyle = `rgb(${colour.join(" ")} / ${Math.min(0.15 + 1.4 * heat, 0.92)})`;
    const [left, top] = toScreen(camera, x - size / 2, y - size / 2).map(Math.round);
    const [right, bottom] = toScreen(camera, x + size / 2, y + size / 2).map(Math.round);
    context.fillRect(left, top, right - left, bottom - top);
  }
}

/**
 * Two maps: where combatants stood, and where they died.
 * @param {HeatSection} section
 * @param {Level} level
 */
export function heatMaps(section, level) {
  const [positions, deaths] = [section.positions, section.deaths].map(unpackCells);
  const action = areaAround(positions.map(({ x, y }) => [x, y]));
  const floor = busiestFloor(positions);
  let team = -1;
  const maps = [positions, deaths].map((cells, i) =>
    levelMap(level, {
      action,
      floor: () => floor,
      overlay: (surface) =>
        paintHeat(
          surface,
          cells.filter((it) => team < 0 || it.team === team),
          [section.positions, section.deaths][i].cell,
        ),
      clicked: () => undefined,
      ownsWheel: false,
    }),
  );
  const choice = dropdown("Team shown", ["Everyone", ...section.teams], (index) => {
    team = index - 1;
    for (const map of maps) map.draw();
  });
  const figures = ["Positions", "Deaths"].map((name, i) =>
    html("figure", {}, html("figcaption", {}, name), maps[i].element),
  );
  const key = html("span", { class: "heat-key" }, "rarely", html("i"), "often");
  return html(
    "div",
    {},
    html("div", { class: "legend" }, choice, key),
    html("div", { class: "pair" }, ...figures),
  );
}
