// Links and files, on their way in and out.

import { showField } from "./dialogs.js";
import { readAll } from "./download.js";
import { say } from "./language.js";

/** @typedef {Pick<typeof import("./cloudbreak.js"), "openFile" | "openMod" | "refuseFile">} Game */

const MAX_FILE_MEGABYTES = 512;
const FETCH_MILLISECONDS = 60_000;
const REPLAY = { megabytes: 16, milliseconds: FETCH_MILLISECONDS };
const MOD = { megabytes: MAX_FILE_MEGABYTES, milliseconds: 10 * FETCH_MILLISECONDS };

/** @type {Game} */
let game;

export const address = () => location.origin + location.pathname;

/** @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    showField(say("copy-by-hand"), { value: text, readOnly: true }, say("done"));
  }
}

/** @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FETCH_MILLISECONDS);
}

/** @param {File} file */
async function openFile(file) {
  if (file.size > MAX_FILE_MEGABYTES << 20) {
    return game.refuseFile(file.name, "too-large", MAX_FILE_MEGABYTES);
  }
  await file.arrayBuffer().then(
    (bytes) => game.openFile(file.name, new Uint8Array(bytes)),
    () => game.refuseFile(file.name, "not-a-file", 0),
  );
}

/** It names no types, since a phone's picker greys out a file whose type it doesn't know. */
export function pickFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => Array.from(input.files ?? []).forEach(openFile);
  input.click();
}

/** @param {string} url
 * @param {{ megabytes: number, milliseconds: number }} limits
 * @param {(bytes: Uint8Array) => void} open */
async function fetchFile(url, { megabytes, milliseconds }, open) {
  // The browser's own errors give no cause that a player could use.
  let [why, value] = ["not-fetched", 0];
  /** @param {number} got */
  const checkSize = (got) => {
    if (got <= megabytes << 20) return;
    [why, value] = ["too-large", megabytes];
    throw new RangeError(why);
  };
  try {
    const response = await fetch(new URL(url, address()), { signal: AbortSignal.timeout(milliseconds) });
    if (response.ok) open(await readAll(response, checkSize));
    else game.refuseFile(url, "status", response.status);
  } catch {
    game.refuseFile(url, why, value);
  }
}

/** @param {string} url
 * @param {number} tick */
export const fetchReplay = (url, tick) => fetchFile(url, REPLAY, (bytes) => game.openFile(url, bytes, tick));

/** @param {string} url
 * @param {string} link */
export const fetchMod = (url, link) => fetchFile(url, MOD, (bytes) => game.openMod(url, bytes, link));

/** @param {Game} running */
export function watchFiles(running) {
  game = running;
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    Array.from(event.dataTransfer?.files ?? []).forEach(openFile);
  });
}
