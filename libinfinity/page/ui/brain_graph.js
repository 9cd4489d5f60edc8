import { pathTo } from "../data/details.js";
import { svg } from "./dom.js";
import { stateHue } from "./palette.js";

// States stand in a column. Rules that lead down it run on the right and those that lead up on the left, so
// no line crosses a state however many there are. Children stand under their parent, narrower by an `inset` on
// each side, and leave room for a score.
const graphNode = { height: 24, inset: 5, deepest: 4 };
const flatGraph = { width: 116, pitch: 36, letters: 14 };
const nestedGraph = { width: 156, pitch: 30, letters: 12 };
const graphLane = 13;

/**
 * Gives each line the innermost lane that is free along its whole length, shortest lines first.
 * @param {{from: number, to: number}[]} lines
 */
function assignLanes(lines) {
  /** @type {{low: number, high: number, down: boolean, lane: number, index: number}[]} */
  const placed = [];
  const spans = lines.map(({ from, to }, index) => {
    return { low: Math.min(from, to), high: Math.max(from, to), down: to >= from, lane: 0, index };
  });
  for (const span of [...spans].sort((a, b) => a.high - a.low - (b.high - b.low))) {
    const beside = placed.filter((it) => it.down === span.down && it.low < span.high && span.low < it.high);
    while (beside.some((it) => it.lane === span.lane)) span.lane++;
    placed.push(span);
  }
  return spans;
}

/**
 * A line leaves a state on the side nearer its goal and arrives likewise, so the two ends never overlap.
 * @param {{from: number, to: number}} line rows
 * @param {number} lane
 * @param {typeof flatGraph} layout
 * @param {number[]} widths by row
 */
function ruleShape({ from, to }, lane, { width, pitch }, widths) {
  const side = to >= from ? 1 : -1;
  const [x0, x] = [from, to].map((row) => (side * widths[row]) / 2);
  const far = side * (width / 2 + 18 + lane * graphLane);
  const spread = side * Math.max(6 - 3 * lane, 2);
  const start = from * pitch + spread;
  const end = to * pitch - spread;
  const bend = 6 * side;
  const turn = 6 * Math.sign(end - start);
  const line = `M${x0} ${start}H${far - bend}q${bend} 0 ${bend} ${turn}V${end - turn}q0 ${turn} ${-bend} ${turn}`;
  return [
    svg("path", { class: "line", d: `${line}H${x + bend}` }),
    svg("path", { class: "head", d: `M${x + side} ${end}l${7 * side} -3.5v7Z` }),
  ];
}

/**
 * @param {string} name
 * @param {number} row
 * @param {typeof flatGraph} layout
 * @param {number} width
 */
function stateShape(name, row, layout, width) {
  const { height } = graphNode;
  const all = [...name];
  const text = all.length > layout.letters ? `${all.slice(0, layout.letters - 1).join("")}…` : name;
  return svg(
    "g",
    { class: "node", transform: `translate(0 ${row * layout.pitch})` },
    svg("title", {}, name),
    svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 6 }),
    svg("text", { class: "name", x: layout === nestedGraph ? 16 - width / 2 : 0, y: 4 }, text),
  );
}

/**
 * Draws a brain. `states` and `rules` are the shapes of the brain's own, for the caller to light, and `verdicts`
 * is a text in each state of a nested one.
 * @param {Brain} brain
 */
export function brainGraph(brain) {
  const shift = brain.rules.some((rule) => rule.from < 0) ? 1 : 0;
  const paths = brain.states.map((_, i) => pathTo(brain, i));
  const layout = paths.some((path) => path.length > 1) ? nestedGraph : flatGraph;
  const widths = [...Array(shift).fill(0), ...paths.map((path) => path.length - 1)].map(
    (depth) => layout.width - 2 * graphNode.inset * Math.min(depth, graphNode.deepest),
  );
  const lines = brain.rules.map(({ from, to }) => ({ from: from + shift, to: to + shift }));
  const lanes = assignLanes(lines);
  const rules = lines.map((line, i) => {
    const shape = ruleShape(line, lanes[i].lane, layout, widths);
    return svg("g", { class: "rule" }, svg("title", {}, brain.rules[i].when), ...shape);
  });
  const verdicts = paths.map((_, i) => svg("text", { class: "verdict", x: widths[i + shift] / 2 - 5, y: 4 }));
  const states = brain.states.map(({ name }, i) => {
    const shape = stateShape(name, i + shift, layout, widths[i + shift]);
    shape.style.setProperty("--hue", `var(--${stateHue(name)})`);
    if (i === brain.start) shape.append(svg("circle", { cx: 9 - widths[i + shift] / 2, r: 2.5 }));
    if (layout === nestedGraph) shape.append(verdicts[i]);
    return shape;
  });
  const families = paths.flatMap((_, i) => {
    const inside = paths.filter((path) => path.includes(i)).length - 1;
    const [width, y] = [widths[i + shift], (i + shift) * layout.pitch];
    const height = inside * layout.pitch + graphNode.height / 2 + 3;
    return inside > 0 ? [svg("rect", { class: "family", x: -width / 2, y, width, height, rx: 6 })] : [];
  });
  const [left, right] = [false, true].map((down) =>
    lanes.reduce((most, it) => (it.down === down ? Math.max(most, 22 + it.lane * graphLane) : most), 2),
  );
  const width = layout.width + left + right;
  const height = (states.length + shift - 1) * layout.pitch + graphNode.height + 6;
  const viewBox = `${-layout.width / 2 - left} ${-graphNode.height / 2 - 2} ${width} ${height}`;
  const kind = layout === nestedGraph ? "graph nested" : "graph";
  const attributes = { class: kind, width, height, viewBox, role: "img", "aria-label": brain.name };
  const any = shift ? [stateShape("any state", 0, layout, layout.width)] : [];
  any[0]?.classList.add("any");
  return {
    element: svg("svg", attributes, ...families, ...rules, ...any, ...states),
    states,
    rules,
    verdicts,
  };
}
