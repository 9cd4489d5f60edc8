// Whom the camera keeps in view.

/** @import { Combatant, Fight } from "../data/fight.js" */
/** @import { Subject } from "../map/rig.js" */
/** @import { Playback } from "./playback.js" */
import { deathAt } from "../data/death.js";
import { poseAt, targetAt } from "../data/moment.js";
import { recent } from "../data/timed.js";

/** For this many seconds, an attacker stands in for a missing target. */
const attackerMemory = 2;

/**
 * The killer of the dead; the target of the living, or else whoever just hit them.
 * @param {Fight} fight
 * @param {Combatant} who
 * @param {number} tick
 */
export function opponentAt(fight, who, tick) {
  const death = deathAt(who, tick);
  if (death) return fight.named.get(death.by);
  const hit = recent(who.wounds, tick, attackerMemory * fight.about.tick_rate).at(-1);
  return targetAt(fight, who, tick) ?? fight.named.get(hit?.by ?? "");
}

/**
 * The camera stays at the scene of a death, and does not go after the killer.
 * @param {Playback} playback
 * @returns {Subject | undefined}
 */
export function subjectOf({ fight, selected, tick }) {
  if (!selected) return undefined;
  /** @type {(who: Combatant, then: number) => Subject["main"]} */
  const disc = (who, then) => ({ ...poseAt(fight, who, then), radius: who.type.radius });
  const other = opponentAt(fight, selected, tick);
  return { main: disc(selected, tick), other: other && disc(other, deathAt(selected, tick)?.tick ?? tick) };
}
