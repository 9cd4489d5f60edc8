// All the text on the map. It is laid out in one place, so that none covers another, a body or a health bar.

/** @import { Area } from "../data/level.js" */
/** @import { Figure, Scene } from "./scene.js" */
import { detailAt, effectsAt } from "../data/details.js";
import { activityOf, poseAt } from "../data/moment.js";
import { latest, recent } from "../data/timed.js";
import { toScreen } from "../map/camera.js";
import { brief } from "../ui/format.js";
import { kitHue, lookOf } from "../ui/palette.js";
import { figureBox } from "./figures.js";
import { teamsInZone } from "./objectives.js";
import { labelWidth, strokeLine, writeBadge, writeLabel } from "./pen.js";
import { opponentAt } from "./subject.js";

/**
 * `side` is where it goes if there is room: an index into `labelSides`. With a `badge`, it has that colour behind it.
 * @typedef {{text: string, figure: Figure, side: number, weight: number, alpha: number, badge?: string}} Label
 */

const labelHeight = 13;
/** Above, below, right, left, and the corners. */
const labelSides = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];
/** Pixels between a figure and its label, in the order tried. */
const labelGaps = [1, 15, 30];
/** With more bystanders than this, their labels stay beside them or are left out: the lines would be a tangle. */
const mostStraying = 6;
/** Seconds for which a change of health is shown. */
const damageShown = 0.6;

/** @type {(a: Area, b: Area) => boolean} */
const boxesOverlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
/** @type {(value: number, low: number, high: number) => number} */
const within = (value, low, high) => Math.max(low, Math.min(value, high));

/**
 * Takes the nearest free place for a label, if there is one. Away from its usual place, a line leads to it.
 * @param {Scene} scene
 * @param {Area[]} taken
 * @param {Label} label
 * @param {number[]} gaps
 * @returns {[number, number] | undefined} the middle of its baseline
 */
function placeLabel({ context, camera }, taken, { text, figure, side, weight, alpha }, gaps) {
  const [across, down] = [labelWidth(context, text, weight) / 2 + 2, labelHeight / 2];
  const body = figureBox(figure);
  const [x0, y0] = figure.at;
  for (const gap of gaps) {
    for (const [i, [dx, dy]] of [labelSides[side], ...labelSides].entries()) {
      const x = within(
        [body.left - gap - across, x0, body.right + gap + across][dx + 1],
        across,
        camera.width - across,
      );
      const y = within(
        [body.top - gap - down, y0, body.bottom + gap + down][dy + 1],
        down,
        camera.height - down,
      );
      const box = { left: x - across, right: x + across, top: y - down, bottom: y + down };
      if (taken.some((it) => boxesOverlap(it, box))) continue;
      taken.push(box);
      if (i > 0 || gap > labelGaps[0]) {
        const pen = { hue: lookOf(figure.who.team).hue, alpha: 0.7 * alpha };
        strokeLine(context, pen, figure.at, [
          within(x0, box.left, box.right),
          within(y0, box.top, box.bottom),
        ]);
      }
      return [x, y + 4];
    }
  }
  return undefined;
}

/**
 * @param {Figure} figure
 * @returns {Label}
 */
function nameLabel(figure) {
  return { text: figure.who.name, figure, side: 0, weight: 600, alpha: Math.max(figure.alpha, 0.7) };
}

/**
 * What it has just lost or regained.
 * @param {Scene} scene
 * @param {Figure[]} figures
 * @returns {Label[]}
 */
function damageLabels({ fight, tick }, figures) {
  const span = damageShown * fight.about.tick_rate;
  const changes = recent(fight.events, tick, span).filter(
    ({ event }) => event === "damage" || event === "heal",
  );
  return figures.flatMap((figure) => {
    const own = changes.filter(({ who }) => who === figure.who.name);
    if (own.length === 0) return [];
    const change = own.reduce((sum, { event, amount }) => sum + (event === "heal" ? amount : -amount), 0);
    const text = `${change < 0 ? "−" : "+"}${brief(Math.abs(change))}`;
    return { text, figure, side: 2, weight: 700, alpha: 1 - ((tick - own[own.length - 1].tick) / span) ** 3 };
  });
}

/**
 * @param {Scene} scene
 * @param {Figure} figure
 * @returns {Label}
 */
function activityLabel({ tick, floor }, figure) {
  const rise = (figure.pose.z - floor) / 100;
  const height = Math.abs(rise) < 0.5 ? "" : ` ${rise > 0 ? "↑" : "↓"}${Math.abs(rise).toFixed(1)} m`;
  const text = activityOf(latest(figure.who.spells, tick)) + height;
  return { text, figure, side: 1, weight: 400, alpha: 0.8 * figure.alpha };
}

