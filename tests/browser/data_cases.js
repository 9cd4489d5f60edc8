// The page's modules that need no browser, against the program's own answers.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { unpackFight } from "../../libinfinity/page/data/fight.js";
import { unpackLevel } from "../../libinfinity/page/data/level.js";
import { poseAt } from "../../libinfinity/page/data/moment.js";
import { clearShare } from "../../libinfinity/page/map/sight.js";
import { percent } from "../../libinfinity/page/ui/format.js";
import { infinity, jsonLines, read, write } from "./fixture.js";

const dataOf = (page, kind) => JSON.parse(new RegExp(`data-kind="${kind}">\n(.*)`).exec(page)[1]);

describe("a percentage", () => {
  it("and its complement add up to 100", () => {
    for (let wins = 0; wins <= 2000; wins++) {
      const tenths = [wins / 2000, 1 - wins / 2000].map((share) =>
        Math.round(10 * parseFloat(percent(share))),
      );
      assert.equal(tenths[0] + tenths[1], 1000, `${wins} of 2000`);
    }
  });
});

describe("a page's data", () => {
  it("blocks sight where probe's traces hit", () => {
    const level = unpackLevel(dataOf(infinity("run", "showdown", "--html", "-"), "level"));
    const around = (angle, z) => [1400 * Math.cos(angle), 1400 * Math.sin(angle), z];
    const rays = Array.from({ length: 60 }, (_, i) => [around(i, 150), around(i + 2.2 + i / 30, 88)]);
    write("rays.txt", rays.map((ray) => ray.join(":")).join("\n"));
    const answers = jsonLines(infinity("probe", "showdown", "--rays", "rays.txt", "--json"));
    assert.deepEqual(new Set(answers.map(({ hit }) => hit)), new Set([true, false]));
    rays.forEach(([from, to], i) => {
      const length = Math.hypot(...to.map((value, axis) => value - from[axis]));
      // Corners are rounded to 1 cm, which a glancing ray stretches.
      assert.ok(
        Math.abs(clearShare(level, from, to) * length - (answers[i].distance ?? length)) < 10,
        `ray ${i}`,
      );
    });
  });

  it("follows the trace when poses are kept only every few ticks", () => {
    const about = dataOf(
      infinity("batch", "horde", "--matches", "1", "--set", "tick_rate=200", "--html", "-"),
      "fight",
    );
    assert.ok(about.stride > 1);
    infinity(...about.command.split(" ").slice(1), "--trace", "horde.csv");
    const fight = unpackFight(about);
    for (const line of read("horde.csv").trim().split("\n").slice(1)) {
      const [tick, , who, x, y] = line.split(",");
      if (tick === "0") continue; // a page begins with the end of tick 0
      const pose = poseAt(fight, fight.named.get(who), tick - 1);
      assert.ok(Math.hypot(pose.x - x, pose.y - y) < 20, line);
    }
  });
});
