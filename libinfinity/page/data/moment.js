// How a fight stands once a tick has run.

/** @import { Combatant, Fight } from "./fight.js" */
import { latest } from "./timed.js";

/** @typedef {{x: number, y: number, z: number, yaw: number}} Pose */

/** cm/s; anything faster is drawn as a leap, such as a respawn or a rewind. */
export const fastestWalk = 3000;

/**
 * @param {Fight} fight
 * @param {Combatant} who
 * @param {number} tick
 * @returns {Pose}
 */
export function poseAt({ about }, who, tick) {
  const [x, y, z, yaw] = who.poses;
  const frame = Math.max(tick - about.first_tick, 0) / about.stride;
  const a = Math.min(Math.floor(frame), x.length - 1);
  const b = Math.min(a + 1, x.length - 1);
  const leapt = Math.hypot(x[b] - x[a], y[b] - y[a]) > (fastestWalk * about.stride) / about.tick_rate;
  const share = leapt ? 0 : frame - a;
  /** @param {Int32Array} values */
  const mix = (values) => values[a] + (values[b] - values[a]) * share;
  return { x: mix(x), y: mix(y), z: mix(z), yaw: (mix(yaw) * Math.PI) / 180 };
}

/**
 * @param {Combatant} who
 * @param {number} tick
 */
export function isAlive(who, tick) {
  return latest(who.spells, tick)?.alive ?? false;
}

/**
 * @param {Combatant} who
 * @param {number} tick
 */
export function healthAt(who, tick) {
  return isAlive(who, tick) ? (latest(who.conditions, tick)?.health ?? 0) : 0;
}

/**
 * @param {Fight} fight
 * @param {Combatant} who
 * @param {number} tick
 */
export function targetAt(fight, who, tick) {
  return /** @type {Combatant | undefined} */ (fight.combatants[latest(who.conditions, tick)?.target ?? -1]);
}

/**
 * The state and, if it has one, the pattern.
 * @param {import("./fight.js").Spell | undefined} spell
 */
export function activityOf(spell) {
  return spell?.pattern ? `${spell.state} · ${spell.pattern}` : (spell?.state ?? "");
}

/**
 * The height at which the selected combatant, or else the middle one of the living, is standing. It is the
 * lowest of a second's poses, so that a jump does not change it.
 * @param {Fight} fight
 * @param {Combatant | undefined} selected
 * @param {number} tick
 */
export function floorAt(fight, selected, tick) {
  const living = fight.combatants.filter((who) => isAlive(who, tick));
  const watched = selected ? [selected] : living.length > 0 ? living : fight.combatants;
  const step = Math.ceil(fight.about.tick_rate / 4);
  const now = tick - (tick % step);
  const heights = watched.map((who) =>
    Math.min(...[-2, -1, 0, 1, 2].map((i) => poseAt(fight, who, now + i * step).z)),
  );
  return heights.sort((a, b) => a - b)[(heights.length - 1) >> 1] ?? 0;
}