/**
 * @param {Scene} scene
 * @param {Figure} figure
 * @returns {Label[]}
 */
function effectLabels({ fight, tick }, figure) {
  return effectsAt(fight, figure.who, tick).map(({ name, label }) => {
    return { text: label, figure, side: 3, weight: 600, alpha: figure.alpha, badge: kitHue(name) };
  });
}

/**
 * Names the zones, and the marks of what the selected combatant has sensed, if they are in view.
 * @param {Scene} scene
 * @param {Figure} figure any; they take its colour
 * @returns {Label[]}
 */
function placeLabels(scene, figure) {
  const { camera, fight, tick, selected } = scene;
  /** @type {(text: string, place: number[], size: number) => Label[]} */
  const label = (text, [x, y], size) => {
    const at = toScreen(camera, x, y);
    const isInView = at[0] > 0 && at[1] > 0 && at[0] < camera.width && at[1] < camera.height;
    return isInView
      ? [{ text, figure: { ...figure, at, size, pools: [] }, side: 1, weight: 400, alpha: 0.7 }]
      : [];
  };
  return [
    ...label("believed here", selected ? detailAt(selected, "belief", tick) : [], 6),
    ...label("noise", selected ? detailAt(selected, "noise", tick) : [], 9),
    ...fight.about.zones.flatMap(({ name, x, y, radius }, zone) =>
      label(teamsInZone(scene, zone).length > 1 ? `${name}, contested` : name, [x, y - radius], 0),
    ),
  ];
}

/**
 * Names an opponent that is out of view, where the way to it leaves the map.
 * @param {Scene} scene
 * @param {Figure} from
 * @param {Figure} far
 * @returns {Label}
 */
function edgeLabel({ camera, fight, tick }, from, far) {
  const way = far.at.map((value, i) => value - from.at[i]);
  const ends = [camera.width, camera.height];
  const share = Math.min(
    ...way.map((length, i) => Math.abs((length < 0 ? from.at[i] : ends[i] - from.at[i]) / length)),
  );
  const { x, y } = poseAt(fight, far.who, tick);
  const arrow = "→↘↓↙←↖↑↗".at(Math.round((4 * Math.atan2(way[1], way[0])) / Math.PI));
  const text = `${arrow} ${far.who.name} ${brief(Math.hypot(x - from.pose.x, y - from.pose.y) / 100, 2)} m`;
  /** @type {[number, number]} */
  const at = [from.at[0] + way[0] * share, from.at[1] + way[1] * share];
  return { text, figure: { ...far, at, size: 0 }, side: 0, weight: 600, alpha: 0.8 };
}

/**
 * The selected combatant and its opponent come first, and are all that is labelled in a crowd or among summons.
 * @param {Scene} scene
 * @param {Figure[]} shown the living who are in view
 * @param {Figure[]} dead likewise
 */
export function drawLabels(scene, shown, dead) {
  const { fight, tick, selected, living, crowded } = scene;
  const opponent = selected && opponentAt(fight, selected, tick);
  const [main, other] = [selected, opponent].map((who) => [...shown, ...dead].find((it) => it.who === who));
  const leads = [...new Set([main, other])].filter((it) => it !== undefined);
  const rest = crowded ? [] : shown.filter((it) => !leads.includes(it) && !it.who.owner);
  const far = other ? undefined : living.get(opponent?.name ?? "");
  const labels = [
    ...[...leads, ...rest].map(nameLabel),
    ...(main && far ? [edgeLabel(scene, main, far)] : []),
    ...damageLabels(scene, [...new Set([...leads, ...rest, ...(crowded ? [] : dead)])]),
    ...[...leads, ...rest].filter(({ who }) => living.has(who.name)).map((it) => activityLabel(scene, it)),
    ...[...leads, ...rest].flatMap((it) => effectLabels(scene, it)),
    ...[main ?? shown[0]].flatMap((it) => (it ? placeLabels(scene, it) : [])),
  ];
  const taken = [...scene.covered, ...(crowded ? leads : [...leads, ...shown]).map(figureBox)];
  const places = labels.map((label) => {
    const mayStray = rest.length <= mostStraying || !rest.includes(label.figure);
    return placeLabel(scene, taken, label, mayStray ? labelGaps : labelGaps.slice(0, 1));
  });
  labels.forEach(({ text, weight, alpha, badge }, i) => {
    const write = badge ? writeBadge : writeLabel;
    if (places[i]) write(scene.context, { hue: badge ?? "text", alpha }, text, places[i], weight);
  });
}
