// What a combatant sees, and where it means to hide.

/** @import { Figure, Scene } from "./scene.js" */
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
  const range = state?.sight_range || Infinity;
  const cone = state?.sight_angle ?? 360;
  if (range < Infinity || cone < 360) {
    const radius = Math.min(range * camera.scale, 2 * (camera.width + camera.height));
    fillFan(context, { hue: "text", alpha: 0.06 }, at, { radius, yaw: pose.yaw, degrees: cone / 2 });
    if (cone < 360) {
      context.closePath();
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
