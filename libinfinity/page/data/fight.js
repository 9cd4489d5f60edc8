/** @import { Details } from "./details.js" */
import { unpackDetails } from "./details.js";
import { unpackEvents } from "./events.js";
import { unpack, unpackList } from "./unpack.js";

/**
 * What a combatant is doing from one tick on. While it is not in the match, it has no state.
 * @typedef {{tick: number, alive: boolean, state: string, pattern: string}} Spell
 */

/**
 * @typedef {object} Combatant
 * @property {string} name
 * @property {string} team
 * @property {string} owner empty unless it is a summon
 * @property {CharacterType} type
 * @property {Kit} kit
 * @property {Details} details
 * @property {Int32Array[]} poses x, y, z and yaw, at every stored tick
 * @property {{tick: number, health: number, target: number}[]} conditions
 * @property {Spell[]} spells
 * @property {LogEvent[]} changes of state
 * @property {LogEvent[]} covers
 * @property {LogEvent[]} kills of enemies
 * @property {LogEvent[]} deaths
 * @property {LogEvent[]} wounds the hits that it took
 * @property {{tick: number, value: number}[]} dealt the damage so far
 */

/**
 * A point that moves in a straight line for some ticks: a shot, or the far end of a trace, a beam or a pull.
 * @typedef {object} Streak
 * @property {number} tick
 * @property {number} ticks
 * @property {string} kind
 * @property {Combatant} owner
 * @property {number} radius
 * @property {number[]} from
 * @property {number[]} way
 */

/**
 * @typedef {object} Fight
 * @property {PackedFight} about
 * @property {Combatant[]} combatants
 * @property {Map<string, Combatant>} named
 * @property {LogEvent[]} events
 * @property {LogEvent[]} kills
 * @property {Map<string, LogEvent[]>} boxEvents by the box's name
 * @property {Details} details about the match
 * @property {Streak[]} streaks
 * @property {number} longestStreak in ticks
 */

const streakKinds = ["shot", "trace", "beam", "pull"];

/**
 * A channel holds second differences, which are 0 at a steady speed.
 * @param {() => number} next
 */
function unpackChannel(next) {
  const values = new Int32Array(next());
  let value = 0;
  let change = 0;
  for (let frame = 0; frame < values.length; frame++) {
    change += next();
    value += change;
    values[frame] = value;
  }
  return values.length > 0 ? values : new Int32Array(1);
}

/**
 * @param {() => number} next
 * @param {Brain} brain
 */
function unpackConditions(next, { states }) {
  /** @type {Spell[]} */
  const spells = [];
  let fields = [0, 0, 0, 0, 0, 0];
  const conditions = unpackList(next, () => {
    const before = fields;
    fields = before.map((value) => value + next());
    const [tick, alive, state, pattern, target, hundredths] = fields;
    if (spells.length === 0 || alive !== before[1] || state !== before[2] || pattern !== before[3]) {
      const { name = "", patterns = [] } = states[state] ?? {};
      spells.push({ tick, alive: alive > 0, state: name, pattern: (alive && patterns[pattern]?.name) || "" });
    }
    return { tick, target, health: hundredths / 100 };
  });
  return { conditions, spells };
}

/**
 * @param {PackedFight} packed
 * @returns {Combatant[]}
 */
function unpackCombatants(packed) {
  const poses = unpack(packed.poses);
  const conditions = unpack(packed.conditions);
  packed.details?.types.forEach(({ states }, type) =>
    states.forEach(({ parent }, i) => (packed.types[type].brain.states[i].parent = parent)),
  );
  return packed.combatants.map(({ name, team, type, owner }) => ({
    name,
    team,
    owner,
    type: packed.types[type],
    kit: packed.details?.types[type] ?? { pools: [], actions: [], states: [], tokens: [] },
    details: new Map(),
    poses: Array.from({ length: 4 }, () => unpackChannel(poses)),
    ...unpackConditions(conditions, packed.types[type].brain),
    changes: [],
    covers: [],
    kills: [],
    deaths: [],
    wounds: [],
    dealt: [],
  }));
}

/**
 * @param {Packed} packed
 * @param {Combatant[]} combatants
 * @returns {Streak[]}
 */
function unpackStreaks(packed, combatants) {
  const next = unpack(packed);
  let tick = 0;
  return unpackList(next, () => ({
    tick: (tick += next()),
    ticks: next(),
    kind: streakKinds[next()],
    owner: combatants[next()],
    radius: next(),
    from: [next(), next()],
    way: [next(), next()],
  }));
}

/**
 * Files an event under the combatants that it concerns.
 * @param {LogEvent} event
 * @param {Combatant} who
 * @param {Combatant | undefined} by or its owner, if that is a summon
 */
function fileEvent(event, who, by) {
  const { tick, event: kind, amount } = event;
  if (kind === "state") who.changes.push(event);
  if (kind === "cover") who.covers.push(event);
  if (kind === "damage") who.wounds.push(event);
  if (kind === "damage") by?.dealt.push({ tick, value: (by.dealt.at(-1)?.value ?? 0) + amount });
  if (kind === "kill") who.deaths.push(event);
  if (kind === "kill" && by?.team !== who.team && !who.owner) by?.kills.push(event);
}

/**
 * @param {PackedFight} about
 * @returns {Fight}
 */
export function unpackFight(about) {
  const combatants = unpackCombatants(about);
  const named = new Map(combatants.map((combatant) => [combatant.name, combatant]));
  const events = unpackEvents(about.events);
  /** @type {Map<string, LogEvent[]>} */
  const boxEvents = new Map(about.named_boxes.map(({ name }) => [name, []]));
  for (const event of events) {
    const who = named.get(event.who);
    if (who) fileEvent(event, who, named.get(named.get(event.by)?.owner || event.by));
    boxEvents.get(event.box)?.push(event);
  }
  const streaks = unpackStreaks(about.streaks, combatants);
  const kills = events.filter((event) => event.event === "kill");
  const longestStreak = streaks.reduce((ticks, streak) => Math.max(ticks, streak.ticks), 0);
  const details = unpackDetails(about.details, combatants);
  return { about, combatants, named, events, kills, boxEvents, details, streaks, longestStreak };
}
