/** @import { Scale } from "./plot.js" */
import { html, svg } from "../ui/dom.js";
import { brief, interval, percent } from "../ui/format.js";
import { lookOf, markedName, numberedLook } from "../ui/palette.js";
import { plot } from "./plot.js";

/** With more points than this, markers would hide the line. */
const mostMarkers = 60;

/**
 * @param {CurveSection["series"][number]} series
 * @param {import("../ui/palette.js").TeamLook} look
 * @param {Scale} x
 * @param {Scale} y
 * @param {(rate: Rate) => string} describe
 */
function seriesShapes({ label, points: given }, { hue, shape }, x, y, describe) {
  const points = [...given].sort((a, b) => a.x - b.x);
  /** @param {keyof Rate} field */
  const along = (field) => points.map((point) => `${x(point.x)},${y(point.rate[field])}`);
  const size = points.length > mostMarkers ? 1.5 : 4;
  const markers = points.map((point) => {
    const tip = `${label} at ${point.label}: ${describe(point.rate)}`;
    const transform = `translate(${x(point.x)} ${y(point.rate.value)}) scale(${size})`;
    return svg("path", { class: "marker", d: shape, transform }, svg("title", {}, tip));
  });
  return svg(
    "g",
    { class: "series", style: `--hue: var(--${hue})` },
    svg("polygon", { points: [...along("low"), ...along("high").reverse()].join(" ") }),
    svg("polyline", { points: along("value").join(" ") }),
    ...markers,
  );
}

/**
 * @param {NonNullable<CurveSection["solution"]>} solution
 * @param {Scale} x
 * @param {number} top
 * @param {number} bottom
 */
function solutionShapes({ value, low, high }, x, top, bottom) {
  return [
    svg("rect", { class: "span", x: x(low), width: x(high) - x(low), y: top, height: bottom - top }),
    svg("path", { class: "guide", d: `M${x(value)} ${bottom}V${top}` }),
    svg("text", { class: "strong", x: x(value) + 6, y: bottom - 8 }, brief(value, 5)),
  ];
}

/**
 * An axis from 0, or from below it, that holds every band and the target.
 * @param {string} title
 * @param {number[]} values
 */
function metricAxis(title, values) {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  return { low, high: high > low ? high + (high - low) / 20 : 1, title };
}

/** @param {CurveSection} section */
export function curve({ axis, numeric, series, target, solution, metric }) {
  const points = series.flatMap((it) => it.points);
  // The first two looks are usually those of teams.
  const looks = series.map(({ team }, i) => (team ? lookOf(team) : numberedLook(i + 2)));
  const values = points.map((point) => point.x);
  const names = numeric ? undefined : series[0]?.points.map((point) => point.label);
  const pad = numeric ? 0 : 0.4;
  const frame = {
    x: { low: Math.min(...values) - pad, high: Math.max(...values) + pad, title: axis, names },
    y: metric
      ? metricAxis(metric, [target ?? 0, ...points.flatMap(({ rate }) => [rate.low, rate.high])])
      : { low: 0, high: 1, title: "win rate", format: (/** @type {number} */ share) => percent(share, 0) },
    height: 320,
  };
  /** @param {Rate} rate */
  const describe = (rate) =>
    metric
      ? `${brief(rate.value, 4)} (${brief(rate.low, 4)} to ${brief(rate.high, 4)})`
      : `${percent(rate.value)} (${interval(rate)})`;
  const chart = plot(frame, (x, y) => [
    ...(target === null
      ? []
      : [svg("path", { class: "guide", d: `M${x(frame.x.low)} ${y(target)}H${x(frame.x.high)}` })]),
    ...(solution ? solutionShapes(solution, x, y(frame.y.high), y(frame.y.low)) : []),
    ...series.map((it, i) => seriesShapes(it, looks[i], x, y, describe)),
  ]);
  return html(
    "div",
    {},
    chart,
    html("div", { class: "legend" }, ...series.map((it, i) => markedName(it.label, looks[i]))),
  );
}
