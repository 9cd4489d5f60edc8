// Runs the program in a scratch folder and opens the pages that it writes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "infinity-page-"));

const program = resolve(root, process.env.INFINITY ?? "build/bin/infinity");
export const inFirefox = process.env.PAGE_BROWSER === "firefox";

const launchOptions = {
  chromium: {
    pipe: true,
    args: [
      ...["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"],
      ...["--disable-component-update", "--disable-sync"],
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), // it does not start as root otherwise
    ],
  },
  // Firefox cannot change its colour scheme for one page, so all of its pages are dark.
  firefox: {
    browser: "firefox",
    extraPrefsFirefox: {
      "layout.css.prefers-color-scheme.content-override": 0,
      "network.dns.disabled": true,
    },
  },
};

const browser = await launch({
  executablePath: process.env.PAGE_BROWSER_PATH,
  ...launchOptions[inFirefox ? "firefox" : "chromium"],
});

export async function openPage({ width = 1280, height = 800, dark = false } = {}) {
  const page = await browser.newPage();
  await page.setViewport({ width, height });
  if (dark && !inFirefox) await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  return page;
}

export async function cleanUp() {
  await browser.close();
  rmSync(folder, { recursive: true });
}

/** Returns standard output. Status 1, for a fault found, is fine. */
export function infinity(...words) {
  const options = { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 };
  try {
    return execFileSync(program, [...words, "--quiet"], options);
  } catch (error) {
    if (error.status === 1) return error.stdout;
    throw error;
  }
}

export const write = (name, text) => writeFileSync(join(folder, name), text);
export const read = (name) => readFileSync(join(folder, name), "utf8");
export const sizeOf = (name) => statSync(join(folder, name)).size;
export const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Waits until what was asked for has been drawn. */
export function drawn(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/**
 * Opens a page from disk for `use`, and fails if it logs anything, throws, or asks for any other file.
 * `name` may end in an address.
 */
export async function visit(name, use, options = {}) {
  const page = await openPage(options);
  const address = `${pathToFileURL(folder)}/${name}`;
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on(
    "request",
    (request) =>
      request.url().startsWith(address.split("#")[0]) ||
      request.url() === "data:," ||
      complaints.push(request.url()),
  );
  try {
    await page.goto(address);
    await drawn(page);
    assert.deepEqual(complaints, []);
    await use(page);
    assert.deepEqual(complaints, []);
  } finally {
    await page.close();
  }
}

export const labelled = (name) => `[aria-label="${name}"]`;
export const texts = (page, selector) => page.$$eval(selector, (all) => all.map((it) => it.textContent));
export const text = (page, selector) => page.$eval(selector, (it) => it.textContent);
export const boxOf = (page, selector) => page.$eval(selector, (it) => it.getBoundingClientRect().toJSON());

/** Clicks the match with this index, or the first that contains this text. */
export async function click(page, selector, which = 0) {
  const index =
    typeof which === "number" ? which : (await texts(page, selector)).findIndex((it) => it.includes(which));
  await (await page.$$(selector))[index].click();
  await drawn(page);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key === "Space" ? " " : key);
  await drawn(page);
}

/** Chooses from a menu, which keeps the focus as it does after a click. */
export async function choose(page, name, option) {
  await page.focus(labelled(name));
  await page.select(labelled(name), option);
  await drawn(page);
}

export async function tickShown(page) {
  await drawn(page);
  return Number((await text(page, ".clock .tick")).replace("tick ", ""));
}

export async function seek(page, tick) {
  await page.$eval(
    ".track input",
    (input, value) => Object.assign(input, { value }).dispatchEvent(new Event("input")),
    tick,
  );
  await drawn(page);
}

/** Whether all of an element is in the window, and not clipped by anything that scrolls. */
export function inSight(page, selector) {
  return page.$eval(
    selector,
    (element) =>
      new Promise((done) => {
        const observer = new IntersectionObserver(([seen]) => {
          observer.disconnect();
          done(seen.intersectionRatio > 0.98);
        });
        observer.observe(element);
      }),
  );
}

/** The text of each child of each match. */
export function cells(page, selector) {
  return page.$$eval(selector, (rows) =>
    rows.map((row) => [...row.children].map((cell) => cell.textContent)),
  );
}

/**
 * What the next frame draws on the map, in CSS pixels: the box of each text, the middle of each body, the ring
 * around the selected combatant and every fan. `scale` is in pixels for each cm, read from the map's ruler.
 */
export function mapFrame(page) {
  return page.evaluate(async () => {
    const canvas = document.querySelector(".viewer .overlay");
    const context = canvas.getContext("2d");
    const frame = {
      labels: [],
      bodies: [],
      fans: [],
      width: canvas.clientWidth,
      height: canvas.clientHeight,
    };
    const ink = getComputedStyle(document.body).getPropertyValue("--text").trim();
    const spies = {
      clearRect: () => Object.assign(frame, { labels: [], bodies: [], fans: [] }),
      fillText(text, x, y) {
        const half = context.measureText(text).width / 2;
        frame.labels.push({ text, x, left: x - half, right: x + half, top: y - 9, bottom: y + 2 });
      },
      translate: (x, y) => frame.bodies.push({ x, y }),
      arc(x, y, radius, from, to) {
        if (context.strokeStyle !== ink) return;
        if (from === 0 && to === 2 * Math.PI) frame.ring = { x, y, radius };
        else frame.fans.push({ radius, from, to });
      },
    };
    for (const [name, spy] of Object.entries(spies)) {
      context[name] = (...args) => {
        spy(...args);
        CanvasRenderingContext2D.prototype[name].apply(context, args);
      };
    }
    document.querySelector(".track input").dispatchEvent(new Event("input"));
    await new Promise((done) => requestAnimationFrame(done));
    for (const name of Object.keys(spies)) delete context[name];
    const ruler = document.querySelector(".viewer .ruler");
    return { ...frame, scale: parseFloat(ruler.style.width) / (100 * parseFloat(ruler.textContent)) };
  });
}

/** Where each combatant stood once a tick had run, by "tick,name". */
export function readTrace(name) {
  const rows = read(name)
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));
  return new Map(
    rows.map(([tick, , who, x, y, , , health]) => [
      `${tick - 1},${who}`,
      { x: Number(x), y: Number(y), health: Number(health) },
    ]),
  );
}

export function assertApart(boxes, message) {
  for (const [i, a] of boxes.entries()) {
    for (const b of boxes.slice(0, i)) {
      const apart = a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
      assert.ok(apart, `${message}: ${JSON.stringify([a, b])}`);
    }
  }
}
