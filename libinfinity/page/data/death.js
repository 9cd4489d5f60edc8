/** @import { Combatant, Fight } from "./fight.js" */
import { isAlive, targetAt } from "./moment.js";
import { latest, recent } from "./timed.js";

/**
 * What a brain is doing, and the change of state that led to it.
 * @typedef {{state: string, pattern: string, target: string, change: LogEvent | undefined}} Mind
 */

/**
 * The `kill` event of a combatant that lies dead at this tick.
 * @param {Combatant} who
 * @param {number} tick
 */
export function deathAt(who, tick) {
  return isAlive(who, tick) ? undefined : latest(who.deaths, tick);
}

/**
 * @param {Fight} fight
 * @param {Combatant} who
 * @param {number} tick
 * @returns {Mind}
 */
export function mindAt(fight, who, tick) {
  const { state = "", pattern = "" } = latest(who.spells, tick) ?? {};
  return {
    state,
    pattern,
    target: targetAt(fight, who, tick)?.name ?? "",
    change: latest(who.changes, tick),
  };
}

/**
 * As the tick before the death left it, with what it still decided in its last tick.
 * @param {Fight} fight
 * @param {Combatant} who
 * @param {LogEvent} death
 */
export function lastLivingMind(fight, who, death) {
  const mind = mindAt(fight, who, death.tick - 1);
  for (const event of recent(fight.events, death.tick, 1)) {
    if (event === death) break;
    if (event.who !== who.name) continue;
    if (event.event === "state") Object.assign(mind, { state: event.to, pattern: "", change: event });
    if (event.event === "pattern") mind.pattern = event.pattern;
    if (event.event === "target") mind.target = event.target;
  }
  return mind;
}

/**
 * The hits of the life that a death ended, the last first. A burst from one attacker's action is summed.
 * @param {Fight} fight
 * @param {Combatant} who
 * @param {LogEvent} death
 */
export function fatalHits(fight, who, death) {
  const burstGap = 0.25 * fight.about.tick_rate;
  let later = death.tick;
  const born = latest(who.deaths, death.tick - 1)?.tick ?? -1;
  /** @type {{last: LogEvent, count: number, amount: number}[]} */
  const runs = [];
  for (const hit of recent(who.wounds, death.tick, death.tick - born).reverse()) {
    const run = runs.at(-1);
    if (run?.last.by === hit.by && run.last.action === hit.action && later - hit.tick <= burstGap) {
      run.count++;
      run.amount += hit.amount;
    } else runs.push({ last: hit, count: 1, amount: hit.amount });
    later = hit.tick;
  }
  return runs;
}
