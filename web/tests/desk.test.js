import assert from "node:assert/strict";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { findPlane } from "./plane.js";
import { AT, headerOf, until } from "./tab.js";

const isLocked = (tab) => tab.page.evaluate(() => Boolean(document.pointerLockElement));

async function fly(t, before) {
  const rig = await startBrowser(t);
  const tab = await rig.open("?mode=campaign&seed=1", { screen: "Ready", before });
  await tab.choose([0, 0], "Flying");
  return { rig, tab };
}

test("a locked mouse and the keys steer, and a lost lock pauses and saves", async (t) => {
  const { rig, tab } = await fly(t);
  await until("the lock", () => isLocked(tab));
  const [start, [x, y]] = [await findPlane(tab), tab.pixel([0, 0])];
  await tab.page.mouse.move(x + 90, y, { steps: 6 });
  await until("the plane to follow the mouse", async () => (await findPlane(tab, "flight")).x > start.x + 40);
  await tab.page.keyboard.down("ArrowLeft");
  await until("the plane to follow the key", async () => (await findPlane(tab)).x < start.x - 40);
  await tab.page.keyboard.up("ArrowLeft");
  await tab.page.evaluate(() => document.exitPointerLock());
  assert.ok(rig.verifyOnDesktop(await tab.pausedRun()).verified);
  assert.deepEqual(tab.errors, []);
});

test("a hidden tab pauses and saves, and after a reload Continue returns to that tick", async (t) => {
  const { rig, tab } = await fly(t);
  const autosaved = headerOf(await tab.savedRun()).ticks;
  await tab.frames(5);
  const other = await rig.browser.newPage();
  const saved = headerOf(await tab.savedRun(autosaved));
  assert.ok(await tab.page.evaluate(() => document.hidden));
  await other.close();
  await tab.page.bringToFront();
  await tab.shows("Paused");

  await tab.go(rig.host.address, "Title");
  await tab.choose(AT.continue, "Paused");
  await tab.look("continued");
  // Leaving for the title saves the run as it now stands.
  await tab.press("ArrowUp", "Enter");
  await tab.shows("Title");
  assert.deepEqual(headerOf(await tab.savedRun()), saved);
  await tab.choose(AT.continue, "Paused");
  await tab.choose(AT.resume, "Flying");
  const later = await tab.savedRun(saved.ticks);
  assert.ok(headerOf(later).began === saved.began && rig.verifyOnDesktop(later).verified);
});

test("after a lost GL context, the page reloads into the same run", async (t) => {
  const { tab } = await fly(t);
  const before = headerOf(await tab.savedRun());
  await tab.page.$eval("canvas", (canvas) =>
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await tab.says(/Your run is safe/);
  const after = headerOf(await tab.pausedRun());
  assert.ok(after.began === before.began && after.ticks >= before.ticks);
  await until("a picture", () => tab.isGold([-170, 95], "context-restored"));
});

test("a gamepad steers and pauses, and F11 switches full screen", async (t) => {
  // No browser can be sent a gamepad's input, so this one stands in for what it would report.
  const plugIn = () => {
    const buttons = Array.from({ length: 17 }, () =>
      Object.setPrototypeOf({ pressed: false, value: 0 }, GamepadButton.prototype),
    );
    const fields = { id: "pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    window.pad = Object.setPrototypeOf(fields, Gamepad.prototype);
    navigator.getGamepads = () => [window.pad];
  };
  const { tab } = await fly(t, (page) => page.evaluateOnNewDocument(plugIn));
  const start = await findPlane(tab);
  await tab.page.evaluate(() => (window.pad.axes[0] = 1));
  await until("the plane to follow the stick", async () => (await findPlane(tab)).x > start.x + 40);
  await tab.page.evaluate(() => Object.assign(window.pad.buttons[9], { pressed: true, value: 1 }));
  await tab.shows("Paused");
  for (const wanted of [true, false]) {
    await tab.press("F11");
    await tab.page.waitForFunction((wanted) => Boolean(document.fullscreenElement) === wanted, {}, wanted);
    await tab.frames(5);
  }
});

test("sound starts at the first gesture, and goes on through a late frame", async (t) => {
  const listen = () => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (to) {
      if (to === this.context.destination)
        connect.call(this, (window.ear = new AnalyserNode(this.context, { fftSize: 32768 })));
      return connect.call(this, to);
    };
    /** The longest run of silent samples in the last three quarters of a second. */
    window.longestGap = () => {
      const samples = new Float32Array(32768);
      window.ear?.getFloatTimeDomainData(samples);
      let gap = 0;
      return samples.reduce((longest, sample) => Math.max(longest, (gap = sample ? 0 : gap + 1)), 0);
    };
  };
  const tab = await (await startBrowser(t)).open("", { before: (page) => page.evaluateOnNewDocument(listen) });
  assert.equal(await tab.page.evaluate(() => window.ear), undefined);
  await tab.press("ArrowDown");
  await until("the title's music", () => tab.page.evaluate(() => window.longestGap() < 64));
  const [gap, seconds] = await tab.page.evaluate(() => {
    const start = window.ear.context.currentTime;
    for (const end = performance.now() + 2000; performance.now() < end;);
    return [window.longestGap(), window.ear.context.currentTime - start];
  });
  assert.ok(gap < 64 && seconds > 0.75, `a gap of ${gap} samples, in ${seconds} seconds of sound`);
});

test("Firefox starts the game and flies it, and the desktop verifies the run", async (t) => {
  const rig = await startBrowser(t, { firefox: true });
  const tab = await rig.open("?mode=campaign&seed=1", { screen: "Ready" });
  await tab.press("Enter");
  await tab.shows("Flying");
  const start = await findPlane(tab);
  await tab.page.keyboard.down("ArrowRight");
  await until("the plane to follow the key", async () => (await findPlane(tab, "firefox")).x > start.x + 40);
  assert.ok(rig.verifyOnDesktop(await tab.savedRun(300)).verified);
  assert.deepEqual(tab.errors, []);
});
