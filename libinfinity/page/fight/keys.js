/** @import { Combatant } from "../data/fight.js" */
/** @import { Playback } from "./playback.js" */
import { countUpTo } from "../data/timed.js";
import { button, html } from "../ui/dom.js";
import { playSpeeds } from "./playback.js";

const keyHelp = [
  ["Space", "play or pause"],
  ["← →", "one tick; with Shift, one second"],
  ["Home End", "the start, the end"],
  ["P N", "the previous, the next death"],
  ["< >", "slower, faster"],
  ["[ ]", "the previous, the next combatant"],
  ["Esc", "select nobody"],
  ["+ - 0", "zoom in, zoom out, fit; drag to pan"],
  ["F", "frame the selected one and follow it"],
  ["?", "this help"],
];

const symbolHelp = [
  ["Shape", "the team; its pointer is the facing, and its bar the health, under any pools"],
  ["Hollow shape", "a summon; a coloured badge is an effect"],
  ["Tinted disc", "an area: broken in its windup or round a grenade, dotted if it helps"],
  ["Thick line", "a barrier"],
  ["Faint shape", "on another floor"],
  ["Cross", "where someone died"],
  ["Short dots", "aim, toward the target"],
  ["Dash with a tail", "a projectile; a thin line is a hitscan"],
  ["Band", "a beam; a fan is a strike; long dashes are a windup"],
  ["Thick dashes", "a pull"],
  ["Ring", "a cover spot, broken if none was found"],
  ["Grey fan", "where the selected one can pick a target, if that is limited"],
  ["Grey lines", "the selected one's sight, dotted where it is blocked"],
  ["Green dashes", "the selected one's route"],
];

export function helpDialog() {
  /** @type {(rows: string[][], term: (text: string) => (Node | string)[]) => Node} */
  const list = (rows, term) =>
    html(
      "dl",
      {},
      ...rows.flatMap(([name, meaning]) => [html("dt", {}, ...term(name)), html("dd", {}, meaning)]),
    );
  const dialog = html(
    "dialog",
    { "aria-label": "Keys and symbols" },
    html(
      "header",
      {},
      html("h2", {}, "Keys"),
      button("Close", "Close", () => dialog.close()),
    ),
    list(keyHelp, (keys) => keys.split(" ").map((key) => html("kbd", {}, key))),
    html("h2", {}, "On the map"),
    list(symbolHelp, (name) => [name]),
  );
  return dialog;
}

/**
 * Whether a key means something to the control that has the focus. A menu keeps ↑, ↓ and Enter, which the viewer
 * does not use. A checkbox or a slider keeps its keys only for someone who reached it with Tab.
 * @param {KeyboardEvent} event
 * @param {boolean} tabbed
 */
function belongsToControl({ key, target }, tabbed) {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog")) return true;
  if (!tabbed) return false;
  // Space plays on the viewer's own buttons; Enter still presses them.
  if (key === " ") return target.matches("input[type=checkbox], :is(button, select):not(.viewer *)");
  return /^(Arrow|Home|End)/.test(key) && target.matches("input[type=range]:not(.track *)");
}

/**
 * @param {KeyboardEvent} event
 * @param {Playback} playback
 * @param {{order: Combatant[], map: ReturnType<typeof import("./scene.js").fightMap>, help: () => void,
 *   tabbed: boolean}} viewer
 */
export function pressKey(event, playback, { order, map: { zoom, fit, frame }, help, tabbed }) {
  if (event.ctrlKey !== event.altKey || event.metaKey) return; // both are AltGr
  if (belongsToControl(event, tabbed)) return;
  const { tick, selected, fight } = playback;
  const stride = event.shiftKey ? playback.rate : 1;
  const place = selected ? order.indexOf(selected) : -1;
  /** @type {Record<string, () => void>} */
  const acts = {
    " ": () => playback.toggle(),
    arrowleft: () => playback.hold(tick - stride),
    arrowright: () => playback.hold(tick + stride),
    home: () => playback.hold(0),
    end: () => playback.hold(playback.last),
    p: () => playback.hold(fight.kills[countUpTo(fight.kills, tick - 1) - 1]?.tick ?? 0),
    n: () => playback.hold(fight.kills[countUpTo(fight.kills, tick)]?.tick ?? playback.last),
    "<": () => playback.setSpeed(playSpeeds.indexOf(playback.speed) - 1),
    ">": () => playback.setSpeed(playSpeeds.indexOf(playback.speed) + 1),
    "[": () => playback.select(order.at(Math.max(place, 0) - 1)),
    "]": () => playback.select(order[(place + 1) % order.length]),
    escape: () => playback.select(undefined),
    "+": () => zoom(1.5),
    "=": () => zoom(1.5),
    "-": () => zoom(1 / 1.5),
    0: fit,
    f: frame,
    "?": help,
  };
  const act = acts[event.key.toLowerCase()];
  if (!act) return;
  event.preventDefault();
  if (event.target instanceof HTMLSelectElement) event.target.blur(); // Firefox steps a menu regardless
  act();
}
