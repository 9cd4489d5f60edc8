/** @import { Level } from "../data/level.js" */
/** @import { Camera } from "./camera.js" */
import { html } from "../ui/dom.js";
import { themed, themedChannels } from "../ui/palette.js";
import { toScreen } from "./camera.js";
import { headroom, heightField, wallLines } from "./heights.js";

/**
 * A picture of the level, with the camera that took it.
 * @typedef {{image: HTMLCanvasElement, camera: Camera, heights: Float32Array}} Relief
 */

/** cm above or below the floor at which the colour stops changing. */
export const reliefRange = 500;
const contourStep = 100;
/** A picture reaches this many times as far as the view, so that panning shows no gap. */
const reliefMargin = 1.2;
const mostReliefPixels = 2.5e6;

/** Red, green and blue for each whole cm of height from -reliefRange on. */
function heightColours() {
  const [low, floor, high] = ["ground-low", "ground", "ground-high"].map(themedChannels);
  const colours = new Uint8Array(3 * (2 * reliefRange + 1));
  for (let z = -reliefRange; z <= reliefRange; z++) {
    const far = z < 0 ? low : high;
    const share = Math.abs(z / reliefRange) ** 0.7; // so that a step or a crate already shows
    floor.forEach((value, i) => (colours[3 * (z + reliefRange) + i] = value + (far[i] - value) * share));
  }
  return colours;
}

/**
 * Colours by height, lights slopes from the top left, and outlines ledges and a contour at every metre.
 * @param {Float32Array} heights
 * @param {Camera} camera
 * @param {number} floor
 */
function shadeHeights(heights, { width, height, scale }, floor) {
  const colours = heightColours();
  const wall = themedChannels("wall");
  const image = new ImageData(width, height);
  const { data } = image;
  const ledge = Math.max(10, 2 / scale); // more than a walkable slope rises in a pixel
  // Half a step off, because floors tend to lie on round heights.
  const contour = (/** @type {number} */ z) => Math.round(z / contourStep);
  for (let pixel = width; pixel < heights.length; pixel++) {
    const z = heights[pixel];
    if (z === Infinity) continue;
    const left = heights[pixel - 1];
    const up = heights[pixel - width];
    let light = 1;
    let ink = 0;
    if (left !== z || up !== z) {
      if (Math.abs(z - left) > ledge || Math.abs(z - up) > ledge) ink = 0.55;
      else if (contour(z) !== contour(left) || contour(z) !== contour(up)) ink = 0.2;
      else light += Math.max(-0.12, Math.min((2 * z - left - up) * scale * 0.1, 0.06));
    }
    const colour = 3 * (Math.max(-reliefRange, Math.min(Math.round(z - floor), reliefRange)) + reliefRange);
    for (let i = 0; i < 3; i++) data[4 * pixel + i] = colours[colour + i] * (light - ink) + wall[i] * ink;
    data[4 * pixel + 3] = 255;
  }
  return image;
}

/**
 * @param {Level} level
 * @param {Camera} view
 * @param {number} floor
 * @returns {Relief}
 */
export function paintRelief(level, view, floor) {
  const most = Math.sqrt(mostReliefPixels / (view.width * view.height)) / reliefMargin;
  const density = Math.min(Math.max(devicePixelRatio, 1.5), most);
  const [width, height] = [view.width, view.height].map((size) => Math.ceil(size * reliefMargin * density));
  const camera = { ...view, width, height, scale: view.scale * density };
  const heights = heightField(level, camera, floor + headroom);
  const image = html("canvas", { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
  context.putImageData(shadeHeights(heights, camera, floor), 0, 0);
  Object.assign(context, { strokeStyle: themed("wall"), lineWidth: 1.5 * density, lineCap: "round" });
  context.stroke(wallLines(level, camera, floor + headroom));
  return { image, camera, heights };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Relief} relief
 * @param {Camera} view which may have moved since the picture was taken
 */
export function drawRelief(context, { image, camera }, view) {
  const [x, y] = toScreen(view, camera.x, camera.y);
  const [width, height] = [camera.width, camera.height].map((size) => (size * view.scale) / camera.scale);
  context.drawImage(image, x - width / 2, y - height / 2, width, height);
}

/**
 * Whether a picture reaches to every edge of a view.
 * @param {Relief} relief
 * @param {Camera} view
 */
export function reliefCovers({ camera }, view) {
  return (
    2 * Math.abs(view.x - camera.x) + view.width / view.scale <= camera.width / camera.scale &&
    2 * Math.abs(view.y - camera.y) + view.height / view.scale <= camera.height / camera.scale
  );
}

/**
 * Whether someone at this place is on another storey than the one that the picture shows there.
 * @param {Relief} relief
 * @param {{x: number, y: number, z: number}} place
 */
export function isOffFloor({ camera, heights }, { x, y, z }) {
  const [column, row] = toScreen(camera, x, y).map(Math.floor);
  const shown = column >= 0 && column < camera.width ? heights[row * camera.width + column] : NaN;
  return Number.isFinite(shown) && Math.abs(z - shown) > 1.5 * headroom;
}
