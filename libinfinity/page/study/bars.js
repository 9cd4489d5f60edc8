// The charts that have a row for each name.

import { html } from "../ui/dom.js";
import { brief, interval, percent } from "../ui/format.js";
import { lookOf, nameTag, stateHue, stateLegend } from "../ui/palette.js";

/**
 * @param {string} kind
 * @param {number} from share of the track
 * @param {number} to
 * @param {string} hue
 */
function barPart(kind, from, to, hue) {
  return html("i", {
    class: kind,
    style: `left: ${100 * from}%; width: ${100 * (to - from)}%; --hue: var(--${hue})`,
  });
}

/**
 * @template {{label: string, team: string}} Row
 * @param {string} kind
 * @param {Row[]} rows
 * @param {(row: Row) => {parts: Node[], value: (Node | string)[]}} fill
 */
function barRows(kind, rows, fill) {
  if (rows.length === 0) return html("p", { class: "hint" }, "None in these matches.");
  const lines = rows.map((row) => {
    const { parts, value } = fill(row);
    const track = html("span", { class: "bar" }, ...parts);
    return html("div", {}, nameTag(row.label, row.team), track, html("span", { class: "value" }, ...value));
  });
  return html("div", { class: `bars ${kind}` }, ...lines);
}

/** @param {RatesSection} section */
export function rateBars({ rows }) {
  return barRows("rates", rows, ({ team, rate }) => ({
    parts: [
      barPart("fill", 0, rate.value, lookOf(team).hue),
      barPart("whisker", rate.low, rate.high, "text"),
    ],
    value: [html("b", {}, percent(rate.value)), " ", html("small", {}, interval(rate))],
  }));
}

/** @param {BarsSection} section */
export function amountBars({ rows }) {
  const most = Math.max(...rows.map((row) => row.value));
  return barRows("amounts", rows, ({ team, value }) => ({
    parts: [barPart("fill", 0, value / most, lookOf(team).hue)],
    value: [brief(value)],
  }));
}

/** @param {SharesSection} section */
export function shareBars({ rows }) {
  const bars = barRows("shares", rows, ({ parts }) => {
    let end = 0;
    const pieces = parts.map(({ state, share }) => {
      const piece = barPart("fill", end, (end += share), stateHue(state));
      piece.title = `${state} ${percent(share)}`;
      if (share >= 0.08) piece.append(html("span", {}, percent(share, 0)), html("span", {}, state));
      return piece;
    });
    return { parts: pieces, value: [] };
  });
  return html("div", {}, bars, stateLegend(rows.flatMap((row) => row.parts.map((part) => part.state))));
}
