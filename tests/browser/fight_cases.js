// What the viewer shows is compared with the event log and the trace, which other code writes.

import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import {
  cells,
  drawn,
  infinity,
  jsonLines,
  mapLabels,
  read,
  seek,
  sizeOf,
  tickShown,
  visit,
} from "./fixture.js";

let log;
let result;
/** Where each combatant stood once a tick had run, by "tick,name". */
const places = new Map();
const eventsOf = (kind) => log.filter(({ event }) => event === kind);

function playShowdown() {
  const files = ["--html", "fight.html", "--events", "fight.jsonl", "--trace", "fight.csv"];
  result = JSON.parse(infinity("run", "showdown", "--json", ...files));
  log = jsonLines(read("fight.jsonl"));
  for (const line of read("fight.csv").trim().split("\n").slice(1)) {
    const [tick, , who, x, y, , , health] = line.split(",");
    places.set(`${tick - 1},${who}`, { x: Number(x), y: Number(y), health: Number(health) });
  }
}

function scoresAt(tick) {
  const past = log.filter((event) => event.tick <= tick);
  const rows = result.combatants.map(({ name }) => [
    name,
    Math.ceil(places.get(`${tick},${name}`)?.health ?? 0),
    past.filter(({ event, by }) => event === "kill" && by === name).length,
    past.filter(({ event, who }) => event === "kill" && who === name).length,
    Math.round(past.reduce((sum, it) => sum + (it.event === "damage" && it.by === name ? it.amount : 0), 0)),
  ]);
  rows.sort((a, b) => b[2] - a[2] || a[3] - b[3]);
  return rows.map((row) => row.map((value) => value.toLocaleString("en")));
}

describe("the controls", () => {
  before(playShowdown);

  it("play at the chosen speed, pause, and step by ticks", () =>
    visit("fight.html", async (page) => {
      await page.getByLabel("Speed").selectOption("2×");
      const began = Date.now();
      await page.getByLabel("Play or pause").click();
      await page.waitForFunction(() => document.querySelector(".track input").valueAsNumber >= 60);
      await page.keyboard.press("Space");
      const paused = await tickShown(page);
      assert.ok(paused <= ((Date.now() - began) / 1000) * 120, "it runs no faster than twice the clock");
      await page.waitForTimeout(100);
      assert.equal(await tickShown(page), paused);
      await page.getByLabel("Forward one tick").click();
      assert.equal(await tickShown(page), paused + 1);
      await page.keyboard.press("Shift+ArrowRight");
      await page.keyboard.press("ArrowLeft");
      assert.equal(await tickShown(page), paused + 60);
      await page.keyboard.press("End");
      assert.equal(await tickShown(page), result.ticks - 1);
      await page.keyboard.press("Home");
      await page.keyboard.press("n");
      assert.equal(await tickShown(page), eventsOf("kill")[0].tick);
    }));

  it("scrub with the mouse, and nothing moves on the page meanwhile", () =>
    visit("fight.html", async (page) => {
      const boxes = () =>
        page.$$eval(".card, .stage", (all) => all.map((it) => it.getBoundingClientRect().toJSON()));
      const layout = await boxes();
      const { x, y, width } = await page.locator(".track").boundingBox();
      await page.mouse.move(x + 0.1 * width, y + 10);
      await page.mouse.down();
      await page.mouse.move(x + 0.75 * width, y + 10, { steps: 5 });
      await page.mouse.up();
      assert.ok(Math.abs((await tickShown(page)) / result.ticks - 0.75) < 2 / width);
      await page.keyboard.press("]");
      await drawn(page);
      assert.deepEqual(await boxes(), layout);
    }));

  it("keep the time and the selection in the address", () =>
    visit("fight.html#t=30.5&who=weaver", async (page) => {
      assert.equal(await tickShown(page), 1830);
      assert.equal((await cells(page, ".score.selected"))[0][0], "weaver");
      await seek(page, 1234);
      await page.locator(".score.row", { hasText: "mystic" }).click();
      await page.waitForURL(/#t=20.567&who=mystic$/);
      await page.reload();
      assert.equal(await tickShown(page), 1234);
    }));
});

describe("a two-minute showdown", () => {
  it("is under 2 MB", () => {
    assert.equal(result.time, 120);
    assert.ok(sizeOf("fight.html") < 2e6);
  });

  it("lists the log's kills, and a click on one goes to it", () =>
    visit("fight.html", async (page) => {
      const kills = eventsOf("kill");
      const listed = await cells(page, ".event.kill");
      const wanted = kills.map(({ time, by, who, action }) => [
        time.toFixed(2),
        `${by} killed ${who} with ${action}`,
      ]);
      assert.ok(listed.length >= 5);
      assert.deepEqual(listed, wanted.slice(0, listed.length));
      await page.locator(".event.kill").nth(3).click();
      assert.equal(await tickShown(page), kills[3].tick);
      assert.deepEqual((await cells(page, ".score.selected"))[0].slice(0, 2), [kills[3].who, "0"]);
      assert.equal(await page.locator(".brain .because").textContent(), "dead");
      await page.keyboard.press("End");
      await drawn(page);
      assert.deepEqual((await cells(page, ".event.kill")).at(-1), wanted.at(-1));
    }));

  it("has the log's scoreboard on either side of a kill, and late in the match", () =>
    visit("fight.html", async (page) => {
      const { tick } = eventsOf("kill")[2];
      for (const moment of [0, tick - 1, tick, 7000]) {
        await seek(page, moment);
        assert.deepEqual(await cells(page, ".score.row"), scoresAt(moment), `tick ${moment}`);
      }
    }));

  it("lights the state and the rule of the log's last change", () =>
    visit("fight.html#who=ironclad", async (page) => {
      const changes = eventsOf("state").filter(({ who, from }) => who === "ironclad" && from);
      const last = changes.filter((it, i) => changes[i + 1]?.tick !== it.tick);
      for (const { tick, to, because } of new Map(last.map((it) => [it.because, it])).values()) {
        await seek(page, tick);
        assert.equal(await page.locator(".node.lit text").textContent(), to);
        assert.equal(await page.locator(".rule.lit title").textContent(), because);
        assert.equal(await page.locator(".brain .because").textContent(), because);
      }
    }));

  it("draws each combatant where the trace has it, and a click there selects it", () =>
    visit("fight.html", async (page) => {
      const ruler = page.locator(".ruler");
      const scale = (await ruler.boundingBox()).width / (100 * parseFloat(await ruler.textContent()));
      const stage = await page.locator(".stage").boundingBox();
      const pixel = ({ x, y }) => [stage.width / 2 + x * scale, stage.height / 2 + y * scale];
      let checked = 0;
      for (const tick of [100, 2500, 7100]) {
        await seek(page, tick);
        for (const [name, [x, y]] of await mapLabels(page)) {
          if (!places.has(`${tick},${name}`)) continue;
          const [left, top] = pixel(places.get(`${tick},${name}`));
          assert.ok(Math.abs(x - left) < 1.5 && top - y > 15 && top - y < 30, `${name} at tick ${tick}`);
          checked++;
        }
      }
      assert.ok(checked >= 5);
      await seek(page, 100);
      const [x, y] = pixel(places.get("100,mystic"));
      await page.locator(".overlay").click({ position: { x, y } });
      await drawn(page);
      assert.equal((await cells(page, ".score.selected"))[0][0], "mystic");
    }));
});
