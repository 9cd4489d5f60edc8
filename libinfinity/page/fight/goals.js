// Each team's way to win, and how far it has come.

/** @import { Playback } from "./playback.js" */
import { detailAt } from "../data/details.js";
import { html, setText } from "../ui/dom.js";
import { brief } from "../ui/format.js";
import { lookOf, nameTag } from "../ui/palette.js";

/**
 * @param {Goal["terms"][number]} term
 * @param {number} value
 */
function termText({ name, goal, is_time }, value) {
  if (name.startsWith("dead.")) return value > 0 ? "yes" : "no";
  return `${is_time ? value.toFixed(1) : brief(value)}${goal > 0 ? ` of ${brief(goal)}` : ""}${is_time ? " s" : ""}`;
}

/**
 * Nothing, for a match without objectives.
 * @param {Playback} playback
 */
export function goalBar(playback) {
  const rows = (playback.fight.about.details?.goals ?? []).map(({ team, when, terms }, index) => {
    const gauges = terms.map((term) => {
      const value = html("b");
      const element = html("span", { class: term.goal > 0 ? "gauge" : "" }, `${term.name} `, value);
      element.style.setProperty("--hue", `var(--${lookOf(team).hue})`);
      return { term, value, element };
    });
    playback.listen(() => {
      const tenths = detailAt(playback.fight, "goal", playback.tick, index);
      gauges.forEach(({ term, value, element }, i) => {
        const reached = (tenths[i] ?? 0) / 10;
        setText(value, termText(term, reached));
        element.style.setProperty("--share", `${(100 * reached) / (term.goal || 1)}%`);
      });
    });
    const title = `${team} wins by: ${when}`;
    return html("div", { title }, nameTag(team, team), ...gauges.map(({ element }) => element));
  });
  return rows.length > 0 ? [html("div", { class: "goals" }, ...rows)] : [];
}
