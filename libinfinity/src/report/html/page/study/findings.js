import { button, commandLine, html } from "../ui/dom.js";

/**
 * @param {FindingsSection} section
 * @param {(cue: Cue) => void} watch
 */
export function findingList({ rows }, watch) {
  if (rows.length === 0) return html("p", { class: "hint" }, "No fault was found.");
  const items = rows.map(({ kind, place, message, command, cue }) => {
    const text = html("div", {}, html("b", {}, kind), " ", html("small", {}, place), html("p", {}, message));
    if (command) text.append(commandLine(command));
    return html("li", {}, text, cue ? button("Watch this moment", "Watch", () => watch(cue)) : "");
  });
  return html("ul", {}, ...items);
}
