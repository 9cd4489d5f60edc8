// Aim, shots, beams, pulls and strikes.

/** @import { Streak } from "../data/fight.js" */
/** @import { Figure, Scene } from "./scene.js" */
import { detailAt } from "../data/details.js";
import { poseAt, targetAt } from "../data/moment.js";
import { recent } from "../data/timed.js";
import { toScreen } from "../map/camera.js";
import { lookOf } from "../ui/palette.js";
import { fillFan, strokeLine, strokeRing } from "./pen.js";

/** How long things that take one tick stay in view, in seconds. */
const lingering = { trace: 0.15, strike: 0.15, longestWindup: 5 };

/**
 * A short line toward the target, or toward where it is believed to be.
 * @param {Scene} scene
 * @param {Figure} figure
 */
export function drawAim({ context, camera, fight, tick, crowded }, { who, pose, at, size, alpha }) {
  const target = targetAt(fight, who, tick);
  if (!target) return;
  const truth = poseAt(fight, target, tick);
  const [x = truth.x, y = truth.y] = detailAt(who, "belief", tick);
  const distance = Math.hypot(x - pose.x, y - pose.y);
  const share = Math.min((size + (crowded ? 12 : 48)) / (distance * camera.scale), 1);
  const end = toScreen(camera, pose.x + (x - pose.x) * share, pose.y + (y - pose.y) * share);
  strokeLine(
    context,
    { hue: lookOf(who.team).hue, alpha: 0.8 * alpha, dash: crowded ? [] : [2, 4] },
    at,
    end,
  );
}

/**
 * @param {Scene} scene
 * @param {Streak} streak
 */
function drawStreak({ context, camera, fight, tick }, { kind, owner, from, way, radius, ...streak }) {
  const rate = fight.about.tick_rate;
  const over = tick - (streak.tick + streak.ticks - 1);
  if (over > (kind === "trace" ? lingering.trace * rate : 0)) return;
  /** @param {number} then */
  const pointAt = (then) => {
    const share = Math.max(0, Math.min((then - streak.tick) / Math.max(streak.ticks - 1, 1), 1));
    return toScreen(camera, from[0] + way[0] * share, from[1] + way[1] * share);
  };
  const { hue } = lookOf(owner.team);
  const end = pointAt(tick);
  if (kind === "shot") {
    // A dash and not a dot, which would look like a combatant.
    strokeLine(context, { hue, width: 1.5, alpha: 0.4 }, pointAt(tick - 0.08 * rate), end);
    const width = Math.max(3, 2 * radius * camera.scale);
    return strokeLine(context, { hue, width }, pointAt(tick - 0.02 * rate), end);
  }
  const { x, y } = poseAt(fight, owner, tick - Math.max(over, 0));
  const start = toScreen(camera, x, y);
  if (kind === "beam") {
    context.lineCap = "butt";
    strokeLine(context, { hue, width: Math.max(5, 2 * radius * camera.scale), alpha: 0.22 }, start, end);
    strokeLine(context, { hue, width: 2.5 }, start, end);
    context.lineCap = "round";
  } else if (kind === "pull") {
    strokeLine(context, { hue, width: 2.5, dash: [6, 6] }, start, end);
    strokeRing(context, { hue, width: 2 }, end, 4);
  } else {
    strokeLine(context, { hue, alpha: 1 - Math.max(over, 0) / (lingering.trace * rate + 1) }, start, end);
  }
}

/** @param {Scene} scene */
export function drawStreaks(scene) {
  const { fight, tick } = scene;
  const span = fight.longestStreak + lingering.trace * fight.about.tick_rate;
  for (const streak of recent(fight.streaks, tick, span)) drawStreak(scene, streak);
}

/**
 * A strike's reach, which fills during its windup, and the line along which a slow weapon will fire.
 * @param {Scene} scene
 * @param {LogEvent} event
 */
function drawWindup({ context, camera, fight, tick, living }, event) {
  const figure = living.get(event.who);
  const action = figure?.who.type.actions.find(({ name }) => name === event.action);
  if (!figure || !action || action.range === 0 || action.kind === "area") return;
  const age = (tick - event.tick) / fight.about.tick_rate;
  const { who, pose, at } = figure;
  const { hue } = lookOf(who.team);
  if (action.kind === "melee" && age <= action.windup + lingering.strike) {
    const fan = {
      radius: (who.type.radius + action.range) * camera.scale,
      yaw: pose.yaw,
      degrees: action.arc,
    };
    fillFan(
      context,
      { hue, alpha: age >= action.windup ? 0.45 : 0.1 + (0.15 * age) / action.windup },
      at,
      fan,
    );
  } else if (age < action.windup) {
    const [dx, dy] = event.direction.map((value) => value * Math.min(action.range, 1500));
    strokeLine(context, { hue, alpha: 0.7, dash: [8, 5] }, at, toScreen(camera, pose.x + dx, pose.y + dy));
  }
}

/** @param {Scene} scene */
export function drawWindups(scene) {
  const { fight, tick } = scene;
  const windups = fight.about.types.flatMap((type) => type.actions.map((action) => action.windup));
  const seconds = Math.min(Math.max(0, ...windups), lingering.longestWindup) + lingering.strike;
  for (const event of recent(fight.events, tick, seconds * fight.about.tick_rate + 1)) {
    if (event.event === "action") drawWindup(scene, event);
  }
}
