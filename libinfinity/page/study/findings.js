import { button, commandLine, html, withCode } from "../ui/dom.js";

/**
 * @param {FindingsSection} section
 * @param {(cue: Cue, caption: string) => void} watch
 */
export function findingList({ rows }, watch) {
  if (rows.length === 0) return html("p", { class: "hint" }, "No fault was found.");
  const items = rows.map(({ kind, grade, place, message, advice, command, cue }) => {
    const about = grade === "fault" ? place : `${place} (${grade})`;
    const text = html("div", {}, html("b", {}, kind), " ", html("small", {}, about));
    text.append(html("p", {}, ...withCode(message)), html("p", { class: "hint" }, ...withCode(advice)));
    if (command) text.append(commandLine(command));
    return html(
      "li",
      { "data-grade": grade },
      text,
      cue ? button("Watch this moment", "Watch", () => watch(cue, message)) : "",
    );
  });
  return html("ul", {}, ...items);
}
