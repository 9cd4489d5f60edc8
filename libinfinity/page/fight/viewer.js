/** @import { Level } from "../data/level.js" */
import { unpackFight } from "../data/fight.js";
import { writeAddress } from "../ui/address.js";
import { html } from "../ui/dom.js";
import { secondsAt } from "../ui/format.js";
import { eventFeed } from "./feed.js";
import { goalBar } from "./goals.js";
import { inspector } from "./inspector.js";
import { helpDialog, pressKey } from "./keys.js";
import { timeline } from "./lanes.js";
import { Playback } from "./playback.js";
import { fightMap } from "./scene.js";
import { scoreboard } from "./scoreboard.js";
import { transportBar } from "./transport.js";

/** In ms. Browsers refuse to change the address much more often. */
const addressPause = 350;

/**
 * Keeps the time and the selection in the address. The function returned takes the address to be up to date.
 * @param {Playback} playback
 * @param {number} fight
 */
function keepAddress(playback, fight) {
  let written = "";
  let timer = 0;
  const now = () => [playback.tick, playback.selected?.name].join();
  function settle() {
    clearTimeout(timer);
    timer = 0;
    written = now();
  }
  function write() {
    settle();
    writeAddress({ fight, time: playback.tick / playback.rate, who: playback.selected?.name ?? "" });
  }
  playback.listen(() => {
    if (now() !== written) timer ||= setTimeout(write, addressPause);
  });
  return settle;
}

/**
 * Says what a page left out of a long or crowded match.
 * @param {PackedFight} fight
 */
function omissions({ end_tick, match_ticks, stride, tick_rate, details }) {
  const notes = [];
  if (end_tick < match_ticks) {
    notes.push(
      `Only the first ${secondsAt(end_tick, tick_rate)} of ${secondsAt(match_ticks, tick_rate)} s fit a page.`,
    );
  }
  if (stride > 1) notes.push(`Positions are kept every ${stride} ticks and blended in between.`);
  if (details && details.stride > 1)
    notes.push(`Pools, scores and routes are kept every ${details.stride} ticks.`);
  return notes.length > 0 ? [html("p", { class: "note" }, notes.join(" "))] : [];
}

/**
 * @param {PackedFight} packed
 * @param {Level} level
 * @param {{index: number, alone: boolean}} place its number on the page, and whether it is all of the page
 */
export function fightViewer(packed, level, { index, alone }) {
  const fight = unpackFight(packed);
  const playback = new Playback(fight);
  const collator = new Intl.Collator("en", { numeric: true });
  const order = [...fight.combatants].sort(
    (a, b) =>
      Number(!!a.owner) - Number(!!b.owner) ||
      collator.compare(a.team, b.team) ||
      collator.compare(a.name, b.name),
  );
  const dialog = helpDialog();
  const help = () => dialog.showModal();
  const map = fightMap(playback, level, alone);
  const feed = eventFeed(playback, () => map.element.scrollIntoView({ block: "nearest" }));
  const controls = [transportBar(playback, help), timeline(playback, order), ...omissions(packed)];
  const element = html(
    "div",
    { class: "viewer" },
    html("section", { class: "card field" }, ...goalBar(playback), map.element, ...controls),
    html("div", { class: "side" }, scoreboard(playback), inspector(playback), feed),
    dialog,
  );
  const settleAddress = keepAddress(playback, index);
  return {
    element,
    index,
    /** @type {(event: KeyboardEvent, tabbed: boolean) => void} */
    press: (event, tabbed) => pressKey(event, playback, { order, map, help, tabbed }),
    /** @param {Cue} cue */
    show({ time, who }) {
      playback.cue(time * playback.rate, fight.named.get(who));
      settleAddress();
    },
    close() {
      settleAddress();
      playback.stop();
    },
  };
}
