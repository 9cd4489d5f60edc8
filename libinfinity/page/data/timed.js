// Searches in lists that are sorted by tick.

/**
 * How many items happen up to and including `tick`.
 * @param {readonly {tick: number}[]} items
 * @param {number} tick
 */
export function countUpTo(items, tick) {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].tick <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * @template {{tick: number}} T
 * @param {readonly T[]} items
 * @param {number} tick
 * @returns {T | undefined}
 */
export function latest(items, tick) {
  const count = countUpTo(items, tick);
  return count > 0 ? items[count - 1] : undefined;
}

/**
 * The items of the `span` ticks that end with `tick`.
 * @template {{tick: number}} T
 * @param {readonly T[]} items
 * @param {number} tick
 * @param {number} span
 */
export function recent(items, tick, span) {
  return items.slice(countUpTo(items, tick - span), countUpTo(items, tick));
}
