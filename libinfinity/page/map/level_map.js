/** @import { Area, Level } from "../data/level.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Relief } from "./relief.js" */
import { button, freshContext, html, icon, setText, whenRestyled } from "../ui/dom.js";
import { brief, roundStep } from "../ui/format.js";
import { themed } from "../ui/palette.js";
import { areaToShow, fitCamera, steerCamera, zoomCamera } from "./camera.js";
import { drawRelief, paintRelief, reliefRange } from "./relief.js";

/** @typedef {{context: CanvasRenderingContext2D, camera: Camera, relief: Relief, level: Level, floor: number}} Surface */

/**
 * @typedef {object} MapOptions
 * @property {Area} action where things happen
 * @property {() => number} floor the height to show, unless the user has chosen one
 * @property {(surface: Surface) => void} overlay
 * @property {(x: number, y: number) => void} clicked
 * @property {boolean} ownsWheel
 */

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
    const wanted = [...Object.values(camera), floor, themed("ground")].join();
    clearTimeout(timer);
    if (!relief || (wanted !== painted && performance.now() >= earliest)) {
      const began = performance.now();
      relief = paintRelief(level, camera, floor);
      painted = wanted;
      earliest = performance.now() + Math.max(repaintPause, 3 * (performance.now() - began));
    }
    if (wanted !== painted) timer = setTimeout(redraw, earliest - performance.now());
    return relief;
  };
}

/**
 * A level from above, with zoom and pan, and whatever `overlay` draws on it.
 * @param {Level} level
 * @param {MapOptions} options
 */
export function levelMap(level, { action, floor, overlay, clicked, ownsWheel }) {
  const camera = { x: 0, y: 0, scale: 1, width: 0, height: 0 };
  const canvas = html("canvas", { class: "overlay", role: "img", "aria-label": "The level from above" });
  // The level has a canvas of its own, which most frames leave alone.
  const ground = html("canvas", { class: "ground" });
  const key = mapKey(level, draw);
  const reliefFor = reliefCache(level, draw);
  let steered = false;
  /** @type {{relief: Relief, view: string} | undefined} */
  let drawn;

  function draw() {
    if (camera.width === 0 || camera.height === 0) return;
    if (!steered) fitCamera(camera, areaToShow(level.area, action));
    const shown = key.update(camera, floor());
    const relief = reliefFor(camera, shown);
    const view = Object.values(camera).join();
    if (drawn?.relief !== relief || drawn.view !== view) {
      drawRelief(freshContext(ground, camera.width, camera.height), relief, camera);
      drawn = { relief, view };
    }
    const context = freshContext(canvas, camera.width, camera.height);
    overlay({ context, camera, relief, level, floor: shown });
  }

  /** @param {boolean} byHand */
  function steer(byHand) {
    steered = byHand;
    draw();
  }

  /** @param {number} factor */
  function zoom(factor) {
    zoomCamera(camera, factor);
    steer(true);
  }

  const fit = () => steer(false);
  const tools = html(
    "div",
    { class: "map-tools" },
    button("Zoom in", icon("M7 3h2v4h4v2H9v4H7V9H3V7h4Z"), () => zoom(1.5)),
    button("Zoom out", icon("M3 7h10v2H3Z"), () => zoom(1 / 1.5)),
    button("Fit", icon("M2 2h5v2H4v3H2ZM14 2v5h-2V4H9V2ZM2 14V9h2v3h3v2ZM14 14H9v-2h3V9h2Z"), fit),
  );
  const stage = html("div", { class: "stage" }, ground, canvas, tools);
  steerCamera(canvas, camera, { moved: () => steer(true), clicked, ownsWheel });
  whenRestyled(stage, () => {
    Object.assign(camera, { width: stage.clientWidth, height: stage.clientHeight });
    draw();
  });
  return { element: html("div", { class: "map" }, stage, key.element), stage, camera, draw, zoom, fit };
}
