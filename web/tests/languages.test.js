import assert from "node:assert/strict";
import test from "node:test";
import { startBrowser } from "./browser.js";
import { AT, until } from "./tab.js";

const fontsOf = (host) => [...new Set(host.asked.flatMap((path) => /(\w+)-Regular\.otf$/.exec(path)?.[1] ?? []))];
const languageOf = (tab) => tab.page.evaluate(() => document.documentElement.lang);
const reading = (languages) => (page) =>
  page.evaluateOnNewDocument((value) => Object.defineProperty(navigator, "languages", { value }), languages);

test("the page and the game take the browser's nearest language, and fetch and keep only its font", async (t) => {
  const { host, open } = await startBrowser(t);
  const english = await open();
  await until("the service worker", () => english.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  assert.deepEqual(fontsOf(host), []);
  await english.page.close();

  const tab = await open("", { before: reading(["nl", "zh-HK", "en"]) });
  await tab.look("title-zh-tw");
  assert.deepEqual([await languageOf(tab), fontsOf(host)], ["zh-tw", ["tc"]]);
  assert.match(await tab.page.$eval("#step", (step) => step.textContent), /\p{sc=Han}/u);
  await tab.page.close();
  host.isCut = true;
  const offline = await open("", { before: reading(["zh-HK"]) });
  const font = await offline.page.$eval("script", (script) => new URL("tc-Bold.otf", script.src).href);
  assert.ok(await offline.page.evaluate(async (address) => Boolean(await caches.match(address)), font));
});

test("a language that is chosen shows at once, and is the loading page's from then on", async (t) => {
  const { host, open } = await startBrowser(t);
  const tab = await open();
  await tab.choose([100, -200], "Settings");
  await tab.choose([44, 156]);
  await until("the last language", async () => (await languageOf(tab)) === "zh-tw" && fontsOf(host).includes("tc"));
  await tab.look("settings-zh-tw");
  host.change = (path, bytes) => (path.endsWith(".wasm") ? undefined : bytes);
  await tab.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await tab.page.reload();
  await until("the failure", () => tab.page.$eval("#failure", (form) => form.checkVisibility()));
  assert.match(await tab.page.$eval("#cause", (cause) => cause.textContent), /\p{sc=Han}/u);
});

test("a name is composed with an input method, counted in graphemes, and drawn in any script", async (t) => {
  const { host, open } = await startBrowser(t);
  const tab = await open();
  await tab.loseCanyon(1);
  await tab.choose(AT.name, "Name");
  await tab.page.waitForSelector("input:focus");
  const session = await tab.page.createCDPSession();
  await session.send("Input.imeSetComposition", { text: "한", selectionStart: 1, selectionEnd: 1 });
  await session.send("Input.insertText", { text: "한" });
  await tab.page.keyboard.sendCharacter("e\u0301👩‍✈️שלום789xyz");
  await tab.page.keyboard.press("Enter");
  await tab.shows("Results");
  await until("the name to be stored", async () => (await tab.scores())[0].name === "한e\u0301👩‍✈️שלום789");
  await until("the font of its Hangul", () => fontsOf(host).includes("kr"));
  await tab.look("name-in-many-scripts");
  assert.deepEqual([fontsOf(host), tab.errors], [["kr"], []]);
});
