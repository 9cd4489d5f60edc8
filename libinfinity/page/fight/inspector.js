// The selected combatant's brain, and why it is in the state that it is in.

/** @import { Combatant } from "../data/fight.js" */
/** @import { Playback } from "./playback.js" */
import { targetAt } from "../data/moment.js";
import { latest } from "../data/timed.js";
import { brainGraph } from "../ui/brain_graph.js";
import { card, html, setText } from "../ui/dom.js";
import { secondsAt } from "../ui/format.js";
import { nameTag } from "../ui/palette.js";

/**
 * The rule that made a change. `any` rules come first, as they are scanned first.
 * @param {Brain} brain
 * @param {LogEvent} change
 */
function ruleBehind({ rules, states }, change) {
  return rules.findIndex(
    ({ from, to, when }) =>
      when === change.because &&
      states[to].name === change.to &&
      (from < 0 || states[from].name === change.from),
  );
}

/**
 * @param {Playback} playback
 * @param {Combatant} who
 */
function brainView(playback, who) {
  const { brain } = who.type;
  const graph = brainGraph(brain);
  const names = ["state", "pattern", "target", "since", "because"];
  const values = names.map((name) => html("dd", { class: name }));
  const terms = names.map((name, i) => [html("dt", {}, name), values[i]]);
  const facts = html("dl", {}, ...terms.slice(0, -1).flat());
  const guard = html("dl", { class: "guard" }, ...terms.slice(-1).flat());
  const drawing = html("div", { class: "drawing" }, graph.element);
  let lit = -1;
  function update() {
    const { fight, tick, rate } = playback;
    const spell = latest(who.spells, tick);
    const change = latest(who.changes, tick);
    const since = change && `${secondsAt(change.tick, rate)} s${change.from && `, from ${change.from}`}`;
    const texts = [spell?.state, spell?.pattern, targetAt(fight, who, tick)?.name, since, change?.because];
    texts.forEach((text, i) => setText(values[i], text || "–"));
    const taken = change ? ruleBehind(brain, change) : -1;
    const state = brain.states.findIndex(({ name }) => name === spell?.state);
    graph.states.forEach((shape, i) => shape.classList.toggle("lit", i === state));
    if (state !== lit) {
      const hidden = drawing.scrollHeight - drawing.clientHeight; // of a brain that is too tall for the panel
      drawing.scrollTop = (hidden * state) / Math.max(brain.states.length - 1, 1);
      lit = state;
    }
    graph.rules.forEach((shape, i) => shape.classList.toggle("lit", i === taken));
  }
  return { parts: [drawing, facts, guard], update };
}

/** @param {Playback} playback */
export function inspector(playback) {
  const title = html("span", { class: "whose" });
  const body = html("div", { class: "brain" });
  /** @type {Combatant | undefined | null} */
  let shown = null;
  /** @type {ReturnType<typeof brainView> | undefined} */
  let view;
  playback.listen(() => {
    const who = playback.selected;
    if (who !== shown) {
      shown = who;
      view = who && brainView(playback, who);
      const hint = html("p", { class: "hint" }, "Select a combatant to see its brain and what it can see.");
      body.replaceChildren(...(view?.parts ?? [hint]));
      const kind = who && html("small", {}, `${who.type.name} · ${who.type.brain.name}`);
      title.replaceChildren(...(who && kind ? [nameTag(who.name, who.team), " ", kind] : []));
    }
    view?.update();
  });
  return card("inspector", ["Brain", title], body);
}
