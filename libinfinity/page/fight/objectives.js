// Zones, and the boxes that open, shut and break.

/** @import { Scene } from "./scene.js" */
import { latest } from "../data/timed.js";
import { toScreen } from "../map/camera.js";
import { strokeRing, takePen, writeLabel } from "./pen.js";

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

/** @param {Scene} scene */
export function drawObjectives(scene) {
  const { context, camera, fight } = scene;
  for (const { name, x, y, radius } of fight.about.zones) {
    const center = toScreen(camera, x, y);
    strokeRing(context, { hue: "neutral", width: 2, dash: [8, 6] }, center, radius * camera.scale);
    writeLabel(context, { hue: "neutral" }, name, toScreen(camera, x, y - radius));
  }
  for (const box of fight.about.named_boxes) drawBox(scene, box);
}
