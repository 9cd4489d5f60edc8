// The kill feed, which can also list the rest of the event log.

/** @import { Fight } from "../data/fight.js" */
/** @import { Playback } from "./playback.js" */
import { countUpTo } from "../data/timed.js";
import { card, dropdown, html } from "../ui/dom.js";
import { brief, secondsAt } from "../ui/format.js";
import { nameTag } from "../ui/palette.js";
import { rowList } from "../ui/rows.js";

/** The kinds of event that each choice lists; none stands for all. */
const feedFilters = [
  { label: "Kills", kinds: ["kill", "end"] },
  { label: "States", kinds: ["state", "pattern"] },
  { label: "Damage", kinds: ["damage", "heal", "kill", "box"] },
  { label: "Actions", kinds: ["action", "reaction", "cover"] },
  { label: "Effects", kinds: ["effect"] },
  { label: "All", kinds: [] },
];

/**
 * @param {Fight} fight
 * @param {LogEvent} event
 * @returns {(Node | string)[]}
 */
function sentence(fight, event) {
  /** @param {string} name */
  const tag = (name) => nameTag(name, fight.named.get(name)?.team ?? "");
  /** @param {string} text */
  const aside = (text) => html("small", { title: text }, text);
  const who = event.who ? tag(event.who) : "";
  const by = event.by ? tag(event.by) : "";
  switch (event.event) {
    case "kill":
      return by ? [by, " killed ", who, " ", aside(event.action && `with ${event.action}`)] : [who, " died"];
    case "damage":
      return [
        by,
        " hit ",
        who,
        ` for ${brief(event.amount)} `,
        aside(event.headshot ? "headshot" : event.crit ? "crit" : event.action || event.effect),
      ];
    case "heal":
      return [by, " healed ", who, ` by ${brief(event.amount)} `, aside(event.action || event.effect)];
    case "effect":
      return event.stacks > 0
        ? [
            who,
            ` gets ${event.effect}${event.stacks > 1 ? ` ×${event.stacks}` : ""}`,
            ...(by ? [" from ", by] : []),
          ]
        : [who, ` loses ${event.effect}`];
    case "state":
      return [who, ` ${event.from} → ${event.to} `, aside(event.because)];
    case "pattern":
      return [who, ` runs ${event.pattern}`];
    case "target":
      return event.target ? [who, " targets ", tag(event.target)] : [who, " has no target"];
    case "action":
      return [who, ` uses ${event.action}`];
    case "reaction":
      return [who, ` reacts with ${event.action}`];
    case "cover":
      return [who, event.found ? " finds cover" : " finds no cover"];
    case "box":
      return by
        ? [by, event.solid ? ` hit ${event.box} for ${brief(event.amount)}` : ` broke ${event.box}`]
        : [`${event.box} ${event.solid ? "shuts" : "opens"}`];
    case "end":
      return [
        ...(event.winner ? [nameTag(event.winner, event.winner), " wins "] : ["Draw "]),
        aside(event.reason.replace("_", " ")),
      ];
    default:
      return [who, ` ${event.event}s`];
  }
}

/**
 * @param {Playback} playback
 * @param {LogEvent} event
 * @param {() => void} showMap
 */
function feedRow(playback, event, showMap) {
  const time = html("time", {}, secondsAt(event.tick, playback.rate));
  const text = html("span", {}, ...sentence(playback.fight, event));
  const element = html("button", { type: "button", class: `row event ${event.event}` }, time, text);
  element.addEventListener("click", () => {
    playback.cue(event.tick, playback.fight.named.get(event.who));
    showMap();
  });
  function update() {
    element.classList.toggle("faded", event.tick > playback.tick);
    element.classList.toggle("selected", event.tick === playback.tick);
  }
  return { element, update };
}

/**
 * @param {Playback} playback
 * @param {() => void} showMap scrolls to it
 */
export function eventFeed(playback, showMap) {
  /** @type {LogEvent[]} */
  let listed = [];
  let kinds = feedFilters[0].kinds;
  /** Whose events are listed; empty for everyone's. */
  let subject = "";
  let reached = -1;
  const rows = rowList(24, (index) => feedRow(playback, listed[index], showMap));
  function list() {
    listed = playback.fight.events.filter(
      ({ event, who, by }) =>
        (kinds.length === 0 || kinds.includes(event)) && (!subject || who === subject || by === subject),
    );
    rows.reset(listed.length);
    reached = -1;
    playback.changed();
  }
  const labels = feedFilters.map(({ label }) => label);
  const filter = dropdown("Events listed", labels, (index) => {
    kinds = feedFilters[index].kinds;
    list();
  });
  const only = html("input", { type: "checkbox" });
  only.addEventListener("change", () => playback.changed());
  playback.listen(() => {
    const wanted = only.checked ? (playback.selected?.name ?? "") : "";
    if (wanted !== subject) {
      subject = wanted;
      list();
    }
    const count = countUpTo(listed, playback.tick);
    if (count !== reached && listed.length > 0) rows.reveal(Math.max(count - 1, 0));
    reached = count;
    rows.update();
  });
  list();
  return card("feed", ["Events", html("label", {}, only, "selected only"), filter], rows.element);
}
