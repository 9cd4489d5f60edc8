import { unpack, unpackList, unpackPoint } from "./unpack.js";

/**
 * @param {PackedFight["events"]} packed
 * @returns {LogEvent[]}
 */
export function unpackEvents({ kinds, texts, values }) {
  const next = unpack(values);
  let tick = 0;
  return unpackList(next, () => {
    tick += next();
    const kind = kinds[next()];
    /** @type {Record<string, unknown>} */
    const event = { tick, event: kind.name };
    for (const { name, type, scale } of kind.fields) {
      if (type === "text") event[name] = texts[next()];
      else if (type === "flag") event[name] = next() !== 0;
      else if (type === "number") event[name] = next() / scale;
      else event[name] = unpackPoint(next).map((value) => value / scale);
    }
    return /** @type {LogEvent} */ (/** @type {unknown} */ (event));
  });
}
