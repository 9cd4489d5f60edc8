// What a study's page shows is compared with the same command's JSON.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { cells, drawn, infinity, tickShown, visit } from "./fixture.js";

const percent = (share) => (100 * share).toFixed(1);
const rateText = ({ value, low, high }) => `${percent(value)}% ${percent(low)}–${percent(high)}%`;
const study = (...words) => JSON.parse(infinity(...words, "--json", "--html", `${words[0]}.html`));

describe("a batch", () => {
  it("shows its win rates, every match's length, and plays the matches worth watching", () => {
    const batch = study("batch", "duel", "--matches", "60");
    return visit("batch.html", async (page) => {
      const rates = (await cells(page, "div.rates > div")).map(([team, , text]) => [team, text]);
      for (const [team, text] of rates.slice(0, 2)) assert.equal(text, rateText(batch.win_rate[team]));
      const bins = await page.locator(".bin title").allTextContents();
      assert.equal(
        bins.reduce((sum, tip) => sum + Number(/s: (\d+)/.exec(tip)[1]), 0),
        60,
      );

      await page.locator(".choices button", { hasText: "longest" }).click();
      await page.keyboard.press("End");
      const [, ...words] = (await page.locator(".theatre code").textContent()).split(" ");
      const match = JSON.parse(infinity(...words, "--json"));
      assert.equal(await tickShown(page), match.ticks - 1);
      assert.match((await cells(page, ".event.end"))[0][1], new RegExp(`^${match.winner ?? "Draw"}`));
    });
  });

  it("fits a narrow, dark window", () =>
    visit(
      "batch.html",
      async (page) => {
        await drawn(page);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
        assert.ok(await page.$eval(".clock", (clock) => clock.scrollWidth <= clock.clientWidth));
        assert.equal(
          await page.evaluate(() => getComputedStyle(document.body).backgroundColor),
          "rgb(16, 19, 24)",
        );
      },
      { viewport: { width: 360, height: 740 }, colorScheme: "dark" },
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
          assert.equal(shown, `${(100 * value).toFixed(0)}%${percent(low)}–${percent(high)}%`);
        }
      }
    });
  });
});

describe("a curve", () => {
  const path = "characters.ironclad.health";

  it("of a sweep has every point", () => {
    const { points } = study("sweep", "duel", "--vary", `${path}=100:500:200`, "--matches", "20");
    return visit("sweep.html", async (page) => {
      const tips = await page.locator(".marker title").allTextContents();
      const wanted = points.map(({ set, win_rate }) => `red at ${set[path]}: ${rateText(win_rate.red)}`);
      assert.deepEqual(
        tips.filter((tip) => tip.startsWith("red")).map((tip) => tip.replace(/[()]/g, "")),
        wanted,
      );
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
      assert.equal(Number(await page.locator(".plot .strong").textContent()), value);
      assert.equal(await page.locator(".marker").count(), trials.length);
    });
  });
});

describe("a diagnosis", () => {
  it("lists the findings, goes to the moment of each, and marks what never ran", () => {
    const { findings } = study("diagnose", "prototype", "--matches", "4");
    return visit("diagnose.html", async (page) => {
      const items = page.locator(".findings li");
      assert.deepEqual(
        await items.locator("b").allTextContents(),
        findings.map(({ kind }) => kind),
      );
      const moment = findings.findLastIndex(({ who, time }) => who && time > 0);
      await items.nth(moment).getByLabel("Watch this moment").click();
      assert.equal(await tickShown(page), Math.round(60 * findings[moment].time));
      assert.equal(await page.locator(".whose bdi").textContent(), findings[moment].who);
      assert.match(
        await page.locator(".theatre code").textContent(),
        new RegExp(`--seed ${findings[moment].seed}$`),
      );

      const never = findings.filter(({ kind }) => kind === "unreachable_state" || kind === "unreached_state");
      assert.ok(never.length > 0);
      for (const { brain, state } of never) {
        const card = page.locator(".coverage", {
          has: page.getByText(`Coverage of ${brain}`, { exact: true }),
        });
        assert.ok((await card.locator(".node.unused title").allTextContents()).includes(state));
      }
    });
  });
});
