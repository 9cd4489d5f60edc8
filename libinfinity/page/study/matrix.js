import { html } from "../ui/dom.js";
import { interval, percent } from "../ui/format.js";

/** @param {Rate | null} rate */
function matrixCell(rate) {
  if (!rate) return html("td", {}, "–");
  const hue = rate.value >= 0.5 ? "above" : "below";
  const style = `background: color-mix(in oklab, var(--${hue}) ${200 * Math.abs(rate.value - 0.5)}%, var(--inset))`;
  const kind = rate.low > 0.5 || rate.high < 0.5 ? "b" : "span";
  return html("td", { style }, html(kind, {}, percent(rate.value)), html("small", {}, interval(rate)));
}

/** @param {MatrixSection} section */
export function matrixGrid({ names, cells }) {
  /** @type {(scope: string) => (name: string) => Node} */
  const head = (scope) => (name) => html("th", { scope, title: name }, name);
  const top = html("tr", {}, html("td"), ...names.map(head("col")));
  const rows = cells.map((row, i) => html("tr", {}, head("row")(names[i]), ...row.map(matrixCell)));
  return html("div", { class: "overflow" }, html("table", { class: "grid" }, top, ...rows));
}
