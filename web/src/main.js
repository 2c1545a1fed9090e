// Loads the game, and starts it.

import load, * as game from "./cloudbreak.js";
import { hasGraphics, watchDevice } from "./device.js";
import { gameShown, onTyped, showCrash, showFailure, showNoGraphics, showProgress } from "./dialogs.js";
import { fetchOk, readAll } from "./download.js";
import { onFont } from "./fonts.js";
import { guessLanguage } from "./language.js";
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

/** A reload then shows the title, and doesn't put a new run in place of the saved one. */
function openLink() {
  game.openLink(location.search + location.hash);
  history.replaceState(history.state, "", location.pathname);
}

async function main() {
  const font = guessLanguage();
  if (!hasGraphics()) return showNoGraphics();
  await takeUpdate();
  const storage = openStorage();
  const bytes = await downloadGame().catch((error) => showFailure("not-downloaded", error));
  if (!bytes) return;
  showProgress(DOWNLOAD_SHARE, "drawing");
  const module = await WebAssembly.compile(bytes);
  startWorkers(module);
  await Promise.all([load({ module_or_path: module }), storage, watchDevice()]);
  onFont(game.addFont);
  await font;
  watchLifecycle();
  watchForGesture();
  watchFiles(game);
  onTyped(game.enterText);
  game.start(matchMedia("(pointer: coarse)").matches);
  await gameShown;
  if (wasInterrupted()) game.continueRun();
  openLink();
  addEventListener("hashchange", openLink);
  await keepForOffline();
}

main().catch((error) => showCrash(String(error)));
