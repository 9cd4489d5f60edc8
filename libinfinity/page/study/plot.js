import { html, svg, whenRestyled } from "../ui/dom.js";
import { brief, roundValues } from "../ui/format.js";

/** @typedef {{low: number, high: number, title: string, format?: (value: number) => string}} Axis */
/** @typedef {(value: number) => number} Scale */

const plotMargin = { left: 46, right: 18, top: 10, bottom: 40 };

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
    const ticks = roundValues(x.low, x.high, width / 70).flatMap((value) => [
      svg("path", { class: "grid", d: `M${Math.round(across(value)) + 0.5} ${bottom}v5` }),
      svg("text", { x: across(value), y: bottom + 18, "text-anchor": "middle" }, label(x, value)),
    ]);
    const title = svg("text", { x: (left + right) / 2, y: height - 4, "text-anchor": "middle" }, x.title);
    const attributes = { width, height, role: "img", "aria-label": `${y.title} against ${x.title}` };
    element.replaceChildren(svg("svg", attributes, ...grid, ...ticks, title, ...marks(across, up)));
  });
  return element;
}
