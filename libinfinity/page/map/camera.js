/** @import { Area } from "../data/level.js" */

/**
 * Looks straight down, with +X to the right and +Y toward the bottom, as Unreal's top view does.
 * @typedef {object} Camera
 * @property {number} x of the centre
 * @property {number} y
 * @property {number} scale pixels for each cm
 * @property {number} width pixels
 * @property {number} height
 */

/** Pixels for each cm: the whole world in a small window, and a capsule that fills a large one. */
const zoomRange = { least: 0.0005, most: 8 };
/** Pixels that a pointer may move in a click. */
const clickSlack = 4;

/**
 * @param {Camera} camera
 * @param {number} x
 * @param {number} y
 * @returns {[number, number]}
 */
export function toScreen(camera, x, y) {
  return [
    (x - camera.x) * camera.scale + camera.width / 2,
    (y - camera.y) * camera.scale + camera.height / 2,
  ];
}

/**
 * @param {Camera} camera
 * @param {Area} area
 */
export function fitCamera(camera, area) {
  camera.x = (area.left + area.right) / 2;
  camera.y = (area.top + area.bottom) / 2;
  const scale = Math.min(camera.width / (area.right - area.left), camera.height / (area.bottom - area.top));
  camera.scale = Math.max(zoomRange.least, Math.min(0.96 * scale, zoomRange.most));
}

/**
 * Zooms and keeps what is under a pixel in its place.
 * @param {Camera} camera
 * @param {number} factor
 */
export function zoomCamera(camera, factor, x = camera.width / 2, y = camera.height / 2) {
  const scale = Math.max(zoomRange.least, Math.min(camera.scale * factor, zoomRange.most));
  camera.x += (x - camera.width / 2) * (1 / camera.scale - 1 / scale);
  camera.y += (y - camera.height / 2) * (1 / camera.scale - 1 / scale);
  camera.scale = scale;
}

/**
 * The whole level, unless the action takes up only a small part of it.
 * @param {Area} level
 * @param {Area} action
 * @returns {Area}
 */
export function areaToShow(level, action) {
  /** @param {Area} area */
  const span = (area) => Math.max(area.right - area.left, area.bottom - area.top);
  const margin = Math.max(300, (1800 - span(action)) / 2);
  const { left, top, right, bottom } = action;
  const near = { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
  return span(level) > 0 && span(level) < 1.3 * span(near) ? level : near;
}

/**
 * Drag to pan; wheel or pinch to zoom. A press that does not move is a click.
 * @param {HTMLElement} element
 * @param {Camera} camera
 * @param {{panned: () => void, wheeled: (factor: number, pixel: [number, number]) => void,
 *   clicked: (x: number, y: number) => void, ownsWheel: boolean}} options without `ownsWheel`, the wheel scrolls
 *   the page unless Ctrl is held
 */
export function steerCamera(element, camera, { panned, wheeled, clicked, ownsWheel }) {
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  let travelled = 0;
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    travelled = 0;
  });
  element.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    /** @type {(a: PointerEvent, b: PointerEvent) => number} */
    const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    travelled += apart(event, before);
    if (travelled < clickSlack) return;
    if (other) zoomCamera(camera, (apart(event, other) + 1) / (apart(before, other) + 1));
    camera.x -= (event.clientX - before.clientX) / camera.scale / pointers.size;
    camera.y -= (event.clientY - before.clientY) / camera.scale / pointers.size;
    panned();
  });
  element.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && travelled < clickSlack) clicked(event.offsetX, event.offsetY);
  });
  element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  const onWheel = (/** @type {WheelEvent} */ event) => {
    if (!ownsWheel && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    wheeled(Math.exp(-pixels / 500), [event.offsetX, event.offsetY]);
  };
  element.addEventListener("wheel", onWheel, { passive: false });
}
