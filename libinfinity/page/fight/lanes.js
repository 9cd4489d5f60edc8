// The scrubber, and under it a lane for each combatant that shows its states and effects over time.

/** @import { Combatant } from "../data/fight.js" */
/** @import { Playback } from "./playback.js" */
import { effectsAt } from "../data/details.js";
import { activityOf } from "../data/moment.js";
import { latest } from "../data/timed.js";
import { freshContext, html, whenRestyled } from "../ui/dom.js";
import { brief, roundValues, secondsAt } from "../ui/format.js";
import { kitHue, lookOf, nameTag, stateHue, stateLegend, themed } from "../ui/palette.js";
import { rowList } from "../ui/rows.js";
import { strokeCross } from "./pen.js";

const laneHeight = 22;
const mostStrips = 3;

/**
 * The effects that it has from each change of them until the next.
 * @param {Playback} playback
 * @param {Combatant} who
 */
function effectSpans({ fight, last }, who) {
  return (who.details.get("effects")?.get(0) ?? []).map(({ tick }, i, all) => ({
    from: tick,
    to: all[i + 1]?.tick ?? last + 1,
    names: effectsAt(fight, who, tick).map(({ name }) => name),
  }));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Combatant} who
 * @param {Playback} playback
 * @param {number} width
 */
function paintLane(context, who, playback, width) {
  context.font = `10px ${themed("font")}`;
  who.spells.forEach((spell, i) => {
    if (!spell.alive) return;
    const left = playback.shareOf(spell.tick) * width;
    const length = playback.shareOf(who.spells[i + 1]?.tick ?? playback.last + 1) * width - left;
    context.fillStyle = themed(stateHue(spell.state));
    context.fillRect(left, 3, length > 6 ? length - 1 : Math.max(length, 0.5), laneHeight - 6);
    if (length < 20) return;
    const label = [activityOf(spell), spell.state].find(
      (text) => context.measureText(text).width < length - 7,
    );
    context.fillStyle = themed("text");
    context.fillText(label ?? "", left + 3, laneHeight / 2 + 3.5);
  });
  for (const { from, to, names } of effectSpans(playback, who)) {
    const [left, right] = [from, to].map((tick) => playback.shareOf(tick) * width);
    names.slice(0, mostStrips).forEach((name, i) => {
      context.fillStyle = themed(kitHue(name));
      context.fillRect(left, laneHeight - 4 - 2.5 * i, Math.max(right - left, 0.5), 2.5);
    });
  }
  for (const { tick } of who.deaths) {
    const x = Math.min(playback.shareOf(tick) * width + 5, width - 4);
    strokeCross(context, { hue: "text", width: 1.5 }, [x, laneHeight / 2], 3);
  }
}

/**
 * @param {Playback} playback
 * @param {Combatant} who
 * @param {() => number} width
 */
function laneRow(playback, who, width) {
  const canvas = html("canvas");
  const name = html("button", { type: "button" }, nameTag(who.name, who.team));
  const element = html("div", { class: "row lane" }, name, canvas);
  /** @param {PointerEvent} event */
  const tickAt = (event) =>
    playback.first + Math.round((event.offsetX / width()) * (playback.last - playback.first));
  name.addEventListener("click", () => playback.select(playback.selected === who ? undefined : who));
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    playback.select(who);
    playback.seek(tickAt(event));
  });
  canvas.addEventListener("pointermove", (event) => {
    if (canvas.hasPointerCapture(event.pointerId)) playback.seek(tickAt(event));
    const tick = tickAt(event);
    const effects = effectsAt(playback.fight, who, tick).map(({ label }) => label);
    canvas.title = `${secondsAt(tick, playback.rate)} s: ${[activityOf(latest(who.spells, tick)), ...effects].join(", ")}`;
  });
  paintLane(freshContext(canvas, width(), laneHeight), who, playback, width());
  return { element, update: () => element.classList.toggle("selected", who === playback.selected) };
}

/**
 * Round times, and each kill in the shape of the team that lost someone.
 * @param {CanvasRenderingContext2D} context
 * @param {Playback} playback
 * @param {number} width
 */
function paintRuler(context, playback, width) {
  const { fight, first, last, rate } = playback;
  const place = (/** @type {number} */ tick) => playback.shareOf(tick) * width;
  context.font = `10px ${themed("font")}`;
  context.fillStyle = themed("muted");
  for (const seconds of roundValues(first / rate, last / rate, width / 60)) {
    const x = Math.round(place(seconds * rate));
    context.fillRect(x, 0, 1, 11);
    if (x < width - 34) context.fillText(`${brief(seconds)} s`, x + 4, 10);
  }
  for (const { tick, team } of fight.kills) {
    context.save();
    context.translate(Math.min(place(tick), width - 4), 22);
    context.scale(3.5, 3.5);
    context.fillStyle = themed(lookOf(team).hue);
    context.fill(lookOf(team).outline);
    context.restore();
  }
}

/**
 * @param {Playback} playback
 * @param {Combatant[]} order
 */
export function timeline(playback, order) {
  const ruler = html("canvas");
  const scrubber = html("input", {
    type: "range",
    min: playback.first,
    max: playback.last,
    value: 0,
    "aria-label": "Time",
  });
  const track = html("div", { class: "track" }, ruler, scrubber);
  const head = html("div", { class: "playhead" });
  let width = 0;
  const lanes = rowList(laneHeight, (index) => laneRow(playback, order[index], () => width));
  lanes.element.style.setProperty("--count", String(order.length));
  whenRestyled(track, () => {
    width = track.clientWidth;
    paintRuler(freshContext(ruler, width, 30), playback, width);
    lanes.reset(order.length);
    playback.changed();
  });
  scrubber.addEventListener("input", () => playback.seek(scrubber.valueAsNumber));
  playback.listenToSelection(() => playback.selected && lanes.reveal(order.indexOf(playback.selected)));
  playback.listen(() => {
    scrubber.valueAsNumber = playback.tick;
    head.style.translate = `${playback.shareOf(playback.tick) * width}px`;
    lanes.update();
  });
  const states = order.flatMap((who) => [
    ...new Set(who.spells.filter((it) => it.alive).map((it) => it.state)),
  ]);
  const top = html("div", { class: "lane ruled" }, html("span", {}, "deaths"), track);
  return html(
    "div",
    { class: "timeline" },
    html("div", { class: "lanes" }, top, lanes.element, head),
    stateLegend(
      states,
      order.flatMap((who) => effectSpans(playback, who).flatMap(({ names }) => names)),
    ),
  );
}
