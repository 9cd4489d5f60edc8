// Zones, and the boxes that open, shut and break.

/** @import { Scene } from "./scene.js" */
import { detailAt } from "../data/details.js";
import { latest } from "../data/timed.js";
import { toScreen } from "../map/camera.js";
import { lookOf } from "../ui/palette.js";
import { fillFan, strokeRing, takePen } from "./pen.js";

/**
 * A box that is not there is only an outline. One that is damaged grows paler.
 * @param {Scene} scene
 * @param {NamedBox} box
 */
function drawBox({ context, camera, fight, tick }, box) {
  const last = latest(fight.boxEvents.get(box.name) ?? [], tick);
  const solid = last?.solid ?? box.solid;
  const left = box.health > 0 ? (last?.health ?? box.health) / box.health : 1;
  takePen(context, { hue: "wall", alpha: 0.3 + 0.6 * left, dash: solid ? [] : [3, 3] });
  for (const { x, y } of box.outline) context.lineTo(...toScreen(camera, x, y));
  context.closePath();
  if (solid) context.fill();
  context.stroke();
}

/**
 * The teams that have someone in a zone.
 * @param {Scene} scene
 * @param {number} zone
 */
export function teamsInZone({ fight, tick }, zone) {
  const counts = detailAt(fight, "zone", tick, zone);
  return fight.about.details?.teams.filter((_, team) => counts[team] > 0) ?? [];
}

/**
 * A zone has the colour of a team that is alone in it.
 * @param {Scene} scene
 */
export function drawObjectives(scene) {
  const { context, camera, fight } = scene;
  fight.about.zones.forEach(({ x, y, radius }, zone) => {
    const teams = teamsInZone(scene, zone);
    const hue = teams.length === 1 ? lookOf(teams[0]).hue : "neutral";
    const center = toScreen(camera, x, y);
    fillFan(context, { hue, alpha: 0.08 }, center, { radius: radius * camera.scale, yaw: 0, degrees: 180 });
    strokeRing(context, { hue, width: 2, dash: [14, 8] }, center, radius * camera.scale);
  });
  for (const box of fight.about.named_boxes) drawBox(scene, box);
}
