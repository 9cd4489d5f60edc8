// Pools, effects, areas, summons, objectives, choices and beliefs, against the event log and `why`.

import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, it } from "node:test";
import {
  assertApart,
  cells,
  infinity,
  jsonLines,
  mapFrame,
  press,
  read,
  root,
  seek,
  text,
  texts,
  visit,
} from "./fixture.js";

/** Writes NAME.html, and returns the events. */
function play(name) {
  infinity("run", name, "--html", `${name}.html`, "--events", `${name}.jsonl`);
  return jsonLines(read(`${name}.jsonl`));
}

const why = (name, who, tick) =>
  JSON.parse(infinity("why", name, "--who", who, "--tick", `${tick}`, "--json"));
const labelsOf = async (page) => (await mapFrame(page)).labels.map((label) => label.text);

/** The circles and lines that the next frame strokes, with lengths in cm. */
async function strokes(page) {
  const { scale } = await mapFrame(page);
  const found = await page.evaluate(async () => {
    const context = document.querySelector(".viewer .overlay").getContext("2d");
    const [radii, lengths] = [[], []];
    let last;
    const spies = {
      beginPath: () => (last = undefined),
      arc: (x, y, radius) => radii.push(radius),
      lineTo(x, y) {
        if (last && context.lineWidth >= 5) lengths.push(Math.hypot(x - last[0], y - last[1]));
        last = [x, y];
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
    return { radii, lengths };
  });
  const has = (sizes) => (cm) => sizes.some((size) => Math.abs(size / scale - cm) < 0.02 * cm);
  return { hasCircle: has(found.radii), hasThickLine: has(found.lengths) };
}

describe("a hero shooter", () => {
  const events = play("heroes");
  const first = (action) => events.find((it) => it.event === "action" && it.action === action);

  it("shows an effect with its stacks, and the pools that `why` gives", () => {
    const { tick, who } = events.find((it) => it.effect === "scorched" && it.stacks === 2);
    return visit(`heroes.html#t=${tick / 60}&who=${who}`, async (page) => {
      assert.deepEqual(await texts(page, ".effects .badge"), ["scorched ×2 3.0 s"]);
      const { labels } = await mapFrame(page);
      assert.ok(labels.some((label) => label.text === "scorched ×2"));
      assertApart(labels, "labels and badges");
      assert.ok((await texts(page, ".timeline .legend span")).includes("scorched"));
      const { pools } = why("heroes", who, tick + 1);
      const shown = (await texts(page, "dd.pool")).map((it) => it.split(" of ").map(Number));
      assert.equal(shown.length, pools.length);
      pools.forEach(({ amount, max }, i) => {
        assert.ok(Math.abs(shown[i][0] - amount) <= max / 100, `${shown[i]} against ${amount}`);
        assert.equal(shown[i][1], max);
      });
    });
  });

  it("draws a barrier and an area at their sizes, and only while they last", () =>
    visit("heroes.html", async (page) => {
      await seek(page, first("rampart").tick - 1);
      assert.ok(!(await strokes(page)).hasThickLine(400));
      await seek(page, first("rampart").tick + 1);
      assert.ok((await strokes(page)).hasThickLine(400));
      await seek(page, first("pyre").tick - 1);
      assert.ok(!(await strokes(page)).hasCircle(300));
      for (const later of [10, 100]) {
        await seek(page, first("pyre").tick + later);
        assert.ok((await strokes(page)).hasCircle(300));
      }
    }));

  it("ends with the winner's objective full", () =>
    visit("heroes.html", async (page) => {
      const { winner, reason } = events.at(-1);
      assert.equal(reason, "objective");
      assert.deepEqual(await texts(page, ".goals b"), ["0.0 of 20 s", "0.0 of 20 s"]);
      await press(page, "End");
      const goals = new Map(await cells(page, ".goals > div"));
      assert.equal(goals.get(winner), `held.point.${winner} 20.0 of 20 s`);
    }));
});

describe("a boss with adds", () => {
  it("has its summons on the map and in lanes, but not on the scoreboard", () => {
    const { tick } = play("raid").find((it) => it.to === "brood");
    return visit("raid.html#who=colossus", async (page) => {
      await press(page, "0");
      await seek(page, tick - 1);
      const before = (await mapFrame(page)).bodies.length;
      await seek(page, tick + 1);
      assert.equal((await mapFrame(page)).bodies.length, before + 5);
      assert.equal((await texts(page, ".score.row")).length, 5);
      assert.ok((await texts(page, ".lane bdi")).includes("colossus/1"));
      assert.deepEqual(await texts(page, ".node.around .name"), ["fight", "brood"]);
      assert.equal(await text(page, ".rule.lit title"), "health_fraction < 65%");
    });
  });
});

describe("a squad", () => {
  const events = play("squad");
  const entering = (state) => events.find((it) => it.to === state && it.who.startsWith("guard"));
  const at = ({ tick, who }, later = 0) => `squad.html#t=${(tick + later) / 60}&who=${who}`;

  it("shows what was heard", () =>
    visit(at(entering("investigate"), 30), async (page) => {
      await press(page, "0");
      assert.ok((await labelsOf(page)).includes("noise"));
      assert.equal(await text(page, "dd.noise"), "0.5 s ago");
    }));

  it("shows each child's score, and who holds a token", () => {
    const change = events.find((it) => it.to === "grenade" && it.because === "rethink");
    return visit(at(change), async (page) => {
      const verdicts = new Map((await cells(page, ".node")).map(([, , name, verdict]) => [name, verdict]));
      assert.match(verdicts.get("grenade"), /^(0\.9|2)$/);
      assert.match(verdicts.get("search"), /^0\.[57]$/);
      assert.equal(verdicts.get("cover"), "false");
      assert.equal(verdicts.get("patrol"), "");
      assert.match(await text(page, "dd.tokens"), /holds grenade/);
    });
  });

  it("marks where a hidden target is believed to be", () => {
    const change = entering("search");
    const { beliefs, target } = why("squad", change.who, change.tick);
    const { age, in_sight } = beliefs.find(({ name }) => name === target);
    assert.equal(in_sight, false);
    return visit(at(change), async (page) => {
      await press(page, "0");
      assert.ok((await labelsOf(page)).includes("believed here"));
      assert.ok(Math.abs(parseFloat(await text(page, "dd.belief")) - age) < 0.1);
    });
  });
});

describe("a host's recording", () => {
  it("has the pools that the host reported, and the brain's states", () => {
    infinity("replay", join(root, "tests/tools/replay/samples/host.rec"), "--html", "host.html");
    return visit("host.html#t=2&who=hunter", async (page) => {
      assert.equal(await text(page, "dd.state"), "hunt");
      assert.equal(await text(page, "dd.pool"), "30 of 50");
      assert.ok((await labelsOf(page)).includes("player"));
    });
  });
});
