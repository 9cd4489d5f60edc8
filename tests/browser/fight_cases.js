// What the viewer shows is compared with the event log and the trace, which other code writes.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { before, describe, it } from "node:test";
import {
  assertApart,
  boxOf,
  cells,
  choose,
  click,
  infinity,
  jsonLines,
  labelled,
  mapFrame,
  press,
  read,
  readTrace,
  seek,
  sizeOf,
  text,
  tickShown,
  visit,
} from "./fixture.js";

let log;
let result;
let places;
const eventsOf = (kind) => log.filter(({ event }) => event === kind);

function playShowdown() {
  const files = ["--html", "fight.html", "--events", "fight.jsonl", "--trace", "fight.csv"];
  result = JSON.parse(infinity("run", "showdown", "--json", ...files));
  log = jsonLines(read("fight.jsonl"));
  places = readTrace("fight.csv");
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

describe("menus, checkboxes and buttons", () => {
  before(playShowdown);

  it("answer Space and the arrows after a choice in a menu or a click on a checkbox", () =>
    visit("fight.html", async (page) => {
      const settings = () =>
        page.$$eval(".viewer :is(select, [type=checkbox])", (all) => all.map((it) => it.checked ?? it.value));
      const playing = () => page.$eval(".play", (it) => it.getAttribute("aria-pressed"));
      for (const use of [
        () => choose(page, "Speed", "0.5×"),
        () => choose(page, "Events listed", "States"),
        () => click(page, ".feed [type=checkbox]"),
      ]) {
        await use();
        const chosen = await settings();
        const tick = await tickShown(page);
        await press(page, "ArrowRight");
        assert.equal(await tickShown(page), tick + 1);
        assert.deepEqual(await settings(), chosen);
        await use();
        const again = await settings();
        await press(page, "Space");
        assert.equal(await playing(), "true");
        await press(page, "Space");
        assert.equal(await playing(), "false");
        assert.deepEqual(await settings(), again);
      }
    }));

  it("leave Space to a checkbox that was reached with Tab", () =>
    visit("fight.html", async (page) => {
      await page.focus(labelled("Floor shown"));
      await press(page, "Tab", "Space");
      assert.equal(await page.$eval(".map-key [type=checkbox]", (it) => it.checked), false);
      assert.equal(await tickShown(page), 0);
    }));

  it("say whether Copy copied the command or could only select it", () =>
    visit("fight.html", async (page) => {
      const command = await text(page, ".command code");
      await page.evaluate(
        () => void (navigator.clipboard.writeText = async (text) => (window.copied = text)),
      );
      await click(page, ".command button");
      assert.deepEqual(
        [await text(page, ".command button"), await page.evaluate(() => window.copied)],
        ["Copied", command],
      );
      await page.evaluate(
        () => void (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))),
      );
      await click(page, ".command button");
      assert.deepEqual(
        [await text(page, ".command button"), await page.evaluate(() => String(getSelection()))],
        ["Selected", command],
      );
    }));
});

describe("the controls", () => {
  before(playShowdown);

  it("play at the chosen speed, pause, and step by ticks", () =>
    visit("fight.html", async (page) => {
      await choose(page, "Speed", "2×");
      const began = Date.now();
      await click(page, labelled("Play or pause"));
      await page.waitForFunction(() => document.querySelector(".track input").valueAsNumber >= 60);
      await press(page, "Space");
      const paused = await tickShown(page);
      assert.ok(paused <= ((Date.now() - began) / 1000) * 120, "it runs no faster than twice the clock");
      await setTimeout(100);
      assert.equal(await tickShown(page), paused);
      await click(page, labelled("Forward one tick"));
      assert.equal(await tickShown(page), paused + 1);
      await page.keyboard.down("Shift");
      await press(page, "ArrowRight");
      await page.keyboard.up("Shift");
      await press(page, "ArrowLeft");
      assert.equal(await tickShown(page), paused + 60);
      await press(page, "End");
      assert.equal(await tickShown(page), result.ticks - 1);
      await press(page, "Home");
      await press(page, "n");
      assert.equal(await tickShown(page), eventsOf("kill")[0].tick);
    }));

  it("scrub with the mouse, and nothing moves on the page meanwhile", () =>
    visit("fight.html", async (page) => {
      const boxes = () =>
        page.$$eval(".card, .stage", (all) => all.map((it) => it.getBoundingClientRect().toJSON()));
      const layout = await boxes();
      const { x, y, width } = await boxOf(page, ".track");
      await page.mouse.move(x + 0.1 * width, y + 10);
      await page.mouse.down();
      await page.mouse.move(x + 0.75 * width, y + 10, { steps: 5 });
      await page.mouse.up();
      assert.ok(Math.abs((await tickShown(page)) / result.ticks - 0.75) < 2 / width);
      await press(page, "]");
      assert.deepEqual(await boxes(), layout);
    }));

  it("keep the time and the selection in the address", () =>
    visit("fight.html#t=30.5&who=weaver", async (page) => {
      assert.equal(await tickShown(page), 1830);
      assert.equal((await cells(page, ".score.selected"))[0][0], "weaver");
      await seek(page, 1234);
      await click(page, ".score.row", "mystic");
      await page.waitForFunction(() => location.hash === "#t=20.567&who=mystic");
      await page.reload();
      assert.equal(await tickShown(page), 1234);
    }));
});

