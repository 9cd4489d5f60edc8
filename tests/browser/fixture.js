// Runs the program in a scratch folder and opens the pages that it writes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "infinity-page-"));

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
});

export const openPage = (options) => browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });

export async function cleanUp() {
  await browser.close();
  rmSync(folder, { recursive: true });
}

/** Returns standard output. Status 1, for a fault found, is fine. */
export function infinity(...words) {
  const options = { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 };
  try {
    return execFileSync(join(root, "build/bin/infinity"), [...words, "--quiet"], options);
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
  page.on("request", (request) => address.startsWith(request.url()) || complaints.push(request.url()));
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

export async function tickShown(page) {
  await drawn(page);
  return Number((await page.locator(".clock .tick").textContent()).replace("tick ", ""));
}

export async function seek(page, tick) {
  await page.getByLabel("Time", { exact: true }).fill(String(tick));
  await drawn(page);
}

/** The text of each child of each match. */
export function cells(page, selector) {
  return page.$$eval(selector, (rows) =>
    rows.map((row) => [...row.children].map((cell) => cell.textContent)),
  );
}

/** Where on the map each text is written in the next frame, in CSS pixels. */
export function mapLabels(page) {
  return page
    .evaluate(async () => {
      const context = document.querySelector(".viewer .overlay").getContext("2d");
      const labels = [];
      context.fillText = (text, x, y) => labels.push([text, [x, y]]);
      document.querySelector(".track input").dispatchEvent(new Event("input"));
      await new Promise((done) => requestAnimationFrame(done));
      delete context.fillText;
      return labels;
    })
    .then((labels) => new Map(labels));
}
