import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { ROOT, startHost } from "./host.js";
import { AT, headerOf, until } from "./tab.js";

const CAMPAIGN = join(ROOT, "tests/replays/campaign.replay");
const VIEWER_SHARE = [190, -200];

async function copy(tab, place) {
  await tab.page.evaluate(() => navigator.clipboard.writeText(""));
  await tab.choose(place);
  return until("a link", () => tab.page.evaluate(() => navigator.clipboard.readText()));
}

async function allowClipboard({ browser, host }) {
  const permissions = ["clipboard-read", "clipboard-sanitized-write"];
  await browser.defaultBrowserContext().overridePermissions(new URL(host.address).origin, permissions);
}

test("the query starts a mode, stage, ship and seed", async (t) => {
  const { open } = await startBrowser(t);
  const tab = await open("?mode=campaign&stage=sea&seed=7&ship=petrel&difficulty=hard", { screen: "Ready" });
  await tab.look("linked-run");
  await tab.choose([0, 0], "Flying");
  const { mode, stage, seed, ship, difficulty } = headerOf(await tab.savedRun()).options;
  assert.deepEqual([mode, stage, seed, ship, difficulty], ["campaign", "sea", 7, "petrel", "hard"]);
});

test("the results copy links and download the replay, and a link opens it at a tick", async (t) => {
  const rig = await startBrowser(t);
  await allowClipboard(rig);
  const tab = await rig.open();
  await tab.loseCanyon(9);
  await tab.choose(AT.share, "Share");
  assert.ok((await copy(tab, AT.shareRun)).startsWith(`${rig.host.address}?mode=canyon&seed=9`));
  const [, fragment] = (await copy(tab, AT.shareReplay)).split(rig.host.address);
  await tab.choose(AT.shareFile);
  await tab.look("share");
  const { verified, seed } = rig.verifyOnDesktop((await rig.downloaded(".replay")).bytes);
  assert.deepEqual([verified, seed], [true, 9]);

  await tab.go(`${rig.host.address}?tick=20${fragment}`, "Viewer");
  await tab.choose(VIEWER_SHARE, "Share");
  assert.equal(await copy(tab, AT.shareReplay), `${rig.host.address}?tick=20${fragment}`);
});

test("a replay opens when it is fetched, dropped or picked", async (t) => {
  const { host, open } = await startBrowser(t);
  host.change = (path, bytes) => (path === "best.replay" ? readFileSync(CAMPAIGN) : bytes);
  const tab = await open("?replay=best.replay&tick=30000", { screen: "Viewer" });
  await tab.frames(20);
  await tab.look("seeking");
  await tab.frames(300);
  await tab.look("viewer");
  await tab.press("Escape");
  await tab.shows("Title");
  await tab.drop("a.replay", readFileSync(CAMPAIGN));
  await tab.shows("Viewer");
  await tab.press("Escape");
  await tab.choose(AT.replays, "Replays");
  await tab.pick(CAMPAIGN, () => tab.choose(AT.openFile));
  await tab.shows("Viewer");
  assert.deepEqual(tab.errors, []);
});

test("a bad query, a broken file or a failed fetch gets a plain message on the title", async (t) => {
  const [{ host, open }, otherSite] = [await startBrowser(t), await startHost(t)];
  const markup = "<img src=x id=injected>";
  const tab = await open(`?mode=${encodeURIComponent(markup)}`);
  await tab.says(/can't be opened.*<img src=x id=injected>/);
  await tab.look("bad-query");
  for (const [link, cause] of [
    ["replay=gone.replay", /gone.replay: the server answered 404/],
    ["replay=manifest.json", /manifest.json: .*not a Cloudbreak replay/],
    [`replay=${otherSite.address}`, /doesn't let other pages read/],
    ["run=12.AAAA", /can't be opened.*replay/],
  ]) {
    tab.log.length = 0;
    await tab.go(`${host.address}#${link}`, "Title");
    await tab.says(cause);
  }
  await tab.drop(markup, readFileSync(CAMPAIGN).subarray(0, 900));
  await tab.says(/injected>: /);
  assert.deepEqual([await tab.screen(), await tab.page.$("#injected")], ["Title", null]);
});

test("every kept replay verifies in the browser, with the desktop's results", async (t) => {
  const rig = await startBrowser(t);
  const tab = await rig.open("", { device: { width: 120, height: 180 } });
  const kept = readdirSync(join(ROOT, "tests"), { recursive: true }).filter((path) => path.endsWith(".replay"));
  assert.ok(kept.length > 30);
  for (const path of kept) {
    const bytes = readFileSync(join(ROOT, "tests", path));
    const verdict = await tab.page.evaluate(async (bytes) => {
      const game = await import(new URL("cloudbreak.js", document.querySelector("script").src));
      return JSON.parse(game.verifyReplay(new Uint8Array(bytes)));
    }, Array.from(bytes));
    assert.deepEqual([verdict.verified, verdict], [true, rig.verifyOnDesktop(bytes)], path);
  }
});
