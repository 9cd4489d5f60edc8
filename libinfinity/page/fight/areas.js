// What actions leave on the ground: areas, resting grenades and barriers.

/** @import { Combatant } from "../data/fight.js" */
/** @import { Scene } from "./scene.js" */
import { detailAt, inGroups } from "../data/details.js";
import { poseAt } from "../data/moment.js";
import { recent } from "../data/timed.js";
import { toScreen } from "../map/camera.js";
import { lookOf } from "../ui/palette.js";
import { fillFan, strokeLine, strokeRing } from "./pen.js";

/** Seconds for which an area that hits once stays in view. */
const releaseShown = 0.25;

const radians = (/** @type {number} */ degrees) => (degrees * Math.PI) / 180;

/**
 * @param {Scene} scene
 * @param {Combatant} who
 * @param {Kit["actions"][number]} placed
 */
function drawAreasOf({ context, camera, fight, tick }, who, { action, radius, helps }) {
  const { kind, arc, windup } = who.type.actions[action];
  const rate = fight.about.tick_rate;
  const { hue } = lookOf(who.team);
  const degrees = kind === "area" ? arc : 180;
  /** @type {(place: number[], alpha: number, dash: number[], share?: number) => void} */
  const disc = ([x, y, heading], alpha, dash, share = 1) => {
    const center = toScreen(camera, x, y);
    const fan = { radius: radius * camera.scale, yaw: radians(heading), degrees };
    fillFan(context, { hue, alpha }, center, { ...fan, radius: fan.radius * share });
    fillFan(context, { hue, alpha: 0, width: 1.5, dash }, center, fan);
    context.globalAlpha = 0.7;
    context.stroke();
  };
  const [alpha, edge] = helps ? [0.07, [1, 5]] : [0.2, []];

  const warning = detailAt(who, "warning", tick, action);
  const left = (warning[3] - tick) / rate;
  if (warning.length > 0) disc(warning, alpha, [8, 5], Math.max(0, 1 - left / Math.max(windup, left, 1e-9)));
  for (const [carrier, ...place] of inGroups(detailAt(who, "areas", tick, action), 4)) {
    const pose = carrier < 0 ? undefined : poseAt(fight, fight.combatants[carrier], tick);
    disc(pose ? [pose.x, pose.y, pose.yaw / radians(1)] : place, alpha, edge);
  }
  for (const release of recent(who.details.get("release")?.get(action) ?? [], tick, releaseShown * rate))
    disc(release.values, 2 * alpha * (1 - (tick - release.tick) / (releaseShown * rate)), edge);
  for (const [x, y, bursts] of inGroups(detailAt(who, "fuses", tick, action), 3)) {
    disc([x, y, 0], bursts - tick < releaseShown * rate ? 2 * alpha : alpha / 2, [8, 5]);
    strokeRing(context, { hue, width: 4 }, toScreen(camera, x, y), 2);
  }
}

/**
 * It grows paler as it is damaged.
 * @param {Scene} scene
 * @param {Combatant} who
 * @param {Kit["actions"][number]} placed
 */
function drawBarriersOf({ context, camera, tick }, who, { action, depth, width }) {
  context.lineCap = "butt";
  for (const [x, y, heading, percent] of inGroups(detailAt(who, "barriers", tick, action), 4)) {
    const [dx, dy] = [-Math.sin(radians(heading)), Math.cos(radians(heading))].map((it) => (it * width) / 2);
    const pen = {
      hue: lookOf(who.team).hue,
      width: Math.max(5, depth * camera.scale),
      alpha: 0.3 + 0.006 * percent,
    };
    strokeLine(context, pen, toScreen(camera, x - dx, y - dy), toScreen(camera, x + dx, y + dy));
  }
  context.lineCap = "round";
}

/** @param {Scene} scene */
export function drawAreas(scene) {
  for (const who of scene.fight.combatants) {
    for (const placed of who.kit.actions) {
      const draw = who.type.actions[placed.action].kind === "barrier" ? drawBarriersOf : drawAreasOf;
      draw(scene, who, placed);
    }
  }
}
