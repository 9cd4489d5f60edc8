/** @import { Combatant } from "../data/fight.js" */
/** @import { Playback } from "./playback.js" */
import { mostHealthAt, poolsAt } from "../data/details.js";
import { healthAt, isAlive } from "../data/moment.js";
import { countUpTo, latest } from "../data/timed.js";
import { card, html, setText } from "../ui/dom.js";
import { whole } from "../ui/format.js";
import { lookOf, nameTag } from "../ui/palette.js";
import { rowList } from "../ui/rows.js";

/** @typedef {{who: Combatant, kills: number, deaths: number}} Standing */

const scoreColumns = ["Health", "Kills", "Deaths", "Damage"];
const scoreRowHeight = 26;

/**
 * Most kills first, then fewest deaths. The combatants come sorted by name, which breaks ties. What a summon does
 * counts for its owner.
 * @param {Playback} playback
 * @returns {Standing[]}
 */
function standings({ fight, tick }) {
  return fight.combatants
    .filter((who) => !who.owner)
    .map((who) => ({ who, kills: countUpTo(who.kills, tick), deaths: countUpTo(who.deaths, tick) }))
    .sort((a, b) => b.kills - a.kills || a.deaths - b.deaths);
}

/**
 * @param {Playback} playback
 * @param {() => Standing} standing whoever has this place now
 */
function scoreRow(playback, standing) {
  const name = html("span");
  const cells = scoreColumns.map(() => html("span"));
  const element = html("button", { type: "button", class: "row score" }, name, ...cells);
  /** @type {Combatant | undefined} */
  let shown;
  element.addEventListener("click", () => playback.select(playback.selected === shown ? undefined : shown));
  function update() {
    const { who, kills, deaths } = standing();
    const health = healthAt(who, playback.tick);
    if (who !== shown) {
      name.replaceChildren(nameTag(who.name, who.team));
      name.dataset.character = who.name.startsWith(who.type.name) ? "" : who.type.name;
      cells[0].style.setProperty("--hue", `var(--${lookOf(who.team).hue})`);
      shown = who;
    }
    const values = [Math.ceil(health), kills, deaths, latest(who.dealt, playback.tick)?.value ?? 0];
    const shields = poolsAt(who, playback.tick).reduce((sum, it) => sum + (it.absorbs ? it.amount : 0), 0);
    values.forEach((value, i) =>
      setText(cells[i], whole(value) + (i === 0 && shields > 0 ? `+${whole(shields)}` : "")),
    );
    cells[0].style.setProperty(
      "--share",
      `${Math.round((100 * health) / mostHealthAt(who, playback.tick))}%`,
    );
    element.classList.toggle("selected", who === playback.selected);
    element.classList.toggle("faded", !isAlive(who, playback.tick));
  }
  return { element, update };
}

/** @param {Playback} playback */
export function scoreboard(playback) {
  let ranked = standings(playback);
  const rows = rowList(scoreRowHeight, (index) => scoreRow(playback, () => ranked[index]));
  rows.element.style.setProperty("--count", String(ranked.length));
  rows.reset(ranked.length);
  const teams = [...new Set(playback.fight.combatants.map((who) => who.team))].sort();
  const totals = teams.map((team) => ({ team, value: html("b") }));
  /** The selected combatant's place when it was last scrolled to. */
  let revealed = -1;
  playback.listenToSelection(() => (revealed = -1));
  playback.listen(() => {
    ranked = standings(playback);
    const place = ranked.findIndex(({ who }) => who === playback.selected);
    if (place !== revealed) rows.reveal(place);
    revealed = place;
    rows.update();
    /** @type {Map<string, number>} */
    const sums = new Map();
    for (const { who, kills } of ranked) sums.set(who.team, (sums.get(who.team) ?? 0) + kills);
    for (const { team, value } of totals) setText(value, String(sums.get(team)));
  });
  const tags = totals.map(({ team, value }) => html("span", { title: "Kills" }, nameTag(team, team), value));
  const heads = html(
    "div",
    { class: "score heads" },
    ...["", ...scoreColumns].map((it) => html("span", {}, it)),
  );
  return card("scoreboard", ["Scoreboard", html("div", { class: "totals" }, ...tags)], heads, rows.element);
}
