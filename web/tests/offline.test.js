import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { SITE } from "./host.js";
import { until } from "./tab.js";

const BUILD = readdirSync(SITE).find((name) => name.startsWith("build-"));

const isKept = (tab) => tab.page.evaluate(() => Boolean(navigator.serviceWorker.controller));
const buildOf = (tab) => tab.page.$eval("script", (script) => script.getAttribute("src").split("/")[0]);
/** Looks for an update, and tells whether one then waits. */
const fetchUpdate = (tab) =>
  tab.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 100));
    return Boolean(registration.waiting);
  });

/** The host then has the same files as another build, but for any that `lacks` names. */
function publish(host, lacks) {
  host.change = (path, bytes) => {
    if (path.startsWith(BUILD) || path.endsWith(lacks)) return undefined;
    if (path.startsWith("build-next")) return readFileSync(join(SITE, path.replace("build-next", BUILD)));
    return /\.(html|js)$/.test(path) ? String(bytes).replaceAll(BUILD, "build-next") : bytes;
  };
}

test("it can be installed, and flies with the network cut after one visit", async (t) => {
  const { host, open } = await startBrowser(t);
  const first = await open();
  await until("the service worker", () => isKept(first));
  const session = await first.page.createCDPSession();
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  await session.send("Network.clearBrowserCache");
  await first.page.close();
  host.isCut = true;
  const tab = await open("?mode=daily", { screen: "Ready" });
  await tab.choose([0, 0], "Flying");
  await tab.savedRun();
});

test("an update arrives whole or not at all, and waits for the run", async (t) => {
  const { host, open } = await startBrowser(t);
  const tab = await open("?mode=campaign&pilot=auto", { screen: "Flying" });
  await until("the service worker", () => isKept(tab));
  publish(host, "cloudbreak.wasm");
  assert.equal(await fetchUpdate(tab), false);
  publish(host, "nothing");
  assert.equal(await fetchUpdate(tab), true);
  assert.deepEqual([await tab.screen(), await buildOf(tab)], ["Flying", BUILD]);

  const second = await open();
  assert.equal(await buildOf(second), BUILD, "the first tab still needs its build");
  await second.page.close();
  host.isCut = true;
  await tab.page.bringToFront();
  await tab.go(host.address, "Title");
  assert.equal(await buildOf(tab), "build-next");
  assert.equal((await tab.page.evaluate(() => caches.keys())).length, 1);
});
