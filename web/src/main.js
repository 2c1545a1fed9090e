// Loads the game, and starts it.

import load, * as game from "./cloudbreak.js";
import { hasGraphics, watchDevice } from "./device.js";
import { NOT_DOWNLOADED, gameShown, onTyped, showCrash, showFailure, showNoGraphics, showProgress } from "./dialogs.js";
import { fetchOk, readAll } from "./download.js";
import { wasInterrupted, watchLifecycle } from "./lifecycle.js";
import { keepForOffline, takeUpdate } from "./offline.js";
import { watchFiles } from "./sharing.js";
import { watchForGesture } from "./sound.js";
import { openStorage } from "./storage.js";
import { startWorkers } from "./workers.js";

/** The part of the progress bar that the download fills. */
const DOWNLOAD_SHARE = 0.9;

/** @param {string} name */
const fetchOwn = (name) => fetchOk(new URL(name, import.meta.url));

async function downloadGame() {
  const size = Number(document.body.dataset.wasmBytes);
  const bytes = await readAll(await fetchOwn("cloudbreak.wasm"), (got) => showProgress((DOWNLOAD_SHARE * got) / size));
  if (bytes.length !== size) throw new Error(`${bytes.length} bytes came, of ${size}`);
  return bytes;
}

async function loadChineseFonts() {
  const fonts = ["chinese-regular.otf", "chinese-bold.otf"].map(async (name) => readAll(await fetchOwn(name)));
  const [regular, bold] = await Promise.all(fonts);
  game.addChineseFonts(regular, bold);
}

/** A reload then shows the title, and doesn't put a new run in place of the saved one. */
function openLink() {
  game.openLink(location.search + location.hash);
  history.replaceState(history.state, "", location.pathname);
}

async function main() {
  if (!hasGraphics()) return showNoGraphics();
  await takeUpdate();
  const storage = openStorage();
  const bytes = await downloadGame().catch((error) => showFailure(NOT_DOWNLOADED, error));
  if (!bytes) return;
  showProgress(DOWNLOAD_SHARE, "Drawing the sky…");
  const module = await WebAssembly.compile(bytes);
  startWorkers(module);
  await Promise.all([load({ module_or_path: module }), storage, watchDevice()]);
  const needsFonts = navigator.language.startsWith("zh");
  const fonts = (needsFonts ? Promise.resolve() : gameShown).then(loadChineseFonts).catch((error) => {
    console.warn(`The Chinese fonts could not be downloaded: ${error}`);
  });
  if (needsFonts) await fonts;
  watchLifecycle();
  watchForGesture();
  watchFiles(game);
  onTyped(game.enterText);
  game.start(matchMedia("(pointer: coarse)").matches);
  await gameShown;
  if (wasInterrupted()) game.continueRun();
  openLink();
  addEventListener("hashchange", openLink);
  await fonts;
  await keepForOffline();
}

main().catch((error) => showCrash(String(error)));
