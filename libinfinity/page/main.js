/** @import { Level } from "./data/level.js" */
import { unpackLevel } from "./data/level.js";
import { theatre } from "./fight/theatre.js";
import { amountBars, rateBars, shareBars } from "./study/bars.js";
import { coverage } from "./study/coverage.js";
import { curve } from "./study/curve.js";
import { figureTable } from "./study/figure_table.js";
import { findingList } from "./study/findings.js";
import { heatMaps } from "./study/heat.js";
import { histogram } from "./study/histogram.js";
import { matrixGrid } from "./study/matrix.js";
import { timeCurves } from "./study/times.js";
import { card, commandLine, html } from "./ui/dom.js";
import { choosePalette } from "./ui/palette.js";

/**
 * @param {Exclude<Section, HeadingSection>} section
 * @param {(index: number) => Level} levelOf
 * @param {(cue: Cue, caption: string) => void} watch
 */
function sectionBody(section, levelOf, watch) {
  switch (section.type) {
    case "rates":
      return rateBars(section);
    case "histogram":
      return histogram(section);
    case "bars":
      return amountBars(section);
    case "shares":
      return shareBars(section);
    case "heat":
      return heatMaps(section, levelOf(section.level));
    case "matrix":
      return matrixGrid(section);
    case "curve":
      return curve(section);
    case "times":
      return timeCurves(section);
    case "figures":
      return figureTable(section);
    case "listing":
      return html("pre", {}, section.text);
    case "coverage":
      return coverage(section);
    case "findings":
      return findingList(section, watch);
  }
}

/** @param {Page} page */
function masthead({ kind, title, summary, command, version }) {
  const heading = html(
    "h1",
    {},
    html("bdi", {}, title),
    " ",
    html("small", {}, `Infinity ${version} · ${kind}`),
  );
  const text = html("div", {}, heading, html("p", { class: "summary" }, summary));
  return html("header", { class: "masthead" }, text, commandLine(command));
}

/** @param {Page} page */
function showPage(page) {
  document.title = `${page.title} · ${page.kind} · Infinity`;
  choosePalette(page.teams);
  /** @type {Level[]} */
  const levels = [];
  const levelOf = (/** @type {number} */ index) => (levels[index] ??= unpackLevel(page.levels[index]));
  const fights = page.fights.length > 0 ? theatre(page, levelOf) : undefined;
  const cards = page.sections.map((section) => {
    if (section.type === "heading") return html("h2", {}, section.title);
    const body = sectionBody(section, levelOf, (cue, caption) => fights?.watch(cue, caption));
    return card(section.type, [section.title], html("p", { class: "note" }, section.note), body);
  });
  const study = cards.length > 0 ? html("div", { class: "study" }, ...cards) : "";
  document.body.append(html("main", {}, masthead(page), study, fights?.element ?? ""));
  if (location.hash) fights?.reveal();
}

/** @param {string} kind */
function pageData(kind) {
  return [...document.querySelectorAll(`script[data-kind=${kind}]`)].map((it) => JSON.parse(it.textContent));
}

showPage({
  ...pageData("heading")[0],
  sections: pageData("section"),
  levels: pageData("level"),
  fights: pageData("fight"),
});
