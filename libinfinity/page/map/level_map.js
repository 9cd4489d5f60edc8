/** @import { Area, Level } from "../data/level.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Relief } from "./relief.js" */
/** @import { Subject } from "./rig.js" */
import { button, freshContext, html, icon, setText, whenRestyled } from "../ui/dom.js";
import { brief, roundStep } from "../ui/format.js";
import { themed } from "../ui/palette.js";
import { areaToShow, steerCamera } from "./camera.js";
import { drawRelief, paintRelief, reliefCovers, reliefRange } from "./relief.js";
import { CameraRig } from "./rig.js";

/**
 * What an overlay draws on. `covered` are the pixels under the map's buttons.
 * @typedef {{context: CanvasRenderingContext2D, camera: Camera, relief: Relief, level: Level, floor: number,
 *   covered: Area[]}} Surface
 */

/**
 * @typedef {object} MapOptions
 * @property {Area} action where things happen
 * @property {() => number} floor the height to show, unless the user has chosen one
 * @property {() => Subject | undefined} [subject] what the camera can follow
 * @property {(surface: Surface) => void} overlay
 * @property {(x: number, y: number) => void} clicked
 * @property {boolean} ownsWheel
 */

const mapIcons = {
  zoomIn: "M7 3h2v4h4v2H9v4H7V9H3V7h4Z",
  zoomOut: "M3 7h10v2H3Z",
  fit: "M2 2h5v2H4v3H2ZM14 2v5h-2V4H9V2ZM2 14V9h2v3h3v2ZM14 14H9v-2h3V9h2Z",
  follow: "M7 0h2v4H7ZM7 12h2v4H7ZM0 7h4v2H0ZM12 7h4v2h-4ZM8 5.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5Z",
};
const floorStep = 50;
/** While the view keeps changing, the level is painted again no more often than this, in ms. */
const repaintPause = 200;

/**
 * The scale, the key to heights, and the choice of floor.
 * @param {Level} level
 * @param {() => void} changed
 */
function mapKey(level, changed) {
  const [min, max] = [level.lowest, level.highest].map((z) => Math.round(z / floorStep) * floorStep);
  const slider = html("input", { type: "range", min, max, step: floorStep, "aria-label": "Floor shown" });
  const follows = html("input", { type: "checkbox", checked: "" });
  const height = html("output");
  const ruler = html("span", { class: "ruler" });
  slider.addEventListener("input", () => {
    follows.checked = false;
    changed();
  });
  follows.addEventListener("change", changed);
  const metres = reliefRange / 100;
  const element = html(
    "div",
    { class: "map-key" },
    html("span", { class: "scale" }, ruler),
    html("span", { title: "Height above the floor shown" }, `−${metres}`, html("i"), `+${metres} m`),
    html("span", {}, "Floor", slider, height, html("label", {}, follows, "auto")),
  );
  if (level.grid > 1) element.append(html("span", {}, `Mesh simplified to ${level.grid} cm`));
  return {
    element,
    resetFloor: () => (follows.checked = true),
    /**
     * Shows the scale and returns the floor to draw.
     * @param {Camera} camera
     * @param {number} suggested
     */
    update(camera, suggested) {
      const floor = follows.checked ? Math.round(suggested / floorStep) * floorStep : slider.valueAsNumber;
      const length = roundStep(36 / camera.scale);
      slider.valueAsNumber = floor;
      setText(height, `${(floor / 100).toFixed(1)} m`);
      setText(ruler, `${brief(length / 100)} m`);
      ruler.style.width = `${length * camera.scale}px`;
      return floor;
    },
  };
}

/**
 * Painting the level is slow, so the last picture stands in, moved and stretched, until there is time.
 * @param {Level} level
 * @param {() => void} redraw
 */
function reliefCache(level, redraw) {
  /** @type {Relief | undefined} */
  let relief;
  let painted = "";
  let earliest = 0;
  let timer = 0;
  return (/** @type {Camera} */ camera, /** @type {number} */ floor) => {
    const wanted = [camera.scale, floor, themed("ground")].join();
    clearTimeout(timer);
    if (relief && wanted === painted && reliefCovers(relief, camera)) return { relief, stale: false };
    if (relief && performance.now() < earliest) {
      timer = setTimeout(redraw, earliest - performance.now());
      return { relief, stale: true };
    }
    const began = performance.now();
    relief = paintRelief(level, camera, floor);
    painted = wanted;
    earliest = performance.now() + Math.max(repaintPause, 3 * (performance.now() - began));
    return { relief, stale: false };
  };
}

/**
 * A level from above, with zoom and pan, and whatever `overlay` draws on it.
 * @param {Level} level
 * @param {MapOptions} options
 */
export function levelMap(level, { action, floor, subject, overlay, clicked, ownsWheel }) {
  const rig = new CameraRig(areaToShow(level.area, action), subject ?? (() => undefined));
  const { camera } = rig;
  const canvas = html("canvas", { class: "overlay", role: "img", "aria-label": "The level from above" });
  // The level has a canvas of its own, which most frames leave alone.
  const ground = html("canvas", { class: "ground" });
  const key = mapKey(level, draw);
  const reliefFor = reliefCache(level, draw);
  /** @type {Area[]} */
  let covered = [];
  /** @type {{relief: Relief, view: string} | undefined} */
  let drawn;

  function draw() {
    if (camera.width === 0 || camera.height === 0) return;
    rig.update();
    followButton.disabled = !subject?.();
    followButton.setAttribute("aria-pressed", String(rig.following));
    const shown = key.update(camera, floor());
    const { relief, stale } = reliefFor(camera, shown);
    ground.setAttribute("aria-busy", String(stale));
    const view = Object.values(camera).join();
    if (drawn?.relief !== relief || drawn.view !== view) {
      drawRelief(freshContext(ground, camera.width, camera.height), relief, camera);
      drawn = { relief, view };
    }
    const context = freshContext(canvas, camera.width, camera.height);
    overlay({ context, camera, relief, level, floor: shown, covered });
  }

  /** @type {<Args extends unknown[]>(move: (...args: Args) => void) => (...args: Args) => void} */
  const andDraw =
    (move) =>
    (...args) => {
      move(...args);
      draw();
    };
  const zoom = andDraw((/** @type {number} */ factor) => rig.zoom(factor));
  const fit = andDraw(() => rig.fit());
  const frame = andDraw(() => {
    key.resetFloor();
    rig.frame();
  });
  const followButton = button("Follow the selected combatant", icon(mapIcons.follow), frame);
  const tools = html(
    "div",
    { class: "map-tools" },
    button("Zoom in", icon(mapIcons.zoomIn), () => zoom(1.5)),
    button("Zoom out", icon(mapIcons.zoomOut), () => zoom(1 / 1.5)),
    button("Fit", icon(mapIcons.fit), fit),
    subject ? followButton : "",
  );
  const stage = html("div", { class: "stage" }, ground, canvas, tools);
  const panned = andDraw(() => rig.release());
  steerCamera(canvas, camera, { panned, wheeled: andDraw(rig.zoomAt.bind(rig)), clicked, ownsWheel });
  whenRestyled(stage, () => {
    Object.assign(camera, { width: stage.clientWidth, height: stage.clientHeight });
    covered = [
      { left: tools.offsetLeft, top: 0, right: camera.width, bottom: tools.offsetTop + tools.offsetHeight },
    ];
    draw();
  });
  const element = html("div", { class: "map" }, stage, key.element);
  return { element, draw, zoom, fit, frame, follow: () => rig.follow() };
}
