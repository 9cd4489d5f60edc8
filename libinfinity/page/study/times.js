/** @import { Scale } from "./plot.js" */
import { html, svg } from "../ui/dom.js";
import { brief } from "../ui/format.js";
import { markedName, numberedLook } from "../ui/palette.js";
import { plot } from "./plot.js";

/** @typedef {TimesSection["series"][number]["points"][number]} TimePoint */

/**
 * The unbroken stretches of points that have a `field`.
 * @param {TimePoint[]} points
 * @param {"median" | "high"} field
 */
function stretchesWith(points, field) {
  /** @type {TimePoint[][]} */
  const stretches = [[]];
  for (const point of [...points].sort((a, b) => a.metres - b.metres)) {
    if (point[field] === null) stretches.push([]);
    else stretches[stretches.length - 1].push(point);
  }
  return stretches.filter((stretch) => stretch.length > 0);
}

/**
 * @param {TimesSection["series"][number]} series
 * @param {import("../ui/palette.js").TeamLook} look
 * @param {Scale} x
 * @param {Scale} y
 */
function timeShapes({ label, points }, { hue, shape }, x, y) {
  /** @type {(stretch: TimePoint[], field: "low" | "median" | "high") => string[]} */
  const along = (stretch, field) => stretch.map((point) => `${x(point.metres)},${y(point[field] ?? 0)}`);
  const lines = stretchesWith(points, "median");
  const markers = lines.flat().map(({ metres, median }) => {
    const tip = `${label} at ${brief(metres, 6)} m: ${brief(median ?? 0)} s`;
    const transform = `translate(${x(metres)} ${y(median ?? 0)}) scale(4)`;
    return svg("path", { class: "marker", d: shape, transform }, svg("title", {}, tip));
  });
  return svg(
    "g",
    { class: "series", style: `--hue: var(--${hue})` },
    ...stretchesWith(points, "high").map((it) =>
      svg("polygon", { points: [...along(it, "low"), ...along(it, "high").reverse()].join(" ") }),
    ),
    ...lines.map((it) => svg("polyline", { points: along(it, "median").join(" ") })),
    ...markers,
  );
}

/** @param {TimesSection} section */
export function timeCurves({ series }) {
  const points = series.flatMap((it) => it.points);
  // The first two looks are those of the teams in the matches below.
  const looks = series.map((_, i) => numberedLook(i + 2));
  const longest = Math.max(0, ...points.map((point) => point.high ?? point.median ?? 0));
  const frame = {
    x: { low: 0, high: Math.max(1, ...points.map((point) => point.metres)), title: "range (m)" },
    y: {
      low: 0,
      high: 1.05 * longest || 1,
      title: "time to kill",
      format: (/** @type {number} */ seconds) => `${brief(seconds)} s`,
    },
    height: 260,
  };
  return html(
    "div",
    {},
    plot(frame, (x, y) => series.map((it, i) => timeShapes(it, looks[i], x, y))),
    html("div", { class: "legend" }, ...series.map((it, i) => markedName(it.label, looks[i]))),
  );
}
