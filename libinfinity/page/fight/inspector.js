// The selected combatant's brain, and why it is in its state. For the dead, its last state alive and the hits
// that killed it.

/** @import { Combatant } from "../data/fight.js" */
/** @import { Playback } from "./playback.js" */
import { deathAt, fatalHits, lastLivingMind, mindAt } from "../data/death.js";
import { choiceAt, pathTo } from "../data/details.js";
import { brainGraph } from "../ui/brain_graph.js";
import { card, html, setText } from "../ui/dom.js";
import { brief, secondsAt } from "../ui/format.js";
import { nameTag } from "../ui/palette.js";
import { kitFacts } from "./kit_facts.js";

/**
 * The rule that made a change. `any` rules come first, as they are scanned first.
 * @param {Brain} brain
 * @param {LogEvent} change
 */
function ruleBehind(brain, change) {
  const [left, entered] = [change.from, change.to].map((name) => pathNamed(brain, name));
  return brain.rules.findIndex(
    ({ from, to, when }) =>
      when === change.because && entered.includes(to) && (from < 0 || left.includes(from)),
  );
}

/**
 * @param {Brain} brain
 * @param {string} leaf
 */
function pathNamed(brain, leaf) {
  return pathTo(
    brain,
    brain.states.findIndex(({ name }) => name === leaf),
  );
}

/**
 * Writes beside the children of the active states how each fared in the last choice.
 * @param {SVGTextElement[]} verdicts
 * @param {Combatant} who
 * @param {number[]} path
 * @param {number} tick
 */
function showChoices(verdicts, who, path, tick) {
  const texts = verdicts.map(() => "");
  for (const { child, score, barred } of path.flatMap((parent) => choiceAt(who, parent, tick)))
    texts[child] = score === undefined ? barred : brief(score);
  verdicts.forEach((verdict, i) => setText(verdict, texts[i]));
}

/**
 * Adds what decides whether each state is entered to its tooltip.
 * @param {SVGGElement[]} shapes
 * @param {Kit} kit
 */
function explainStates(shapes, { states, tokens }) {
  states.forEach(({ choose, when, score, token }, i) => {
    const keys = Object.entries({ choose, when, score, token: tokens[token]?.name });
    shapes[i].firstElementChild?.append(...keys.map(([key, value]) => (value ? `\n${key}: ${value}` : "")));
  });
}

/**
 * @param {Playback} playback
 * @param {Combatant} who
 * @param {LogEvent} death
 */
function deathReport({ fight, rate }, who, death) {
  const rows = fatalHits(fight, who, death).map(({ last: { tick, by, action }, count, amount }) =>
    html(
      "li",
      {},
      html("time", {}, secondsAt(tick, rate)),
      nameTag(by, fight.named.get(by)?.team ?? ""),
      html("small", { title: action }, count > 1 ? `${count} × ${action}` : action),
      html("b", {}, `−${brief(amount)}`),
    ),
  );
  const title = `Killed at ${secondsAt(death.tick, rate)} s, in the state above${rows.length > 0 ? ", by" : ""}`;
  return [html("p", { class: "note" }, title), html("ul", {}, ...rows)];
}

/**
 * @param {Playback} playback
 * @param {Combatant} who
 */
function brainView(playback, who) {
  const { brain } = who.type;
  const graph = brainGraph(brain);
  explainStates(graph.states, who.kit);
  const kit = kitFacts(playback, who);
  const names = ["state", "pattern", "target", "since", "because"];
  const values = names.map((name) => html("dd", { class: name }));
  const terms = names.map((name, i) => [html("dt", {}, name), values[i]]);
  const facts = html("dl", { class: "facts" }, ...terms.slice(0, -1).map((term) => html("div", {}, ...term)));
  facts.children[1].toggleAttribute(
    "hidden",
    brain.states.every(({ patterns }) => patterns.length === 0),
  );
  facts.append(...kit.elements);
  const guard = html("dl", { class: "guard" }, ...terms.slice(-1).flat());
  const drawing = html("div", { class: "drawing" }, graph.element);
  const report = html("div", { class: "death" });
  /** @type {LogEvent | undefined} */
  let reported;
  let lit = -1;
  function update() {
    const { fight, tick, rate } = playback;
    const death = deathAt(who, tick);
    if (death !== reported) {
      report.replaceChildren(...(death ? deathReport(playback, who, death) : []));
      reported = death;
      lit = -1;
    }
    const { change, ...mind } = death ? lastLivingMind(fight, who, death) : mindAt(fight, who, tick);
    const since = change && `${secondsAt(change.tick, rate)} s${change.from && `, from ${change.from}`}`;
    const texts = [mind.state, mind.pattern, mind.target, since, change?.because];
    texts.forEach((text, i) => setText(values[i], text || "–"));
    const taken = change ? ruleBehind(brain, change) : -1;
    const path = pathNamed(brain, mind.state);
    const state = path.at(-1) ?? -1;
    graph.states.forEach((shape, i) => {
      shape.classList.toggle("lit", i === state);
      shape.classList.toggle("around", path.includes(i));
    });
    showChoices(graph.verdicts, who, path, death?.tick ?? tick);
    kit.update(death ? death.tick - 1 : tick);
    if (state !== lit) {
      const hidden = drawing.scrollHeight - drawing.clientHeight; // of a brain that is too tall for the panel
      drawing.scrollTop = (hidden * state) / Math.max(brain.states.length - 1, 1);
      lit = state;
    }
    graph.rules.forEach((shape, i) => shape.classList.toggle("lit", i === taken));
  }
  return { parts: [drawing, facts, guard, report], update };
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
      const character = who && !who.name.startsWith(who.type.name) ? `${who.type.name} · ` : "";
      const kind = who && html("small", {}, character + who.type.brain.name);
      title.replaceChildren(...(who && kind ? [nameTag(who.name, who.team), " ", kind] : []));
    }
    view?.update();
  });
  return card("inspector", ["Brain", title], body);
}
