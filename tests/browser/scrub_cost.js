// Prints the processor time that a frame takes while scrubbing through the page of a fight.
// usage: PAGE_BROWSER_PATH=$(command -v chromium) node tests/browser/scrub_cost.js PAGE

import { pathToFileURL } from "node:url";
import { cleanUp, openPage } from "./fixture.js";

const frames = 60;
const page = await openPage({ width: 1440, height: 900 });
const session = await page.createCDPSession();
await session.send("Performance.enable", { timeDomain: "threadTicks" });

async function milliseconds() {
  const { metrics } = await session.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, 1000 * value]));
}

function scrub(count) {
  return page.evaluate(async (count) => {
    const scrubber = document.querySelector(".track input");
    for (let frame = 0; frame < count; frame++) {
      scrubber.value = (scrubber.max * frame) / count;
      scrubber.dispatchEvent(new Event("input"));
      await new Promise((done) => requestAnimationFrame(done));
    }
  }, count);
}

await page.goto(pathToFileURL(process.argv[2]).href);
await scrub(10);
const before = await milliseconds();
await scrub(frames);
const after = await milliseconds();
for (const name of ["ScriptDuration", "RecalcStyleDuration", "LayoutDuration", "TaskDuration"]) {
  console.log(`${name}: ${((after[name] - before[name]) / frames).toFixed(1)} ms a frame`);
}
await cleanUp();
