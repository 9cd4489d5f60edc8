// Scenarios that are hard on a page: odd names, storeys and crowds.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  cells,
  choose,
  infinity,
  inSight,
  mapFrame,
  press,
  seek,
  text,
  texts,
  visit,
  write,
} from "./fixture.js";

const oddNames = ["</script><b>", "아이언맨", 'a"b', "<!--<script>", "__proto__", "&amp;"];

describe("names", () => {
  const [team, other] = oddNames;
  const members = (names, x) =>
    names.map((name, i) => ({ character: "weaver", name, at: [x, 800 * i - 800, 0] }));
  const teams = {
    [team]: { members: members(oddNames.slice(0, 3), -900) },
    [other]: { members: members(oddNames.slice(3), 900) },
  };
  write("names.json", JSON.stringify({ name: "<b>&</b>", teams }));

  it("appear as written in a fight, and teams differ in shape", () => {
    infinity("run", "names.json", "--html", "names.html");
    return visit(`names.html#who=${encodeURIComponent(team)}`, async (page) => {
      const listed = (await cells(page, ".score.row")).map(([name]) => name);
      assert.deepEqual(listed.sort(), [...oddNames].sort());
      assert.equal(await text(page, ".whose bdi"), team);
      assert.equal(await text(page, "h1 bdi"), "<b>&</b>");
      await press(page, "0");
      const labels = (await mapFrame(page)).labels.map((label) => label.text);
      for (const name of oddNames) assert.ok(labels.includes(name), name);
      const shapes = await page.$$eval(".totals path", (paths) =>
        paths.map((path) => path.getAttribute("d")),
      );
      assert.equal(new Set(shapes).size, 2);
    });
  });

  it("appear as written in a study", () => {
    infinity("batch", "names.json", "--matches", "4", "--html", "names.html");
    return visit("names.html", async (page) => {
      assert.deepEqual(await texts(page, ".rates bdi"), [team, other, "draws"]);
    });
  });
});

describe("a level with two storeys and a roof", () => {
  // Each storey has a crate of its own, beside the middle of the view.
  const slabs = [400, 800].map((top) => ({ center: [0, 0, top - 10], size: [2000, 2000, 20] }));
  const crates = [
    { center: [-400, 400, 60], size: [300, 300, 120] },
    { center: [400, 400, 460], size: [300, 300, 120] },
  ];
  const teams = {
    down: { members: [{ character: "dummy", name: "low", at: [-700, -700, 0] }] },
    up: { members: [{ character: "dummy", name: "high", at: [700, -700, 400] }] },
  };
  const arena = { floor: [2000, 2000], boxes: [...slabs, ...crates] };
  write("storeys.json", JSON.stringify({ match: { time_limit: 1 }, arena, teams }));

  /** Whether each crate's place looks different from the open floor between them. */
  const cratesSeen = async (page) => {
    await press(page, "0");
    await page.waitForSelector(".ground:not([aria-busy=true])");
    return page.evaluate(() => {
      const canvas = document.querySelector(".ground");
      const ruler = document.querySelector(".ruler");
      const scale = ruler.getBoundingClientRect().width / (100 * parseFloat(ruler.textContent));
      const colour = (x) =>
        canvas
          .getContext("2d")
          .getImageData(canvas.width / 2 + x * scale, canvas.height / 2 + 400 * scale, 1, 1)
          .data.join();
      return [-400, 400].map((x) => colour(x) !== colour(0));
    });
  };

  it("shows the floor of whoever is selected", async () => {
    infinity("run", "storeys.json", "--html", "storeys.html");
    await visit("storeys.html#who=low", async (page) =>
      assert.deepEqual(await cratesSeen(page), [true, false]),
    );
    await visit("storeys.html#who=high", async (page) =>
      assert.deepEqual(await cratesSeen(page), [false, true]),
    );
  });
});

describe("a fight of 200", () => {
  const side = (x) => ({
    spawn: { at: [x, 0, 0], radius: 1200 },
    members: [{ character: "ironclad", count: 100 }],
  });
  const scenario = { match: { mode: "deathmatch", time_limit: 20 }, arena: { floor: [6000, 4000] } };
  write("crowd.json", JSON.stringify({ ...scenario, teams: { red: side(-1500), blue: side(1500) } }));

  // Time is too noisy to test, so this counts what takes it.
  it("scrubs without touching more of the page than is in view", () => {
    const { combatants } = JSON.parse(infinity("run", "crowd.json", "--json", "--html", "crowd.html"));
    return visit("crowd.html", async (page) => {
      await seek(page, 1199);
      const best = combatants.sort((a, b) => b.kills - a.kills || a.deaths - b.deaths)[0];
      const [name, , kills] = (await cells(page, ".score.row"))[0];
      assert.deepEqual([name, Number(kills)], [best.name, best.kills]);
      await choose(page, "Events listed", "All");
      assert.ok((await texts(page, ".row")).length < 100);
      await press(page, "[");
      assert.ok(await inSight(page, ".score.selected"), "the scoreboard scrolls to the selection");
      assert.ok(await inSight(page, ".lane.selected"));
    });
  });
});
