// Pools, effects, areas, choices, beliefs, routes and objectives. `tools/replay/details.hpp` says what the numbers
// of each kind mean.

/** @import { Combatant, Fight } from "./fight.js" */
import { latest } from "./timed.js";
import { unpack, unpackList } from "./unpack.js";

/** @typedef {{tick: number, values: number[]}} DetailChange */
/** @typedef {Map<string, Map<number, DetailChange[]>>} Details by kind, and then by pool, action and so on */

/**
 * Files each track under its combatant, and returns those about the match.
 * @param {PackedDetails | undefined} packed
 * @param {Combatant[]} combatants
 */
export function unpackDetails(packed, combatants) {
  /** @type {Details} */
  const ofMatch = new Map();
  if (!packed) return ofMatch;
  const next = unpack(packed.tracks);
  unpackList(next, () => {
    const details = combatants[next()]?.details ?? ofMatch;
    const [kind, index] = [packed.kinds[next()], next()];
    /** @type {DetailChange} */
    let last = { tick: 0, values: [] };
    const track = unpackList(next, () => {
      const { tick, values } = last;
      last = {
        tick: tick + next(),
        values: Array.from({ length: values.length + next() }, (_, i) => (values[i] ?? 0) + next()),
      };
      return last;
    });
    details.set(kind, (details.get(kind) ?? new Map()).set(index, track));
  });
  return ofMatch;
}

/**
 * Empty while there is no such thing.
 * @param {{details: Details}} holder
 * @param {string} kind
 * @param {number} tick
 */
export function detailAt({ details }, kind, tick, index = 0) {
  return latest(details.get(kind)?.get(index) ?? [], tick)?.values ?? [];
}

/**
 * @param {number[]} values
 * @param {number} size
 */
export function inGroups(values, size) {
  return Array.from({ length: values.length / size }, (_, i) => values.slice(i * size, (i + 1) * size));
}

/**
 * @param {Combatant} who
 * @param {number} tick
 */
export function mostHealthAt(who, tick) {
  return detailAt(who, "limits", tick)[0] / 100 || who.type.health;
}

/**
 * The dead have none.
 * @param {Combatant} who
 * @param {number} tick
 */
export function poolsAt(who, tick) {
  return who.kit.pools.flatMap((pool, index) => {
    const [amount, most] = detailAt(who, "pool", tick, index).map((value) => value / 100);
    return most > 0 ? [{ ...pool, amount, most }] : [];
  });
}

/**
 * `end` is -1 for an effect that lasts until it is removed.
 * @param {Fight} fight
 * @param {Combatant} who
 * @param {number} tick
 */
export function effectsAt({ about }, who, tick) {
  return inGroups(detailAt(who, "effects", tick), 3).map(([index, stacks, end]) => {
    const name = about.details?.effects[index] ?? "";
    return { name, end, label: stacks > 1 ? `${name} ×${stacks}` : name };
  });
}

/**
 * The numbers of a state and of its parents, from the outermost.
 * @param {Brain} brain
 * @param {number} state
 * @returns {number[]}
 */
export function pathTo(brain, state) {
  return state < 0 ? [] : [...pathTo(brain, brain.states[state].parent ?? -1), state];
}

/**
 * How each child fared when its parent last chose: its score, or why it was passed over. A parent that takes the
 * first child that it can has no scores.
 * @param {Combatant} who
 * @param {number} parent
 * @param {number} tick
 */
export function choiceAt(who, parent, tick) {
  const { states } = who.kit;
  const children = [...states.keys()].filter((i) => states[i].parent === parent);
  return inGroups(detailAt(who, "scores", tick, parent), 2).map(([outcome, thousandths], i) => ({
    child: children[i],
    score: outcome === 1 && states[parent].choose !== "first" ? thousandths / 1000 : undefined,
    barred: ["", "", "false", "no token", "no child"][outcome],
  }));
}
