// Every text on the page goes in through these functions, as a text node or an attribute: never as markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} name for the tooltip and for screen readers
 * @param {Node | string} face
 * @param {() => void} act
 */
export function button(name, face, act) {
  const element = html("button", { type: "button", title: name, "aria-label": name }, face);
  element.addEventListener("click", act);
  return element;
}

/**
 * @param {string} name
 * @param {string[]} labels
 * @param {(index: number) => void} choose
 */
export function dropdown(name, labels, choose) {
  const options = labels.map((label) => html("option", {}, label));
  const element = html("select", { title: name, "aria-label": name }, ...options);
  element.addEventListener("change", () => choose(element.selectedIndex));
  return element;
}

/** @param {string} path filled, in a square of 16 */
export function icon(path) {
  return svg("svg", { class: "icon", viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: path }));
}

/**
 * @param {string} kind its class
 * @param {(Node | string)[]} heading
 * @param {Node[]} body
 */
export function card(kind, [title, ...tools], ...body) {
  const head = html("header", {}, html("h2", {}, title), ...tools);
  return html("section", { class: `card ${kind}` }, head, ...body);
}

/**
 * Leaves an unchanged text alone, so that the browser need not lay it out again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Calls `draw` when the element gets or changes its size, and when the system turns light or dark.
 * @param {Element} element
 * @param {() => void} draw
 */
export function whenRestyled(element, draw) {
  new ResizeObserver(draw).observe(element);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => element.isConnected && draw());
}

/**
 * Clears a canvas, matches it to the screen's pixels and returns a context that draws in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function freshContext(canvas, width, height) {
  const [across, down] = [width, height].map((size) => Math.round(size * devicePixelRatio));
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, width, height);
  return context;
}

/** @param {string} text in which backticks enclose names and guards */
export function withCode(text) {
  return text.split("`").map((part, i) => (i % 2 === 0 ? part : html("code", {}, part)));
}

/**
 * A command line with a button that copies it, or selects it if the browser refuses the clipboard.
 * @param {string} command
 */
export function commandLine(command) {
  const code = html(
    "code",
    {},
    ...command.split(/( +)/).map((word) => (word.trim() ? html("span", {}, word) : word)),
  );
  const signShown = 2000; // ms
  let timer = 0;
  const copy = button("Copy the command", "Copy", async () => {
    try {
      await navigator.clipboard.writeText(command);
      setText(copy, "Copied");
    } catch {
      getSelection()?.selectAllChildren(code);
      setText(copy, "Selected");
    }
    clearTimeout(timer);
    timer = setTimeout(() => setText(copy, "Copy"), signShown);
  });
  copy.setAttribute("aria-live", "polite");
  return html("div", { class: "command" }, code, copy);
}
