/** @import { Area } from "../data/level.js" */
/** @import { Camera } from "./camera.js" */
import { fitCamera, toScreen, zoomCamera } from "./camera.js";

/**
 * What the camera follows, and what it also keeps in view if it can. All in cm.
 * @typedef {{x: number, y: number, radius: number}} Disc
 * @typedef {{main: Disc, other?: Disc}} Subject
 */

/** A framed subject gets at least this many pixels for each cm, even if its opponent is then out of view. */
const leastFramedScale = 0.1;
/** A frame is at least this many cm across, and this many of its subject's radii. */
const leastFrame = { length: 1200, radii: 6 };
/** Pixels kept between a subject and the edge, for its labels. */
const frameMargin = 70;

/** Moves a camera: to fit an area, to follow a subject, or as the user steers it. */
export class CameraRig {
  /** @type {Camera} */
  camera = { x: 0, y: 0, scale: 1, width: 0, height: 0 };
  /**
   * `frame` chooses a scale at the next update and becomes `pair`, which follows both of a subject's discs.
   * `main` follows only the first.
   * @type {"fit" | "free" | "frame" | "pair" | "main"}
   */
  #mode = "fit";
  #overview;
  #subject;

  /**
   * @param {Area} overview
   * @param {() => Subject | undefined} subject
   */
  constructor(overview, subject) {
    this.#overview = overview;
    this.#subject = subject;
  }

  get following() {
    return this.#mode !== "fit" && this.#mode !== "free" && this.#subject() !== undefined;
  }

  fit() {
    this.#mode = "fit";
  }

  /** Shows the subject at a readable scale, or the overview if there is none. */
  frame() {
    this.#mode = this.#subject() ? "frame" : "fit";
  }

  /** Follows at the present scale. The overview already shows any subject, so it stays. */
  follow() {
    if (this.#mode === "free") this.#mode = "main";
  }

  release() {
    this.#mode = "free";
  }

  /**
   * Zooms on the subject if there is one, and otherwise on the middle.
   * @param {number} factor
   */
  zoom(factor) {
    const main = this.#mode === "free" ? undefined : this.#subject()?.main;
    if (main) Object.assign(this.camera, { x: main.x, y: main.y });
    zoomCamera(this.camera, factor);
    this.#mode = main ? "main" : "free";
  }

  /**
   * Zooms about a pixel, or about the subject while following it.
   * @param {number} factor
   * @param {[number, number]} pixel
   */
  zoomAt(factor, pixel) {
    const main = this.following ? this.#subject()?.main : undefined;
    zoomCamera(this.camera, factor, ...(main ? toScreen(this.camera, main.x, main.y) : pixel));
    this.#mode = main ? "main" : "free";
  }

  /** Call before each drawing, once the camera has a size. */
  update() {
    if (this.#mode === "fit") return fitCamera(this.camera, this.#overview);
    const subject = this.#mode === "free" ? undefined : this.#subject();
    if (!subject) return;
    if (this.#mode === "frame") this.#frameOn(subject);
    if (this.#mode === "pair" && subject.other) this.#bringIn(subject.other);
    this.#bringIn(subject.main);
  }

  /** The width and height, in pixels, of the part of the view that subjects are kept in. */
  #room() {
    return [this.camera.width, this.camera.height].map((size) => Math.max(size - 2 * frameMargin, size / 2));
  }

  /** @param {Subject} subject */
  #frameOn({ main, other = main }) {
    const { camera } = this;
    const [width, height] = this.#room();
    const radii = main.radius + other.radius;
    const both = Math.min(
      width / (Math.abs(other.x - main.x) + 2 * radii),
      height / (Math.abs(other.y - main.y) + 2 * radii),
    );
    const across = Math.max(leastFrame.length, leastFrame.radii * main.radius);
    camera.scale = Math.min(Math.max(both, leastFramedScale), Math.min(camera.width, camera.height) / across);
    camera.x = (main.x + other.x) / 2;
    camera.y = (main.y + other.y) / 2;
    this.#mode = "pair";
  }

  /**
   * Moves no further than it must, so that the ground stands still under a subject that dodges.
   * @param {Disc} disc
   */
  #bringIn({ x, y, radius }) {
    const { camera } = this;
    const [dx, dy] = this.#room().map((size) => Math.max(size / 2 / camera.scale - radius, 0));
    camera.x = Math.max(x - dx, Math.min(camera.x, x + dx));
    camera.y = Math.max(y - dy, Math.min(camera.y, y + dy));
  }
}
