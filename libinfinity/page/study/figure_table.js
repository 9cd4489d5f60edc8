import { html } from "../ui/dom.js";

/** @param {FiguresSection} section */
export function figureTable({ rows, textColumns }) {
  /** @type {(cells: string[], row: number) => Node} */
  const line = (cells, row) =>
    html(
      "tr",
      {},
      ...cells.map((cell, i) =>
        html(row === 0 ? "th" : "td", i < textColumns ? { class: "words" } : {}, cell),
      ),
    );
  return html("div", { class: "overflow" }, html("table", { class: "figures" }, ...rows.map(line)));
}
