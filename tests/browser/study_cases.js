// What a study's page shows is compared with the same command's JSON.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  assertApart,
  cells,
  click,
  drawn,
  infinity,
  inSight,
  press,
  text,
  texts,
  tickShown,
  visit,
} from "./fixture.js";

const percent = (share) => (100 * share).toFixed(1);
const rateText = ({ value, low, high }) => `${percent(value)}% ${percent(low)}–${percent(high)}%`;
const study = (...words) => JSON.parse(infinity(...words, "--json", "--html", `${words[0]}.html`));

describe("a batch", () => {
  it("shows its win rates, every match's length, and plays the matches worth watching", () => {
    const batch = study("batch", "duel", "--matches", "60");
    return visit("batch.html", async (page) => {
      const rates = (await cells(page, "div.rates > div")).map(([team, , text]) => [team, text]);
      for (const [team, text] of rates.slice(0, 2)) assert.equal(text, rateText(batch.win_rate[team]));
      const bins = await texts(page, ".bin title");
      assert.equal(
        bins.reduce((sum, tip) => sum + Number(/s: (\d+)/.exec(tip)[1]), 0),
        60,
      );

      await click(page, ".choices button", "longest");
      await press(page, "End");
      const [, ...words] = (await text(page, ".theatre code")).split(" ");
      const match = JSON.parse(infinity(...words, "--json"));
      assert.equal(await tickShown(page), match.ticks - 1);
      assert.match((await cells(page, ".event.end"))[0][1], new RegExp(`^${match.winner ?? "Draw"}`));
    });
  });

  for (const width of [400, 700]) {
    it(`opens a link with the map in view at ${width} px`, () =>
      visit(
        "batch.html#match=2&t=10&who=red1",
        async (page) => assert.ok(await inSight(page, ".viewer .stage")),
        { width, height: 740 },
      ));
  }

  it("fits a narrow, dark window", () =>
    visit(
      "batch.html",
      async (page) => {
        await drawn(page);
        assert.ok(await page.$eval("html", (root) => root.scrollWidth <= root.clientWidth));
        assert.ok(await page.$eval(".clock", (clock) => clock.scrollWidth <= clock.clientWidth));
        assert.equal(
          await page.evaluate(() => getComputedStyle(document.body).backgroundColor),
          "rgb(16, 19, 24)",
        );
      },
      { width: 360, height: 740, dark: true },
    ));
});

describe("a matrix", () => {
  it("has each pairing's score in its cell", () => {
    const { pairings } = study("matrix", "duel", "--characters", "grunt,weaver,mystic", "--matches", "20");
    return visit("matrix.html", async (page) => {
      const [columns, ...rows] = await cells(page, "table.grid tr");
      for (const { characters, score } of pairings) {
        for (const [name, opponent] of [characters, [...characters].reverse()]) {
          const { value, low, high } = score[name];
          const shown = rows.find(([head]) => head === name)[columns.indexOf(opponent)];
          assert.equal(shown, `${percent(value)}%${percent(low)}–${percent(high)}%`);
        }
      }
      for (const [i, [label, outcome]] of (await cells(page, ".choices button")).entries()) {
        await click(page, ".choices button", i);
        const characters = label.split(" · ")[0].split(" v ");
        await press(page, "End");
        const winner = await page.$$eval(
          ".score.row:not(.faded) > :first-child",
          ([it]) => it?.dataset.character || it?.textContent,
        );
        if (outcome.includes("elimination"))
          assert.match(outcome, new RegExp(`^(red|blue) \\(${winner}\\) wins`));
        else assert.match(outcome, new RegExp(`^(Draw|(red|blue) \\((${characters.join("|")})\\) wins)`));
      }
    });
  });
});

describe("a curve", () => {
  const path = "characters.ironclad.health";

  it("of a sweep has every point", () => {
    const { points } = study("sweep", "duel", "--vary", `${path}=100:500:200`, "--matches", "20");
    return visit("sweep.html", async (page) => {
      const tips = await texts(page, ".marker title");
      const wanted = points.map(({ set, win_rate }) => `red at ${set[path]}: ${rateText(win_rate.red)}`);
      assert.deepEqual(
        tips.filter((tip) => tip.startsWith("red")).map((tip) => tip.replace(/[()]/g, "")),
        wanted,
      );
    });
  });

  it("of a narrow sweep over listed values names them all", () => {
    const values = ["nearest", "weakest", "attacker", "weakest_ally"];
    study("sweep", "duel", "--vary", `characters.ironclad.targeting=${values}`, "--matches", "2");
    return visit(
      "sweep.html",
      async (page) => {
        assert.deepEqual(await texts(page, ".curve .name text"), values);
        const [card, ...boxes] = await page.$$eval(".curve, .curve .name text", (all) =>
          all.map((it) => it.getBoundingClientRect().toJSON()),
        );
        assertApart(boxes, "names");
        for (const box of boxes)
          assert.ok(box.left >= card.left && box.right <= card.right && box.bottom <= card.bottom);
      },
      { width: 360, height: 740 },
    );
  });

  it("of a tuning has the changes, and the pairings before and after", () => {
    const flags = ["--characters", "weaver,mystic", "--vary", `${path}=50:100`, "--matches", "100"];
    const { set } = study("tune", "duel", ...flags);
    return visit("tune.html", async (page) => {
      assert.ok((await texts(page, "table.figures td")).includes(String(set[path])));
      assert.equal((await texts(page, "table.grid")).length, 2);
    });
  });

  it("of a balance marks the solution", () => {
    const { value, trials } = study(
      "balance",
      "duel",
      "--vary",
      `${path}=50:900`,
      "--team",
      "red",
      "--matches",
      "20",
    );
    return visit("balance.html", async (page) => {
      assert.equal(Number(await text(page, ".plot .strong")), value);
      assert.equal((await texts(page, ".marker")).length, trials.length);
    });
  });
});

describe("a diagnosis", () => {
  it("lists the findings, goes to the moment of each, and marks what never ran", () => {
    const { findings } = study("diagnose", "prototype", "--matches", "4");
    return visit("diagnose.html", async (page) => {
      assert.deepEqual(
        await texts(page, ".findings li b"),
        findings.map(({ kind }) => kind),
      );
      const moment = findings.findLastIndex(({ who, time }) => who && time > 0);
      await click(page, `.findings li:nth-child(${moment + 1}) > button`);
      assert.equal(await tickShown(page), Math.round(60 * findings[moment].time));
      assert.equal(await text(page, ".whose bdi"), findings[moment].who);
      assert.match(await text(page, ".theatre code"), new RegExp(`--seed ${findings[moment].seed}$`));

      const never = findings.filter(({ kind }) => kind === "unreachable_state" || kind === "unreached_state");
      assert.ok(never.length > 0);
      const unused = await page.$$eval(".coverage .node.unused title", (all) =>
        all.map((it) => `${it.closest(".card").querySelector("h2").textContent}: ${it.textContent}`),
      );
      for (const { brain, state } of never) assert.ok(unused.includes(`Coverage of ${brain}: ${state}`));
    });
  });
});
