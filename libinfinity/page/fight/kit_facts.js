// What the Brain panel lists besides the state: pools, effects, tokens and what has been sensed.

/** @import { Combatant } from "../data/fight.js" */
/** @import { Playback } from "./playback.js" */
import { detailAt, effectsAt, poolsAt } from "../data/details.js";
import { html, setText } from "../ui/dom.js";
import { brief } from "../ui/format.js";
import { kitHue } from "../ui/palette.js";

/**
 * Each is there only if the combatant ever has such a thing.
 * @param {Playback} playback
 * @param {Combatant} who
 */
export function kitFacts({ fight, rate }, who) {
  /** @type {HTMLElement[]} */
  const elements = [];
  /** @type {((tick: number) => void)[]} */
  const updates = [];
  /** @type {(name: string, kind: string, show: (value: HTMLElement, tick: number) => void) => void} */
  const add = (name, kind, show) => {
    if (!who.details.has(kind)) return;
    const value = html("dd", { class: kind });
    elements.push(html("div", {}, html("dt", {}, name), value));
    updates.push((tick) => show(value, tick));
  };
  const seconds = (/** @type {number} */ ticks) => `${(ticks / rate).toFixed(1)} s`;

  for (const { name } of who.kit.pools) {
    add(name, "pool", (value, tick) => {
      const { amount = 0, most = 0 } = poolsAt(who, tick).find((it) => it.name === name) ?? {};
      setText(value, most > 0 ? `${brief(amount)} of ${brief(most)}` : "–");
      value.classList.add("gauge");
      value.style.cssText = `--hue: var(--${kitHue(name)}); --share: ${(100 * amount) / (most || 1)}%`;
    });
  }
  add("effects", "effects", (value, tick) => {
    const badges = effectsAt(fight, who, tick).map(({ name, label, end }) => {
      const style = `--hue: var(--${kitHue(name)})`;
      return html("span", { class: "badge", style }, end < 0 ? label : `${label} ${seconds(end - tick)}`);
    });
    value.replaceChildren(...(badges.length > 0 ? badges : ["–"]));
  });
  add("tokens", "tokens", (value, tick) => {
    const claims = detailAt(who, "tokens", tick).flatMap((claim, i) =>
      claim > 0 ? [`${claim === 2 ? "holds" : "waits for"} ${who.kit.tokens[i].name}`] : [],
    );
    setText(value, claims.join(", ") || "–");
  });
  for (const [name, kind] of [
    ["lost its target", "belief"],
    ["heard a noise", "noise"],
  ]) {
    add(name, kind, (value, tick) => {
      const then = detailAt(who, kind, tick).at(2);
      setText(value, then === undefined ? "–" : `${seconds(tick - then)} ago`);
    });
  }
  return { elements, update: (/** @type {number} */ tick) => updates.forEach((update) => update(tick)) };
}
