// The pages of the studies that set up their own fights, compared with the same command's JSON.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { cells, click, infinity, press, text, texts, tickShown, visit, write } from "./fixture.js";

const fitsItsWindow = (page) => page.$eval("html", (root) => root.scrollWidth <= root.clientWidth);

describe("time to kill", () => {
  const gun = (range) => ({ actions: { fire: { kind: "hitscan", damage: 30, cooldown: 0.5, range } } });
  const characters = { "<b>rifle": gun("50m"), pistol: gun("15m") };
  write(
    "guns.json",
    JSON.stringify({ match: { time_limit: 5 }, characters, teams: { red: { members: ["pistol"] } } }),
  );

  it("plots each median that there is, lists every row, and plays a duel to its kill", () => {
    const flags = ["--characters", "<b>rifle,pistol", "--targets", "dummy", "--ranges", "5m,10m,20m"];
    const { rows } = JSON.parse(infinity("ttk", "guns.json", ...flags, "--json", "--html", "ttk.html"));
    return visit("ttk.html", async (page) => {
      const timed = rows.filter((row) => row.seconds.p50 !== null);
      assert.equal(timed.length, 5);
      assert.deepEqual(
        await texts(page, ".times .series .marker title"),
        timed.map((row) => `${row.attacker} at ${row.range / 100} m: ${row.seconds.p50} s`),
      );
      const table = await cells(page, "table.figures tr");
      assert.deepEqual(table.at(-1).slice(0, 6), ["pistol", "dummy", "20 m", "0.0%", "-", "-"]);
      assert.equal(table.length, 1 + rows.length);

      await click(page, ".choices button", "pistol on dummy at 10 m");
      await press(page, "End");
      assert.equal(await tickShown(page), 60 * rows[4].seconds.p50);
      assert.match(await text(page, ".event.end"), /attacker/);
    });
  });

  it("fits a narrow window", () =>
    visit("ttk.html", async (page) => assert.ok(await fitsItsWindow(page)), { width: 400 }));
});

describe("an exploit", () => {
  const characters = {
    hero: { actions: { "<i>fire": { kind: "hitscan", damage: 20, cooldown: 0.4 } } },
    grunt: { health: 500, move_speed: 300, actions: { strike: { damage: 100 } } },
  };
  const teams = {
    heroes: { members: [{ character: "hero", name: "player", at: [0, 0] }] },
    monsters: { members: [{ character: "grunt", at: [900, 0] }] },
  };
  write("boss.json", JSON.stringify({ match: { time_limit: 15 }, characters, teams }));

  it("shows both rates and the brain, and plays a match of each as its command does", () => {
    const flags = ["--who", "player", "--budget", "200", "--matches", "10", "--json"];
    const report = JSON.parse(infinity("exploit", "boss.json", ...flags, "--html", "exploit.html"));
    return visit("exploit.html", async (page) => {
      const rates = await cells(page, "div.rates > div");
      assert.deepEqual(
        rates.map(([label, , figures]) => [label, figures.split(" ")[0]]),
        [
          ["before", "0.0%"],
          ["best", "100.0%"],
        ],
      );
      assert.equal(await text(page, ".listing .note"), report.strategy);
      assert.equal(await text(page, ".listing pre"), report.strategies[0].brain);

      const sets = report.strategies[0].set.flatMap((assignment) => ["--set", assignment]);
      for (const [label, words] of Object.entries({ before: [], best: sets })) {
        const match = JSON.parse(infinity("run", "boss.json", ...words, "--json"));
        await click(page, ".choices button", label);
        await press(page, "End");
        assert.equal(await tickShown(page), match.ticks - 1);
        assert.match(await text(page, ".event.end"), new RegExp(match.winner));
      }
    });
  });

  it("fits a narrow window", () =>
    visit("exploit.html", async (page) => assert.ok(await fitsItsWindow(page)), { width: 400 }));
});