describe("a close look at a showdown", () => {
  before(playShowdown);

  it("lists the log's kills, and a click on one goes to it", () =>
    visit("fight.html", async (page) => {
      const kills = eventsOf("kill");
      const listed = await cells(page, ".event.kill");
      const wanted = kills.map(({ time, by, who, action }) => [
        time.toFixed(2),
        `${by} killed ${who} with ${action}`,
      ]);
      assert.ok(listed.length >= Math.min(kills.length, 5));
      assert.deepEqual(listed, wanted.slice(0, listed.length));
      await click(page, ".event.kill", 1);
      assert.equal(await tickShown(page), kills[1].tick);
      assert.deepEqual((await cells(page, ".score.selected"))[0].slice(0, 2), [kills[1].who, "0"]);
      await press(page, "End");
      assert.deepEqual((await cells(page, ".event.kill")).at(-1), wanted.at(-1));
    }));

  it("shows a clicked kill's victim as it last lived, and the hits that killed it", () =>
    visit("fight.html", async (page) => {
      for (const [i, kill] of eventsOf("kill").slice(0, 5).entries()) {
        await click(page, ".event.kill", i);
        const own = log.slice(0, log.indexOf(kill)).filter(({ who }) => who === kill.who);
        const since = (kind) => own.slice(own.findLastIndex(({ event }) => event === kind));
        const [change, ...later] = since("state");
        const wanted = {
          state: change.to,
          because: change.because,
          pattern: later.findLast(({ event }) => event === "pattern")?.pattern,
          target: since("spawn").findLast(({ event }) => event === "target")?.target,
        };
        for (const [name, value] of Object.entries(wanted))
          assert.equal(await text(page, `.brain .${name}`), value ?? "–");
        assert.equal(await text(page, ".node.lit text"), change.to);

        const hits = since("spawn").filter(({ event }) => event === "damage");
        const rows = await cells(page, ".death li");
        assert.deepEqual(rows[0].slice(0, 2), [kill.time.toFixed(2), kill.by]);
        const sum = (values) => values.reduce((a, b) => a + b);
        assert.equal(sum(rows.map(([, , action]) => parseInt(action) || 1)), hits.length);
        const shown = sum(rows.map((row) => Number(row[3].slice(1))));
        assert.ok(Math.abs(shown / sum(hits.map(({ amount }) => amount)) - 1) < 0.005, "to three digits");
      }
    }));

  it("keeps labels and damage numbers apart in its closest exchanges", () =>
    visit("fight.html", async (page) => {
      const gap = ({ tick, who, by }) => {
        const [a, b] = [who, by].map((name) => places.get(`${tick},${name}`));
        return a?.health > 0 && b?.health > 0 ? Math.hypot(a.x - b.x, a.y - b.y) : 1e9;
      };
      for (const { tick, who, by } of eventsOf("damage")
        .sort((a, b) => gap(a) - gap(b))
        .slice(0, 8)) {
        await seek(page, tick);
        const { labels, bodies } = await mapFrame(page);
        const written = labels.map((label) => label.text);
        assert.ok(
          written.includes(who) && written.includes(by) && written.some((it) => it.startsWith("−")),
          `${written}`,
        );
        assertApart(labels, `tick ${tick}`);
        for (const { x, y } of bodies)
          assertApart([...labels, { left: x - 7, right: x + 7, top: y - 7, bottom: y + 7 }], `tick ${tick}`);
      }
    }));
});

describe("a two-minute showdown", () => {
  before(playShowdown);

  it("is under 2 MB", () => {
    assert.equal(result.time, 120);
    assert.ok(sizeOf("fight.html") < 2e6);
  });

  it("has the log's scoreboard on either side of a kill, and late in the match", () =>
    visit("fight.html", async (page) => {
      const { tick } = eventsOf("kill")[1];
      for (const moment of [0, tick - 1, tick, 7000]) {
        await seek(page, moment);
        assert.deepEqual(await cells(page, ".score.row"), scoresAt(moment), `tick ${moment}`);
      }
    }));

  it("lights the state and the rule of the log's last change", () =>
    visit("fight.html#who=ironclad", async (page) => {
      const changes = eventsOf("state").filter(({ who, from }) => who === "ironclad" && from);
      const last = changes.filter((it, i) => changes[i + 1]?.tick !== it.tick && it.because !== "dead");
      for (const { tick, to, because } of new Map(last.map((it) => [it.because, it])).values()) {
        await seek(page, tick);
        assert.equal(await text(page, ".node.lit text"), to);
        assert.equal(await text(page, ".rule.lit title"), because);
        assert.equal(await text(page, ".brain .because"), because);
      }
    }));

  it("draws each combatant where the trace has it, and a click there selects it", () =>
    visit("fight.html", async (page) => {
      const { scale, width, height } = await mapFrame(page);
      const pixel = ({ x, y }) => [width / 2 + x * scale, height / 2 + y * scale];
      for (const tick of [100, 2500, 7100]) {
        await seek(page, tick);
        const { bodies } = await mapFrame(page);
        const living = result.combatants
          .map(({ name }) => places.get(`${tick},${name}`))
          .filter((it) => it?.health > 0);
        assert.equal(bodies.length, living.length);
        for (const [left, top] of living.map(pixel))
          assert.ok(
            bodies.some(({ x, y }) => Math.hypot(x - left, y - top) < 1.5),
            `tick ${tick}`,
          );
      }
      await seek(page, 0);
      const [x, y] = pixel(places.get("0,mystic"));
      const stage = await boxOf(page, ".stage");
      await page.mouse.click(stage.x + x, stage.y + y);
      await tickShown(page);
      assert.equal((await cells(page, ".score.selected"))[0][0], "mystic");
    }));
});
