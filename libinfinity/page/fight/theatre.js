/** @import { Level } from "../data/level.js" */
import { pushAddress, readAddress } from "../ui/address.js";
import { button, commandLine, html, withCode } from "../ui/dom.js";
import { fightViewer } from "./viewer.js";

/**
 * Whether enough of an element is in the window for the keyboard to be meant for it.
 * @param {Element} element
 */
function fillsWindow(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return top < 0.7 * innerHeight && bottom > 0.3 * innerHeight;
}

/**
 * Shows one of a page's fights at a time. On a study's page, buttons choose among them.
 * @param {Page} page
 * @param {(index: number) => Level} levelOf
 */
export function theatre({ fights, sections }, levelOf) {
  const alone = sections.length === 0;
  const caption = html("div", { class: "caption" });
  const screen = html("div", { class: "screen" });
  const command = html("div");
  const choices = fights.map(({ label, outcome }, fight) => {
    const choice = html(
      "button",
      { type: "button" },
      html("b", { title: label }, label),
      html("small", {}, outcome),
    );
    choice.addEventListener("click", () => watch({ fight, time: 0, who: "" }));
    return choice;
  });
  const bill = [
    html("h2", {}, "Matches worth watching"),
    html("div", { class: "choices" }, ...choices),
    command,
  ];
  const element = html("div", { class: alone ? "theatre alone" : "theatre" }, ...(alone ? [] : bill), screen);
  /** @type {ReturnType<typeof fightViewer> | undefined} */
  let viewer;

  /** @param {Cue} cue */
  function open(cue) {
    const index = fights[cue.fight] ? cue.fight : 0;
    if (viewer?.index !== index) {
      viewer?.close();
      viewer = fightViewer(fights[index], levelOf(fights[index].level), { index, alone });
      screen.replaceChildren(caption, viewer.element);
      command.replaceChildren(commandLine(fights[index].command));
      choices.forEach((choice, i) => choice.setAttribute("aria-pressed", String(i === index)));
    }
    const about = history.state?.caption;
    const back = button("Back to the findings", "← Back", () => history.back());
    caption.replaceChildren(...(about ? [back, html("p", {}, ...withCode(about))] : []));
    viewer.show(cue);
  }

  const reveal = () => alone || screen.scrollIntoView({ block: "start" });

  /**
   * @param {Cue} cue
   * @param {string} about what there is to see, shown above the map
   */
  function watch(cue, about = "") {
    pushAddress(cue, about);
    open(cue);
    reveal();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur(); // so that Space plays
  }

  addEventListener("popstate", ({ state }) => {
    open(readAddress());
    if (state?.top !== undefined) scrollTo({ top: state.top });
    else if (location.hash) reveal();
  });
  let tabbed = false;
  addEventListener("pointerdown", () => (tabbed = false));
  addEventListener("keydown", (event) => {
    tabbed ||= event.key === "Tab";
    if (fillsWindow(screen)) viewer?.press(event, tabbed);
  });
  open(readAddress());
  return { element, watch, reveal };
}
