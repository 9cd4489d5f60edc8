import { unpackEvents } from "./events.js";
import { unpack, unpackList, unpackPoint } from "./unpack.js";

/**
 * What a combatant is doing from one tick on. While it is not in the match, `alive` is false.
 * @typedef {{tick: number, alive: boolean, state: string, pattern: string}} Spell
 */

/**
 * @typedef {object} Combatant
 * @property {string} name
 * @property {string} team
 * @property {CharacterType} type
 * @property {Int32Array[]} poses x, y, z and yaw, at every stored tick
 * @property {{tick: number, value: number}[]} health
 * @property {Spell[]} spells
 * @property {LogEvent[]} changes of state
 * @property {LogEvent[]} targets
 * @property {LogEvent[]} covers
 * @property {LogEvent[]} kills of enemies
 * @property {LogEvent[]} deaths
 * @property {{tick: number, value: number}[]} dealt the damage so far
 */

/**
 * A point that moves in a straight line for some ticks: a shot, or the far end of a trace, a beam or a pull.
 * @typedef {object} Mark
 * @property {number} tick
 * @property {number} ticks
 * @property {string} kind
 * @property {Combatant} owner
 * @property {number} radius
 * @property {Point} from
 * @property {Point} to
 */

/**
 * @typedef {object} Fight
 * @property {PackedFight} about
 * @property {Combatant[]} combatants
 * @property {Map<string, Combatant>} named
 * @property {LogEvent[]} events
 * @property {LogEvent[]} kills
 * @property {Mark[]} marks
 * @property {number} longestMark in ticks
 */

const markKinds = ["shot", "trace", "beam", "pull"];

/**
 * Each channel holds second differences, which are 0 at a steady speed.
 * @param {() => number} next
 * @param {number} frames
 */
function unpackChannel(next, frames) {
  const values = new Int32Array(frames);
  let value = 0;
  let change = 0;
  for (let frame = 0; frame < frames; frame++) {
    change += next();
    value += change;
    values[frame] = value;
  }
  return values;
}

/**
 * @param {PackedFight} packed
 * @returns {Combatant[]}
 */
function unpackCombatants(packed) {
  const poses = unpack(packed.poses);
  const health = unpack(packed.health);
  const frames = poses();
  return packed.combatants.map(({ name, team, type }) => {
    let tick = 0;
    return {
      name,
      team,
      type: packed.types[type],
      poses: Array.from({ length: 4 }, () => unpackChannel(poses, frames)),
      health: unpackList(health, () => ({ tick: (tick += health()), value: health() / 100 })),
      spells: [],
      changes: [],
      targets: [],
      covers: [],
      kills: [],
      deaths: [],
      dealt: [],
    };
  });
}

/**
 * @param {Packed} packed
 * @param {Combatant[]} combatants
 * @returns {Mark[]}
 */
function unpackMarks(packed, combatants) {
  const next = unpack(packed);
  let tick = 0;
  return unpackList(next, () => {
    tick += next();
    const head = { tick, ticks: next(), kind: markKinds[next()], owner: combatants[next()], radius: next() };
    const from = unpackPoint(next);
    return { ...head, from, to: unpackPoint(next, from) };
  });
}

/**
 * @param {Combatant} who
 * @param {number} tick
 * @param {Partial<Spell>} change
 */
function beginSpell(who, tick, change) {
  const last = who.spells.at(-1) ?? { alive: false, state: "", pattern: "" };
  if (who.spells.at(-1)?.tick === tick) who.spells.pop();
  who.spells.push({ ...last, ...change, tick });
}

/**
 * Files an event under the combatants that it concerns.
 * @param {LogEvent} event
 * @param {Combatant} who
 * @param {Combatant | undefined} by
 */
function fileEvent(event, who, by) {
  const { tick } = event;
  switch (event.event) {
    case "spawn":
      who.targets.push({ ...event, target: "" });
      return beginSpell(who, tick, { alive: true });
    case "state":
      who.changes.push(event);
      return beginSpell(who, tick, { state: event.to, pattern: "" });
    case "pattern":
      return beginSpell(who, tick, { pattern: event.pattern });
    case "target":
      return void who.targets.push(event);
    case "cover":
      return void who.covers.push(event);
    case "damage":
      return void by?.dealt.push({ tick, value: (by.dealt.at(-1)?.value ?? 0) + event.amount });
    case "kill":
      who.deaths.push(event);
      if (by && by.team !== who.team) by.kills.push(event);
      return beginSpell(who, tick, { alive: false, pattern: "" });
  }
}

/**
 * @param {PackedFight} about
 * @returns {Fight}
 */
export function unpackFight(about) {
  const combatants = unpackCombatants(about);
  const named = new Map(combatants.map((combatant) => [combatant.name, combatant]));
  const events = unpackEvents(about.events);
  for (const event of events) {
    const who = named.get(event.who);
    if (who) fileEvent(event, who, named.get(event.by));
  }
  const marks = unpackMarks(about.marks, combatants);
  const kills = events.filter((event) => event.event === "kill");
  const longestMark = marks.reduce((ticks, mark) => Math.max(ticks, mark.ticks), 0);
  return { about, combatants, named, events, kills, marks, longestMark };
}
