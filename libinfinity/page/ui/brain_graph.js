import { svg } from "./dom.js";
import { stateHue } from "./palette.js";

// States stand in a column. Rules that lead down it run on the right and those that lead up on the left, so
// no line crosses a state however many there are.
const graphNode = { width: 116, height: 24, pitch: 36, letters: 14 };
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
 */
function ruleShape({ from, to }, lane) {
  const side = to >= from ? 1 : -1;
  const x = (side * graphNode.width) / 2;
  const far = x + side * (18 + lane * graphLane);
  const spread = side * Math.max(6 - 3 * lane, 2);
  const start = from * graphNode.pitch + spread;
  const end = to * graphNode.pitch - spread;
  const bend = 6 * side;
  const turn = 6 * Math.sign(end - start);
  const line = `M${x} ${start}H${far - bend}q${bend} 0 ${bend} ${turn}V${end - turn}q0 ${turn} ${-bend} ${turn}`;
  return [
    svg("path", { class: "line", d: `${line}H${x + bend}` }),
    svg("path", { class: "head", d: `M${x + side} ${end}l${7 * side} -3.5v7Z` }),
  ];
}

/**
 * @param {string} name
 * @param {number} row
 * @param {string} kind
 */
function stateShape(name, row, kind) {
  const { width, height, pitch, letters } = graphNode;
  const all = [...name];
  return svg(
    "g",
    { class: `node ${kind}`, transform: `translate(0 ${row * pitch})` },
    svg("title", {}, name),
    svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 6 }),
    svg("text", { y: 4 }, all.length > letters ? `${all.slice(0, letters - 1).join("")}…` : name),
  );
}

/**
 * Draws a brain. `states` and `rules` are the shapes of the brain's own, for the caller to light.
 * @param {Brain} brain
 */
export function brainGraph(brain) {
  const shift = brain.rules.some((rule) => rule.from < 0) ? 1 : 0;
  const lines = brain.rules.map(({ from, to }) => ({ from: from + shift, to: to + shift }));
  const lanes = assignLanes(lines);
  const rules = lines.map((line, i) =>
    svg("g", { class: "rule" }, svg("title", {}, brain.rules[i].when), ...ruleShape(line, lanes[i].lane)),
  );
  const states = brain.states.map(({ name }, i) => {
    const shape = stateShape(name, i + shift, "");
    shape.style.setProperty("--hue", `var(--${stateHue(name)})`);
    if (i === brain.start) shape.append(svg("circle", { cx: 9 - graphNode.width / 2, r: 2.5 }));
    return shape;
  });
  const [left, right] = [false, true].map((down) =>
    lanes.reduce((most, it) => (it.down === down ? Math.max(most, 22 + it.lane * graphLane) : most), 2),
  );
  const width = graphNode.width + left + right;
  const height = (states.length + shift - 1) * graphNode.pitch + graphNode.height + 4;
  const viewBox = `${-graphNode.width / 2 - left} ${-graphNode.height / 2 - 2} ${width} ${height}`;
  const attributes = { class: "graph", width, height, viewBox, role: "img", "aria-label": brain.name };
  const any = shift ? [stateShape("any state", 0, "any")] : [];
  return { element: svg("svg", attributes, ...rules, ...any, ...states), states, rules };
}
