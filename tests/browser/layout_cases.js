// What must fit: in a laptop's window, and with many teams or long names.

import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { boxOf, cells, click, infinity, inSight, press, visit, write } from "./fixture.js";

describe("five teams with long names", () => {
  const names = ["red", "blue", "green", "purple", "orange"];
  const team = (name, i) => ({
    spawn: { at: [700 * Math.cos(1.26 * i), 700 * Math.sin(1.26 * i), 0], radius: 200 },
    members: ["ironclad", "weaver"].map((character) => ({
      character,
      name: `${name}_${character}_of_the_third_expeditionary_legion`,
    })),
  });
  const teams = Object.fromEntries(names.map((name, i) => [name, team(name, i)]));
  write("five.json", JSON.stringify({ match: { mode: "deathmatch", time_limit: 20 }, teams }));
  let combatants;
  before(() => ({ combatants } = JSON.parse(infinity("run", "five.json", "--json", "--html", "five.html"))));

  it("all get their totals", () =>
    visit("five.html", async (page) => {
      await press(page, "End");
      const kills = (name) => combatants.reduce((sum, it) => sum + (it.team === name ? it.kills : 0), 0);
      assert.deepEqual(
        await cells(page, ".totals > span"),
        names.toSorted().map((name) => [name, String(kills(name))]),
      );
      assert.ok(await inSight(page, ".totals > span:last-child"));
    }));

  it("leave the victim as much of the feed as the killer", () =>
    visit(
      "five.html",
      async (page) => {
        const row = await boxOf(page, ".event.kill");
        const victim = await boxOf(page, ".event.kill .tag + .tag");
        assert.ok(victim.right <= row.right && victim.width > row.width / 4);
      },
      { width: 400, height: 740 },
    ));

  it("fit 1366 × 650 with a usable map, feed and brain", () =>
    visit(
      "five.html",
      async (page) => {
        await click(page, ".event.kill");
        assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 650);
        assert.ok((await boxOf(page, ".stage")).height >= 350);
        assert.ok((await boxOf(page, ".feed .rows")).height >= 8 * 24);
        for (const part of [".graph", ".facts", ".because", ".death li"])
          assert.ok(await inSight(page, `.brain ${part}`), part);
      },
      { width: 1366, height: 650 },
    ));
});
