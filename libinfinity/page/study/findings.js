import { button, commandLine, html } from "../ui/dom.js";

/** @param {string} text in which backticks enclose names and guards */
function withCode(text) {
  return text.split("`").map((part, i) => (i % 2 === 0 ? part : html("code", {}, part)));
}

/**
 * @param {FindingsSection} section
 * @param {(cue: Cue) => void} watch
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
      cue ? button("Watch this moment", "Watch", () => watch(cue)) : "",
    );
  });
  return html("ul", {}, ...items);
}
