/** @import { Combatant, Fight } from "../data/fight.js" */
/** @import { Level } from "../data/level.js" */
/** @import { Pose } from "../data/moment.js" */
/** @import { Surface } from "../map/level_map.js" */
/** @import { Playback } from "./playback.js" */
import { poolsAt } from "../data/details.js";
import { areaAround } from "../data/level.js";
import { floorAt, isAlive, poseAt } from "../data/moment.js";
import { countUpTo } from "../data/timed.js";
import { toScreen } from "../map/camera.js";
import { levelMap } from "../map/level_map.js";
import { isOffFloor } from "../map/relief.js";
import { drawAreas } from "./areas.js";
import { drawBody, drawCorpse, drawHealth, drawTrail } from "./figures.js";
import { drawLabels } from "./labels.js";
import { drawObjectives } from "./objectives.js";
import { drawBeliefs, drawCover, drawRoute, drawSight } from "./senses.js";
import { subjectOf } from "./subject.js";
import { drawAim, drawStreaks, drawWindups } from "./weapons.js";

/**
 * A combatant on the screen: `at` and `size`, its radius, are in pixels.
 * @typedef {{who: Combatant, pose: Pose, at: [number, number], size: number, alpha: number,
 *   pools: ReturnType<typeof poolsAt>}} Figure
 */

/**
 * One tick, ready to draw. A crowded scene leaves out detail that would only be clutter.
 * @typedef {Surface & {fight: Fight, tick: number, selected: Combatant | undefined, crowded: boolean,
 *   living: Map<string, Figure>}} Scene
 */

/** More living combatants in view than this are a crowd. */
const crowdSize = 16;
const mostPoolBars = 3;

/**
 * @param {Surface} surface
 * @param {Playback} playback
 * @returns {Figure[]} those who are in view
 */
function drawScene(surface, { fight, tick, selected }) {
  const { camera, context, relief } = surface;
  const all = fight.combatants.map((who) => {
    const pose = poseAt(fight, who, tick);
    const radius = isAlive(who, tick) ? who.type.radius : 0;
    const size = Math.max(radius * camera.scale, fight.combatants.length > crowdSize ? 4 : 7);
    return {
      who,
      pose,
      at: toScreen(camera, pose.x, pose.y),
      size,
      pools: poolsAt(who, tick).slice(0, mostPoolBars),
      alpha: isOffFloor(relief, pose) ? 0.4 : 1,
    };
  });
  const living = new Map(all.filter(({ who }) => isAlive(who, tick)).map((it) => [it.who.name, it]));
  const inView = all.filter(
    ({ at: [x, y], size }) => x > -size && y > -size && x < camera.width + size && y < camera.height + size,
  );
  const shown = inView.filter(({ who }) => living.has(who.name));
  const dead = inView.filter(({ who }) => !living.has(who.name) && countUpTo(who.deaths, tick) > 0);
  const scene = { ...surface, fight, tick, selected, living, crowded: shown.length > crowdSize };
  const watched = [...living.values()].filter(({ who }) => who === selected);

  context.lineCap = context.lineJoin = "round";
  drawObjectives(scene);
  drawAreas(scene);
  for (const figure of dead) drawCorpse(scene, figure);
  for (const figure of shown) drawTrail(scene, figure);
  for (const draw of [drawSight, drawRoute, drawBeliefs]) watched.forEach((figure) => draw(scene, figure));
  for (const figure of scene.crowded ? watched : shown) drawCover(scene, figure);
  for (const figure of shown) drawAim(scene, figure);
  drawWindups(scene);
  drawStreaks(scene);
  if (!scene.crowded) drawLabels(scene, shown, dead);
  for (const figure of shown) drawHealth(scene, figure);
  for (const figure of shown) drawBody(scene, figure);
  if (scene.crowded) drawLabels(scene, shown, dead); // over the crowd, which leaves no room between
  context.globalAlpha = 1;
  return [...shown, ...dead];
}

/**
 * Everywhere that anyone goes, sampled.
 * @param {Fight} fight
 */
function* placesVisited(fight) {
  for (const { poses } of fight.combatants) {
    const step = Math.ceil(poses[0].length / 200);
    for (let frame = 0; frame < poses[0].length; frame += step) yield [poses[0][frame], poses[1][frame]];
  }
}

/**
 * The map of a fight. A click selects whoever is nearest to it.
 * @param {Playback} playback
 * @param {Level} level
 * @param {boolean} ownsWheel
 */
export function fightMap(playback, level, ownsWheel) {
  /** @type {Figure[]} */
  let figures = [];
  const map = levelMap(level, {
    ownsWheel,
    action: areaAround(placesVisited(playback.fight)),
    floor: () => floorAt(playback.fight, playback.selected, playback.tick),
    subject: () => subjectOf(playback),
    overlay: (surface) => (figures = drawScene(surface, playback)),
    clicked(x, y) {
      /** @param {Figure} figure */
      const gap = ({ at, size }) => Math.hypot(at[0] - x, at[1] - y) - size;
      playback.select(figures.filter((it) => gap(it) < 12).sort((a, b) => gap(a) - gap(b))[0]?.who);
    },
  });
  playback.listenToSelection((cued) => (cued ? map.frame() : map.follow()));
  playback.listen(map.draw);
  return map;
}
