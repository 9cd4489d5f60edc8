// The combatants themselves: trails, bodies and health.

/** @import { Figure, Scene } from "./scene.js" */
import { effectsAt, mostHealthAt } from "../data/details.js";
import { fastestWalk, healthAt, isAlive, poseAt } from "../data/moment.js";
import { latest } from "../data/timed.js";
import { toScreen } from "../map/camera.js";
import { kitHue, lookOf, themed } from "../ui/palette.js";
import { strokeCross, strokeLine, strokeRing, takePen } from "./pen.js";

const trailSeconds = 2.5;
const healthBarWidth = 30;
const poolBarPitch = 3.5;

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
 * The team's shape, which never turns, and a pointer that shows the facing. A summon is hollow.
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
  if (who.owner) {
    context.scale(0.5, 0.5);
    context.fillStyle = themed("card");
    context.fill(outline);
  }
  context.restore();
}

/**
 * Its health, with a thinner bar above it for each pool. In a crowd, where there are no badges, a dot beside them
 * stands for each effect.
 * @param {Scene} scene
 * @param {Figure} figure
 */
export function drawHealth(
  { context, fight, tick, crowded, selected },
  { who, at: [x, y], size, alpha, pools },
) {
  const health = Math.min(healthAt(who, tick) / mostHealthAt(who, tick), 1);
  const dots = crowded ? effectsAt(fight, who, tick) : [];
  const isWhole = health === 1 && pools.every(({ absorbs, amount, most }) => !absorbs || amount === most);
  if (crowded && isWhole && dots.length === 0 && who !== selected) return;
  const width = crowded ? 14 : healthBarWidth;
  const top = y - 1.3 * size - (crowded ? 5 : 11);
  /** @type {(hue: string, share: number, rise: number, height: number) => void} */
  const bar = (hue, share, rise, height) => {
    takePen(context, { hue: "text", alpha: 0.3 * alpha });
    context.fillRect(x - width / 2, top - rise, width, height);
    takePen(context, { hue, alpha });
    context.fillRect(x - width / 2, top - rise, width * share, height);
  };
  bar(lookOf(who.team).hue, health, 0, 3.5);
  pools.forEach(({ name, amount, most }, i) => bar(kitHue(name), amount / most, (i + 1) * poolBarPitch, 2.5));
  dots.forEach(({ name }, i) =>
    strokeRing(context, { hue: kitHue(name), width: 2, alpha }, [x + width / 2 + 3 + 5 * i, top + 2], 1),
  );
}

/**
 * The pixels that a body and its health bar take up.
 * @param {Figure} figure
 */
export function figureBox({ at: [x, y], size, pools }) {
  const reach = 1.3 * size;
  const half = Math.max(reach + 4, healthBarWidth / 2);
  return {
    left: x - half,
    right: x + half,
    top: y - reach - 12 - pools.length * poolBarPitch,
    bottom: y + reach + 6,
  };
}
