// These print their times, and assert on none: a time depends on the machine.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { ROOT } from "./host.js";

/** So small that software graphics keep up, and a frame has one tick in it, as on a real screen. */
const TINY = { width: 120, height: 180 };
const THROTTLE = 4;

/** The main thread's processor time in scripts, in milliseconds, and the frames so far. */
async function startMeter(tab) {
  const session = await tab.page.createCDPSession();
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await session.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  await tab.page.evaluate(() => {
    window.frameCount = 0;
    const count = () => requestAnimationFrame(() => count(window.frameCount++));
    count();
  });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const work = 1000 * metrics.find(({ name }) => name === "ScriptDuration").value;
    return { work, frames: await tab.page.evaluate(() => window.frameCount), time: performance.now() };
  };
}

test("the campaign flies with the processor throttled", async (t) => {
  const link = "?mode=campaign&stage=storm&difficulty=storm&seed=1&pilot=idle&invulnerable";
  const tab = await (await startBrowser(t)).open(link, { device: TINY, screen: "Flying" });
  await tab.frames(600);
  const read = await startMeter(tab);
  const readings = [await read()];
  while (readings.length <= 12) readings.push(await tab.frames(300).then(read));
  const perFrame = (from, to, what) => (to[what] - from[what]) / (to.frames - from.frames);
  const busiest = Math.max(...readings.slice(1).map((to, from) => perFrame(readings[from], to, "work")));
  const [mean, gap] = ["work", "time"].map((what) => perFrame(readings[0], readings.at(-1), what));
  t.diagnostic(`work in a frame: ${mean.toFixed(1)} ms, and ${busiest.toFixed(1)} in the busiest 300 frames`);
  t.diagnostic(`a frame came every ${gap.toFixed(1)} ms`);
  assert.deepEqual([await tab.screen(), tab.errors], ["Flying", []]);
});
