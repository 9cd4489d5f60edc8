import { html, svg, whenRestyled } from "../ui/dom.js";
import { brief, roundValues } from "../ui/format.js";

/**
 * An axis with `names` has those at 0, 1, 2... in place of round numbers.
 * @typedef {{low: number, high: number, title: string, format?: (value: number) => string, names?: string[]}} Axis
 */
/** @typedef {(value: number) => number} Scale */

const plotMargin = { left: 46, right: 18, top: 10, bottom: 40 };
/** Pixels for a wide letter and for a line of text, and the most letters of a name that are shown. */
const plotText = { letter: 7, line: 14, letters: 24 };

/**
 * The labels of an axis with names. Names too long to stand side by side are slanted, and need more `depth`.
 * @param {string[]} names
 * @param {Scale} across
 * @param {number} bottom
 */
function nameTicks(names, across, bottom) {
  const pitch = across(1) - across(0);
  const longest = Math.max(...names.map((name) => [...name].length));
  const slanted = longest * plotText.letter > pitch;
  const every = slanted ? Math.ceil(plotText.line / pitch) : 1;
  const labels = names.flatMap((name, i) => {
    if (i % every !== 0) return [];
    const letters = [...name];
    const cut = slanted && letters.length > plotText.letters;
    const place = slanted
      ? { transform: `translate(${across(i) + 4} ${bottom + 10}) rotate(-65)`, "text-anchor": "end" }
      : { transform: `translate(${across(i)} ${bottom + 18})`, "text-anchor": "middle" };
    const text = cut ? `${letters.slice(0, plotText.letters - 1).join("")}…` : name;
    return svg("g", { class: "name" }, svg("title", {}, name), svg("text", place, text));
  });
  return { labels, depth: slanted ? 0.9 * Math.min(longest, plotText.letters) * plotText.letter : 0 };
}

/**
 * A chart with two axes. It is drawn again at each width, so its text keeps its size.
 * @param {{x: Axis, y: Axis, height: number}} frame
 * @param {(x: Scale, y: Scale) => SVGElement[]} marks
 */
export function plot({ x, y, height }, marks) {
  const element = html("div", { class: "plot", style: `height: ${height}px` });
  whenRestyled(element, () => {
    const width = Math.max(element.clientWidth, 2 * (plotMargin.left + plotMargin.right));
    const [left, right, top, bottom] = [
      plotMargin.left,
      width - plotMargin.right,
      plotMargin.top,
      height - plotMargin.bottom,
    ];
    /** @type {(axis: Axis, from: number, to: number) => Scale} */
    const scale =
      ({ low, high }, from, to) =>
      (value) =>
        from + (to - from) * (high > low ? (value - low) / (high - low) : 0.5);
    const [across, up] = [scale(x, left, right), scale(y, bottom, top)];
    /** @type {(axis: Axis, value: number) => string} */
    const label = (axis, value) => axis.format?.(value) ?? brief(value, 6);
    const grid = roundValues(y.low, y.high, 5).flatMap((value) => [
      svg("path", { class: "grid", d: `M${left} ${Math.round(up(value)) + 0.5}H${right}` }),
      svg("text", { x: left - 8, y: up(value) + 4, "text-anchor": "end" }, label(y, value)),
    ]);
    const values = x.names?.map((_, i) => i) ?? roundValues(x.low, x.high, width / 70);
    const ticks = values.map((value) =>
      svg("path", { class: "grid", d: `M${Math.round(across(value)) + 0.5} ${bottom}v5` }),
    );
    /** @param {number} value */
    const number = (value) =>
      svg("text", { x: across(value), y: bottom + 18, "text-anchor": "middle" }, label(x, value));
    const { labels, depth } = x.names
      ? nameTicks(x.names, across, bottom)
      : { labels: values.map(number), depth: 0 };
    const full = height + depth;
    const title = svg("text", { x: (left + right) / 2, y: full - 4, "text-anchor": "middle" }, x.title);
    const attributes = { width, height: full, role: "img", "aria-label": `${y.title} against ${x.title}` };
    element.style.marginBottom = `${depth}px`;
    element.replaceChildren(
      svg("svg", attributes, ...grid, ...ticks, ...labels, title, ...marks(across, up)),
    );
  });
  return element;
}
