// The combatants themselves: trails, bodies and health.

/** @import { Figure, Scene } from "./scene.js" */
import { fastestWalk, healthAt, isAlive, poseAt } from "../data/moment.js";
import { latest } from "../data/timed.js";
import { toScreen } from "../map/camera.js";
import { lookOf, themed } from "../ui/palette.js";
import { strokeCross, strokeLine, strokeRing, takePen } from "./pen.js";

const trailSeconds = 2.5;
const healthBarWidth = 30;

/**
 * @param {Scene} scene
 * @param {Figure} figure
 */
export function drawTrail({ context, camera, fight, tick, crowded }, { who, pose, alpha }) {
  const count = crowded ? 6 : 40;
  const span = (crowded ? 1 : trailSeconds) * fight.about.tick_rate;
  const born = (latest(who.deaths, tick)?.tick ?? -1) + 1;
  /** @type {[number, number][]} */
  const points = [];
  const longestStep = (fastestWalk * Math.max(span / count, 1)) / fight.about.tick_rate;
  let later = { x: pose.x, y: pose.y };
  for (let i = 0; i <= count; i++) {
    const then = tick - Math.round((span * i) / count);
    if (then < born || !isAlive(who, then)) break;
    const { x, y } = poseAt(fight, who, then);
    if (Math.hypot(x - later.x, y - later.y) > longestStep) break;
    later = { x, y };
    points.push(toScreen(camera, x, y));
  }
  // Shorter and shorter strokes on top of each other make it fade with age.
  for (const share of crowded ? [1] : [1, 0.66, 0.33]) {
    const pen = { hue: lookOf(who.team).hue, width: 2, alpha: 0.22 * alpha };
    strokeLine(context, pen, ...points.slice(0, Math.ceil(count * share) + 1));
  }
}

/**
 * @param {Scene} scene
 * @param {Figure} figure
 */
export function drawCorpse({ context, selected }, { who, at, alpha }) {
  if (who === selected) strokeRing(context, { hue: "text", width: 1.5 }, at, 11);
  strokeCross(context, { hue: lookOf(who.team).hue, width: 2.5, alpha: 0.6 * alpha }, at, 4);
}

/**
 * The team's shape, which never turns, and a pointer that shows the facing.
 * @param {Scene} scene
 * @param {Figure} figure
 */
export function drawBody({ context, selected }, { who, pose, at, size, alpha }) {
  const { hue, outline } = lookOf(who.team);
  if (who === selected) strokeRing(context, { hue: "text", width: 1.5 }, at, 1.3 * size + 5);
  context.save();
  context.translate(...at);
  takePen(context, { hue: "text", alpha });
  context.rotate(pose.yaw);
  context.moveTo(1.3 * size + 5, 0);
  context.lineTo(0.5 * size, -0.5 * size);
  context.lineTo(0.5 * size, 0.5 * size);
  context.fill();
  context.rotate(-pose.yaw);
  context.scale(size, size);
  takePen(context, { hue, alpha, width: 2 / size });
  context.strokeStyle = themed("card");
  context.stroke(outline);
  context.fill(outline);
  context.restore();
}

/**
 * @param {Scene} scene
 * @param {Figure} figure
 */
export function drawHealth({ context, tick, crowded, selected }, { who, at: [x, y], size, alpha }) {
  const share = Math.min(healthAt(who, tick) / who.type.health, 1);
  if (crowded && share === 1 && who !== selected) return;
  const width = crowded ? 14 : healthBarWidth;
  const top = y - 1.3 * size - (crowded ? 5 : 11);
  takePen(context, { hue: "text", alpha: 0.3 * alpha });
  context.fillRect(x - width / 2, top, width, 3.5);
  takePen(context, { hue: lookOf(who.team).hue, alpha });
  context.fillRect(x - width / 2, top, width * share, 3.5);
}

/**
 * The pixels that a body and its health bar take up.
 * @param {Figure} figure
 */
export function figureBox({ at: [x, y], size }) {
  const reach = 1.3 * size;
  const half = Math.max(reach + 4, healthBarWidth / 2);
  return { left: x - half, right: x + half, top: y - reach - 12, bottom: y + reach + 6 };
}
