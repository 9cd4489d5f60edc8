// What a combatant sees, hears and believes, and where it means to go.

/** @import { Figure, Scene } from "./scene.js" */
import { detailAt, inGroups } from "../data/details.js";
import { poseAt, targetAt } from "../data/moment.js";
import { latest } from "../data/timed.js";
import { toScreen } from "../map/camera.js";
import { clearShare } from "../map/sight.js";
import { lookOf } from "../ui/palette.js";
import { fillFan, strokeCross, strokeLine, strokeRing } from "./pen.js";

const mostSightLines = 8;
/** Seconds for which a search's trace is shown, and its spot unless the combatant moves on sooner. */
const coverShown = { trace: 0.7, spot: 2.5 };

/**
 * The cone in which it picks a target, and lines to the target and the nearest enemies in range: solid as far
 * as the eye sees, dotted behind a wall.
 * @param {Scene} scene
 * @param {Figure} figure
 */
export function drawSight({ context, camera, level, fight, tick, living }, { who, pose, at }) {
  const state = who.type.brain.states.find(({ name }) => name === latest(who.spells, tick)?.state);
  const [, reach = state?.sight_range, cone = state?.sight_angle ?? 360] = detailAt(who, "limits", tick);
  const range = reach || Infinity;
  if (range < Infinity || cone < 360) {
    const radius = Math.min(range * camera.scale, 2 * (camera.width + camera.height));
    fillFan(context, { hue: "text", alpha: 0.06 }, at, { radius, yaw: pose.yaw, degrees: cone / 2 });
    if (cone < 360) {
      context.globalAlpha = 0.25;
      context.stroke();
    }
  }
  const target = targetAt(fight, who, tick);
  /** @param {Figure} other */
  const distance = (other) =>
    other.who === target ? 0 : Math.hypot(other.pose.x - pose.x, other.pose.y - pose.y);
  const others = [...living.values()]
    .filter((other) => other.who === target || (other.who.team !== who.team && distance(other) <= range))
    .sort((a, b) => distance(a) - distance(b));
  for (const other of others.slice(0, mostSightLines)) {
    const { x, y, z } = other.pose;
    const share = clearShare(
      level,
      [pose.x, pose.y, pose.z + who.type.eye_height],
      [x, y, z + other.who.type.half_height],
    );
    const end = toScreen(camera, pose.x + (x - pose.x) * share, pose.y + (y - pose.y) * share);
    const pen = { hue: "text", alpha: other.who === target ? 0.7 : 0.25 };
    strokeLine(context, pen, at, end);
    if (share === 1) continue;
    strokeCross(context, { ...pen, width: 1.5 }, end, 3);
    strokeLine(context, { ...pen, dash: [1, 5] }, end, other.at);
  }
}

/**
 * The bends ahead of it, and a small ring at the end unless the route goes on.
 * @param {Scene} scene
 * @param {Figure} figure
 */
export function drawRoute({ context, camera, tick }, { who, at }) {
  const [goesOn, ...bends] = detailAt(who, "route", tick);
  const points = inGroups(bends, 2).map(([x, y]) => toScreen(camera, x, y));
  if (points.length === 0) return;
  const pen = { hue: "green", width: 2, alpha: 0.8 };
  strokeLine(context, { ...pen, dash: [6, 5] }, at, ...points);
  if (!goesOn) strokeRing(context, pen, points[points.length - 1], 3);
}

/**
 * A broken outline where it believes that its target is, tied to the true place; and rings round what it heard.
 * @param {Scene} scene
 * @param {Figure} figure
 */
export function drawBeliefs({ context, camera, fight, tick, living }, { who }) {
  const [belief, noise] = ["belief", "noise"].map((kind) => detailAt(who, kind, tick));
  const target = living.get(targetAt(fight, who, tick)?.name ?? "");
  if (belief.length > 0 && target) {
    const { hue } = lookOf(target.who.team);
    const ghost = toScreen(camera, belief[0], belief[1]);
    strokeRing(context, { hue, width: 2, dash: [3, 4] }, ghost, target.size + 2);
    strokeLine(context, { hue, alpha: 0.4 }, ghost, target.at);
  }
  for (const ring of noise.length > 0 ? [1, 2, 3] : []) {
    const pen = { hue: "purple", width: 1.5, alpha: 1 - ring / 4 };
    strokeRing(context, pen, toScreen(camera, noise[0], noise[1]), 6 * ring);
  }
}

/**
 * The last search for cover: a ring where it found some, a broken one where it did not.
 * @param {Scene} scene
 * @param {Figure} figure
 */
export function drawCover({ context, camera, fight, tick }, { who }) {
  const search = latest(who.covers, tick);
  if (!search || search.tick < (latest(who.spells, tick)?.tick ?? 0)) return;
  const age = (tick - search.tick) / fight.about.tick_rate;
  if (age > coverShown.spot) return;
  const { hue } = lookOf(who.team);
  const spot = toScreen(camera, search.at[0], search.at[1]);
  const { x, y } = poseAt(fight, who, search.tick);
  if (age < coverShown.trace) strokeLine(context, { hue, width: 1.5 }, toScreen(camera, x, y), spot);
  strokeRing(context, { hue, width: 1.5, dash: search.found ? [] : [2, 4] }, spot, 7);
  if (search.found) strokeRing(context, { hue, width: 2 }, spot, 1);
}
