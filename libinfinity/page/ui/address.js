// The part of the address after #, such as `match=2&t=12.35&who=red1`.

/** @returns {Cue} */
export function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  return {
    fight: Math.trunc(Number(fields.get("match")) || 1) - 1,
    time: Number(fields.get("t")) || 0,
    who: fields.get("who") ?? "",
  };
}

/** @param {Cue} cue */
function addressOf({ fight, time, who }) {
  const fields = new URLSearchParams();
  if (fight > 0) fields.set("match", String(fight + 1));
  fields.set("t", String(Number(time.toFixed(3))));
  if (who) fields.set("who", who);
  return `#${fields}`;
}

/** @param {Cue} cue */
export function writeAddress(cue) {
  history.replaceState(history.state, "", addressOf(cue));
}

/**
 * Adds a step to the history, and notes for Back how far the page was scrolled.
 * @param {Cue} cue
 * @param {string} caption
 */
export function pushAddress(cue, caption) {
  history.replaceState({ ...history.state, top: scrollY }, "");
  history.pushState({ caption }, "", addressOf(cue));
}
