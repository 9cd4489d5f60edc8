// The few strokes that everything on the map is drawn with, in pixels.

import { themed } from "../ui/palette.js";

/** @typedef {{hue: string, width?: number, alpha?: number, dash?: number[]}} Pen */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Pen} pen
 */
export function takePen(context, { hue, width = 1, alpha = 1, dash = [] }) {
  context.strokeStyle = context.fillStyle = themed(hue);
  context.lineWidth = width;
  context.globalAlpha = alpha;
  context.setLineDash(dash);
  context.beginPath();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Pen} pen
 * @param {[number, number][]} points
 */
export function strokeLine(context, pen, ...points) {
  takePen(context, pen);
  for (const [x, y] of points) context.lineTo(x, y);
  context.stroke();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Pen} pen
 * @param {[number, number]} center
 * @param {number} radius
 */
export function strokeRing(context, pen, [x, y], radius) {
  takePen(context, pen);
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.stroke();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Pen} pen
 * @param {[number, number]} center
 * @param {number} reach
 */
export function strokeCross(context, pen, [x, y], reach) {
  strokeLine(context, pen, [x - reach, y - reach], [x + reach, y + reach]);
  strokeLine(context, pen, [x - reach, y + reach], [x + reach, y - reach]);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Pen} pen
 * @param {[number, number]} center
 * @param {{radius: number, yaw: number, degrees: number}} fan which reaches `degrees` to either side
 */
export function fillFan(context, pen, [x, y], { radius, yaw, degrees }) {
  const half = (degrees * Math.PI) / 180;
  takePen(context, pen);
  if (degrees < 180) context.moveTo(x, y);
  context.arc(x, y, radius, yaw - half, yaw + half);
  context.closePath();
  context.fill();
}

/** @param {number} weight */
const labelFont = (weight) => `${weight} 11px ${themed("font")}`;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {number} weight
 */
export function labelWidth(context, text, weight) {
  context.font = labelFont(weight);
  return context.measureText(text).width;
}

/**
 * Text with a rim, so that it reads on any ground.
 * @param {CanvasRenderingContext2D} context
 * @param {Pen} pen
 * @param {string} text
 * @param {[number, number]} at the middle of its baseline
 */
export function writeLabel(context, pen, text, [x, y], weight = 400) {
  takePen(context, { ...pen, width: 3 });
  context.font = labelFont(weight);
  context.textAlign = "center";
  context.strokeStyle = themed("ground");
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
}

/**
 * Text on a pill of the pen's colour.
 * @param {CanvasRenderingContext2D} context
 * @param {Pen} pen
 * @param {string} text
 * @param {[number, number]} at the middle of its baseline
 */
export function writeBadge(context, pen, text, [x, y], weight = 400) {
  const half = labelWidth(context, text, weight) / 2 - 3;
  strokeLine(context, { ...pen, width: 12 }, [x - half, y - 4], [x + half, y - 4]);
  context.textAlign = "center";
  context.fillStyle = themed("card");
  context.fillText(text, x, y);
}
