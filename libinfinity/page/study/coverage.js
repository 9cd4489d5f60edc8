import { brainGraph } from "../ui/brain_graph.js";
import { html } from "../ui/dom.js";
import { whole } from "../ui/format.js";

/**
 * A brain's graph with what never ran marked, beside a table of how often each part did.
 * @param {CoverageSection} section
 */
export function coverage({ brain }) {
  const graph = brainGraph(brain);
  const most = Math.max(1, ...brain.rules.map(({ count }) => count ?? 0));
  brain.states.forEach(({ count }, i) => graph.states[i].classList.add(count ? "used" : "unused"));

  /** @type {(name: string, detail: string, count: number | undefined) => HTMLElement} */
  const line = (name, detail, count) =>
    html(
      "tr",
      { class: count ? "used" : "unused" },
      html("td", {}, name),
      html("td", {}, html("code", {}, detail)),
      html("td", {}, count ? whole(count) : "never"),
    );

  const rules = brain.rules.map(({ from, to, when, count }, i) => {
    const shape = graph.rules[i];
    const row = line(`${brain.states[from]?.name ?? "any"} → ${brain.states[to].name}`, when, count);
    shape.classList.add(count ? "used" : "unused");
    shape.style.strokeWidth = String(1.2 + 2.3 * Math.sqrt((count ?? 0) / most));
    for (const part of [shape, row]) {
      part.addEventListener("pointerenter", () => [shape, row].forEach((it) => it.classList.add("lit")));
      part.addEventListener("pointerleave", () => [shape, row].forEach((it) => it.classList.remove("lit")));
    }
    return row;
  });
  const patterns = brain.states.flatMap((state) =>
    state.patterns.map(({ name, count }) => line(`${state.name} pattern`, name, count)),
  );
  const table = html("table", { class: "counts" }, ...rules, ...patterns);
  return html("div", { class: "covered" }, html("div", { class: "overflow" }, graph.element), table);
}
