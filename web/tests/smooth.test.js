// It prints its times, and asserts on none: a time depends on the machine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startBrowser } from "./browser.js";

const TINY = { width: 120, height: 180 };
const THROTTLE = 4;
const [SPANS, SPAN_MILLISECONDS] = [12, 5000];

/** Software graphics would take every core from the page. All of the game's other calls to WebGL are still made. */
const dropDrawing = () => (WebGL2RenderingContext.prototype.drawArraysInstanced = () => {});

/** Milliseconds a frame: in the page's own code, in all of the main thread's work, and from one frame to the next. */
async function sampleSpan(tab, session) {
  await tab.page.evaluate(() => (window.frameCount = 0));
  await session.send("Profiler.start");
  await sleep(SPAN_MILLISECONDS);
  const frames = await tab.page.evaluate(() => window.frameCount);
  const { nodes, samples, timeDeltas } = (await session.send("Profiler.stop")).profile;
  const functions = new Map(nodes.map((node) => [node.id, node.callFrame]));
  const timeIn = (counts) =>
    samples.reduce((sum, id, index) => sum + (counts(functions.get(id)) ? timeDeltas[index] : 0), 0) / 1000 / frames;
  return {
    own: timeIn(({ url }) => url),
    busy: timeIn(({ functionName }) => functionName !== "(idle)"),
    gap: timeIn(() => true),
  };
}

test("the campaign flies with the processor throttled", async (t) => {
  const link = "?mode=campaign&stage=aurora&difficulty=storm&seed=1&pilot=idle&invulnerable";
  const before = (page) => page.evaluateOnNewDocument(dropDrawing);
  const tab = await (await startBrowser(t)).open(link, { device: TINY, screen: "Flying", before });
  // A key starts the sound.
  await tab.press("q");
  await sleep(2 * SPAN_MILLISECONDS);
  const session = await tab.page.createCDPSession();
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: 5000 });
  await session.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  await tab.page.evaluate(() => {
    const count = () => requestAnimationFrame(() => count(window.frameCount++));
    count();
  });
  const spans = [];
  while (spans.length < SPANS) spans.push(await sampleSpan(tab, session));
  for (const [figure, name] of [
    ["own", "our own code"],
    ["busy", "the whole main thread"],
    ["gap", "from frame to frame"],
  ]) {
    const times = spans.map((span) => span[figure]);
    const [mean, most] = [times.reduce((sum, time) => sum + time) / SPANS, Math.max(...times)];
    t.diagnostic(`${name}: ${mean.toFixed(1)} ms a frame, and ${most.toFixed(1)} in the slowest span`);
  }
  assert.deepEqual([await tab.screen(), tab.errors], ["Flying", []]);
});
