import { svg } from "../ui/dom.js";
import { brief, percent, whole } from "../ui/format.js";
import { plot } from "./plot.js";

/** @param {HistogramSection} section */
export function histogram({ start, step, counts }) {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const frame = {
    x: { low: start, high: start + step * counts.length, title: "seconds" },
    y: {
      low: 0,
      high: Math.max(...counts) / total,
      title: "matches",
      format: (/** @type {number} */ share) => `${brief(100 * share)}%`,
    },
    height: 210,
  };
  return plot(frame, (x, y) =>
    counts.map((count, i) => {
      const [from, to] = [start + i * step, start + (i + 1) * step];
      const top = count > 0 ? Math.min(y(count / total), y(0) - 1) : y(0); // a rare length still shows
      const box = {
        class: "bin",
        x: x(from) + 0.5,
        width: Math.max(x(to) - x(from) - 1, 1),
        y: top,
        height: y(0) - top,
      };
      return svg(
        "rect",
        box,
        svg(
          "title",
          {},
          `${brief(from, 6)} to ${brief(to, 6)} s: ${whole(count)} (${percent(count / total)})`,
        ),
      );
    }),
  );
}
