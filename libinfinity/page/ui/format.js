// Numbers read the same in every locale, as they do in the program's other outputs.

const groupedFormat = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

/** @param {number} value */
export function whole(value) {
  return groupedFormat.format(value);
}

/**
 * At most `digits` significant digits, without trailing zeros.
 * @param {number} value
 */
export function brief(value, digits = 3) {
  return Math.abs(value) >= 10 ** digits ? whole(value) : String(Number(value.toPrecision(digits)));
}

/**
 * A half goes to the even digit, so that a share and its complement add up to 100.
 * @param {number} share
 */
export function percent(share, decimals = 1) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return `${Number((100 * share).toFixed(9)).toLocaleString("en", { ...digits, roundingMode: "halfEven" })}%`;
}

/** @param {Rate} rate */
export function interval({ low, high }) {
  return `${percent(low).slice(0, -1)}–${percent(high)}`;
}

/**
 * Seconds, as the event log and `why --at` count them.
 * @param {number} tick
 * @param {number} rate
 */
export function secondsAt(tick, rate) {
  return (tick / rate).toFixed(rate > 100 ? 3 : 2);
}

/**
 * The least of 1, 2, 5, 10, 20... that is at least `size`.
 * @param {number} size
 */
export function roundStep(size) {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([1, 2, 5].find((factor) => factor * power >= size) ?? 10);
}

/**
 * At most about `count` round values between two ends.
 * @param {number} low
 * @param {number} high
 * @param {number} count
 */
export function roundValues(low, high, count) {
  if (!(high > low)) return [low];
  const step = roundStep((high - low) / Math.max(count, 1));
  const slack = 1e-9; // so that an end that is itself round is not lost to rounding
  const first = Math.ceil(low / step - slack);
  return Array.from({ length: Math.floor(high / step + slack) - first + 1 }, (_, i) => (first + i) * step);
}
