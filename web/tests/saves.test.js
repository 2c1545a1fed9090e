import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { ROOT } from "./host.js";
import { until } from "./tab.js";

const seeds = async (tab) => (await tab.scores()).map((entry) => entry.seed).sort();
const complaints = (tab) => tab.log.filter((line) => line.includes("storage is"));

test("two tabs lose no score", async (t) => {
  const { open } = await startBrowser(t);
  const tabs = [await open(), await open()];
  for (const seed of [1, 2, 3, 4]) {
    await tabs[seed % 2].page.bringToFront();
    await tabs[seed % 2].loseCanyon(seed);
  }
  assert.deepEqual(await seeds(tabs[0]), [1, 2, 3, 4]);
});

test("denied storage is told once, the game plays on, and its data can be exported", async (t) => {
  const rig = await startBrowser(t);
  const deny = () =>
    (IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    });
  const tab = await rig.open("", { before: (page) => page.evaluateOnNewDocument(deny) });
  await tab.says(/storage is denied/);
  await tab.look("storage-denied");
  for (const seed of [1, 2]) await tab.loseCanyon(seed);
  assert.equal(complaints(tab).length, 1);
  await tab.press("Escape");
  await tab.openDataPage();
  await tab.press("Enter");
  rig.desktop("data", "import", (await rig.downloaded(".zip")).path);
  assert.equal(JSON.parse(readFileSync(join(rig.folder, "data/scores.json"))).entries.length, 2);
});

test("full storage is told once, and all is stored when there is room again", async (t) => {
  const { host, open } = await startBrowser(t);
  const { origin } = new URL(host.address);
  let session;
  const fill = async (page) =>
    (session = await page.createCDPSession()).send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const tab = await open("", { before: fill });
  for (const seed of [1, 2]) await tab.loseCanyon(seed);
  await tab.says(/storage is (full|denied)/);
  assert.equal(complaints(tab).length, 1);
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.loseCanyon(3);
  await until("every score", async () => String(await seeds(tab)) === "1,2,3");
});

test("a desktop's export is merged with what the page has", async (t) => {
  const rig = await startBrowser(t);
  const [theirs, archive] = [join(ROOT, "tests/releases/0.1.0/data"), join(rig.folder, "desktop.zip")];
  cpSync(theirs, join(rig.folder, "data"), { recursive: true });
  rig.desktop("data", "export", archive);
  const tab = await rig.open();
  await tab.loseCanyon(1);
  await tab.press("Escape");
  await tab.openDataPage();
  await tab.pick(archive, () => tab.press("ArrowDown", "Enter"));
  await tab.says(/desktop.zip is merged with your data\./);
  await tab.look("imported");
  const { entries } = JSON.parse(readFileSync(join(theirs, "scores.json")));
  await until("the scores of both", async () => (await tab.scores()).length === entries.length + 1);
  const stored = await tab.stored();
  for (const { replay } of entries)
    assert.deepEqual(stored.get(`replays/${replay}`), readFileSync(join(theirs, "replays", replay)));
  assert.match(String(stored.get("settings.toml")), /name = "Wren 7"/);
});
