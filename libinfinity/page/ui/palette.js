import { html, svg } from "./dom.js";

/**
 * Paths around the origin with about the area of the unit circle. There are eight of them and seven colours,
 * so 56 teams all look different.
 */
const teamShapes = [
  "M1 0A1 1 0 1 1-1 0A1 1 0 1 1 1 0Z",
  "M-.9-.9H.9V.9H-.9Z",
  "M0-1.3L1.25.9H-1.25Z",
  "M0-1.25L1.25 0L0 1.25L-1.25 0Z",
  "M-.42-1.1H.42V-.42H1.1V.42H.42V1.1H-.42V.42H-1.1V-.42H-.42Z",
  "M0 1.3L1.25-.9H-1.25Z",
  "M0-1.3L.4-.5L1.3-.4L.65.25L.8 1.15L0 .7L-.8 1.15L-.65.25L-1.3-.4L-.4-.5Z",
  "M-1-1H1L.35 0L1 1H-1L-.35 0Z",
];

/** Okabe and Ito's colours, which theme.css defines. A team that is named for one gets it. */
const teamHues = ["blue", "red", "green", "purple", "orange", "cyan", "yellow"];
const stateHueCount = 10;
const kitHueCount = 8;
/** These have the same colour on every page. Other states take the rest in turn. */
const builtInStates = ["idle", "move", "damage", "attack", "rotate"];

/** @typedef {{hue: string, shape: string, outline: Path2D}} TeamLook */

/** @type {Map<string, TeamLook>} */
const teamLooks = new Map();
/** @type {Map<string, string>} */
const stateHues = new Map(builtInStates.map((state, i) => [state, `state-${i}`]));
/** @type {Map<string, string>} */
const kitHues = new Map();
/** @type {Map<string, string>} */
const themeValues = new Map();

/**
 * @param {number} number
 * @returns {TeamLook}
 */
export function numberedLook(number) {
  const shape = teamShapes[number % teamShapes.length];
  return { hue: teamHues[number % teamHues.length], shape, outline: new Path2D(shape) };
}

/** @param {string[]} teams every team on the page */
export function choosePalette(teams) {
  const free = teamHues.filter((hue) => !teams.includes(hue));
  teams.forEach((team, i) => {
    const look = numberedLook(i);
    teamLooks.set(team, { ...look, hue: teamHues.includes(team) ? team : (free.shift() ?? look.hue) });
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => themeValues.clear());
}

/**
 * @param {string} team
 * @returns {TeamLook}
 */
export function lookOf(team) {
  return teamLooks.get(team) ?? { ...numberedLook(0), hue: "neutral" };
}

/** @param {string} state */
export function stateHue(state) {
  const hue = stateHues.get(state) ?? `state-${stateHues.size % stateHueCount}`;
  stateHues.set(state, hue);
  return hue;
}

/**
 * Effects and pools take these in turn.
 * @param {string} name
 */
export function kitHue(name) {
  const hue = kitHues.get(name) ?? `kit-${kitHues.size % kitHueCount}`;
  kitHues.set(name, hue);
  return hue;
}

/**
 * A variable of theme.css, for a canvas.
 * @param {string} name
 */
export function themed(name) {
  const value = themeValues.get(name) ?? getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();
  themeValues.set(name, value);
  return value;
}

/**
 * The red, green and blue of a variable that theme.css writes as #rrggbb.
 * @param {string} name
 */
export function themedChannels(name) {
  return [1, 3, 5].map((at) => parseInt(themed(name).slice(at, at + 2), 16));
}

/**
 * @param {string} name
 * @param {TeamLook | undefined} look
 */
export function markedName(name, look) {
  const tag = html("span", { class: "tag", title: name }, html("bdi", {}, name));
  if (look) {
    const path = svg("path", { d: look.shape, fill: `var(--${look.hue})` });
    tag.prepend(svg("svg", { viewBox: "-1.35 -1.35 2.7 2.7", "aria-hidden": "true" }, path));
  }
  return tag;
}

/**
 * A name after its team's shape, or alone if it has no team.
 * @param {string} name
 * @param {string} team
 */
export function nameTag(name, team) {
  return markedName(name, team ? lookOf(team) : undefined);
}

/**
 * @param {Iterable<string>} states
 * @param {Iterable<string>} effects
 */
export function stateLegend(states, effects = []) {
  /** @type {(name: string, hue: string, kind: string) => HTMLElement} */
  const entry = (name, hue, kind) =>
    html("span", {}, html("i", { class: kind, style: `background: var(--${hue})` }), name);
  const entries = [
    ...[...new Set(states)].map((state) => entry(state, stateHue(state), "")),
    ...[...new Set(effects)].map((effect) => entry(effect, kitHue(effect), "strip")),
  ];
  return html("div", { class: "legend" }, ...entries);
}
