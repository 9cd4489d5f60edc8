// The camera goes to its subject and stays with it.

import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import {
  boxOf,
  choose,
  click,
  drawn,
  infinity,
  inSight,
  labelled,
  mapFrame,
  press,
  readTrace,
  seek,
  text,
  texts,
  visit,
  write,
} from "./fixture.js";

/** Pixels for each cm at which a person is 7 px across and a step can be seen. */
const readable = 0.0999;

/** The selected combatant is named on a map that is in the window, and its target is named or pointed to. */
async function assertFramed(page, who) {
  const frame = await mapFrame(page);
  const { ring, labels, width, height, scale } = frame;
  assert.ok(await inSight(page, ".viewer .stage"), who);
  assert.ok(scale >= readable, `${who} is at ${scale} px/cm`);
  const margin = ring.radius + 20;
  assert.ok(ring.x > margin && ring.x < width - margin && ring.y > margin && ring.y < height - margin, who);
  const name = labels.find((label) => label.text === who);
  assert.ok(Math.hypot(name.x - ring.x, name.top - ring.y) < ring.radius + 100, who);
  const target = await text(page, ".brain .target");
  if (target !== "–" && (await texts(page, ".death p")).length === 0)
    assert.ok(
      labels.some((label) => label.text.split(" ").includes(target)),
      `${who}'s target`,
    );
  return frame;
}

describe("Watch", () => {
  let findings;
  before(() => {
    ({ findings } = JSON.parse(
      infinity("diagnose", "prototype", "--matches", "4", "--json", "--html", "watch.html"),
    ));
  });

  for (const size of [
    { width: 1366, height: 650 },
    { width: 400, height: 740 },
  ]) {
    it(`puts every finding's subject on the map at a readable size, at ${size.width} px`, () =>
      visit(
        "watch.html",
        async (page) => {
          const offered = await page.$$eval(".findings li", (all) =>
            all.map((it) => it.matches(":has(> button)")),
          );
          const watched = [...findings.entries()].filter(([i, { who }]) => offered[i] && who);
          assert.ok(watched.length >= 3);
          for (const [i, { who, message }] of watched) {
            await click(page, `.findings li:nth-child(${i + 1}) > button`);
            await assertFramed(page, who);
            assert.equal(await text(page, ".caption p"), message.replaceAll("`", ""));
            await press(page, "0", "-"); // the next Watch must undo this
          }
        },
        size,
      ));
  }

  it("is undone by Back, and done again by Forward", () =>
    visit("watch.html", async (page) => {
      const last = findings.findLastIndex(({ who }) => who);
      const button = `.findings li:nth-child(${last + 1}) > button`;
      const go = async (step) => {
        await page.evaluate(
          (step) =>
            new Promise((done) => {
              addEventListener("popstate", () => done(), { once: true });
              history.go(step);
            }),
          step,
        );
        await drawn(page);
      };
      await click(page, labelled("Watch this moment"));
      await click(page, button);
      await press(page, "ArrowRight");
      await go(-1);
      assert.ok(await inSight(page, button));
      await go(1);
      await assertFramed(page, findings[last].who);
      await go(-1);
      await click(page, labelled("Back to the findings"));
      await page.waitForFunction(() => !location.hash);
      await drawn(page);
      assert.ok(await inSight(page, labelled("Watch this moment")));
    }));
});

// A long walk toward a target that starts too far off to share the frame.
const walker = { start: "walk", states: { walk: { do: ["approach"] } } };
write(
  "walk.json",
  JSON.stringify({
    match: { time_limit: 30 },
    arena: { floor: [20000, 20000] },
    brains: { walker },
    characters: { scout: { extends: "grunt", brain: "walker", sight_angle: 100, sight_range: 15000 } },
    teams: {
      red: { members: [{ character: "scout", name: "walker", at: [-6000, 0, 0], yaw: 0 }] },
      blue: { members: [{ character: "dummy", name: "goal", at: [6000, 0, 0] }] },
    },
  }),
);

describe("the camera", () => {
  let places;
  before(() => {
    infinity("run", "walk.json", "--html", "walk.html", "--trace", "walk.csv");
    places = readTrace("walk.csv");
  });

  it("frames a link's subject with its target, or points to a target that is too far", async () => {
    await visit("walk.html#t=1&who=walker", async (page) => {
      const { labels, bodies } = await assertFramed(page, "walker");
      const metres = (6000 - places.get("60,walker").x) / 100;
      assert.equal(bodies.length, 1);
      assert.ok(labels.some((label) => label.text === `→ goal ${Math.round(metres)} m`));
    });
    const near = [...places].find(([key, { x }]) => key.endsWith("walker") && x > 4500)[0];
    await visit(`walk.html#t=${parseInt(near) / 60}&who=walker`, async (page) => {
      const { bodies, scale } = await assertFramed(page, "walker");
      assert.ok(Math.abs(Math.abs(bodies[0].x - bodies[1].x) - (6000 - places.get(near).x) * scale) < 2);
    });
  });

  it("frames a clicked event, and brings the map into a narrow window", () =>
    visit(
      "walk.html",
      async (page) => {
        assert.ok((await mapFrame(page)).scale < readable);
        await choose(page, "Events listed", "States");
        await click(page, ".event", "walker");
        await assertFramed(page, "walker");
      },
      { width: 400, height: 740 },
    ));

  it("follows the selection until the user pans, and again after F", () =>
    visit("walk.html#who=walker", async (page) => {
      await seek(page, 600);
      const { ring, scale } = await assertFramed(page, "walker");
      const { x, y } = await boxOf(page, ".stage");
      await page.mouse.move(x + 200, y + 50);
      await page.mouse.down();
      await page.mouse.move(x + 230, y + 50, { steps: 3 });
      await page.mouse.up();
      await seek(page, 630);
      const walked = places.get("630,walker").x - places.get("600,walker").x;
      assert.ok(Math.abs((await mapFrame(page)).ring.x - (ring.x + 30 + walked * scale)) < 2);
      await seek(page, 0);
      assert.equal((await mapFrame(page)).ring, undefined);
      await press(page, "f");
      await assertFramed(page, "walker");
    }));

  it("zooms on the selection with +", () =>
    visit("walk.html", async (page) => {
      const whole = await mapFrame(page);
      await click(page, ".score.row", "walker");
      assert.equal((await mapFrame(page)).scale, whole.scale);
      await press(page, "+", "+");
      const { ring, scale, width, height } = await mapFrame(page);
      assert.ok(Math.abs(scale / whole.scale - 1.5 ** 2) < 0.01);
      assert.ok(Math.hypot(ring.x - width / 2, ring.y - height / 2) < 1);
    }));

  it("shows the selected combatant's cone of sight", () =>
    visit("walk.html#who=walker", async (page) => {
      await press(page, "0");
      const { fans, scale } = await mapFrame(page);
      const [{ from, to, radius }] = fans;
      assert.deepEqual(
        [from, to].map((angle) => Math.round((angle * 180) / Math.PI)),
        [-50, 50],
      );
      assert.ok(Math.abs(radius / scale - 15000) < 10);
    }));
});
