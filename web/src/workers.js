// Workers that draw pictures and render tunes, so that the page never waits for one.

import { showCrash, showFailure } from "./dialogs.js";

const MAX_WORKERS = 3;

/** Each answers in the order in which it was asked. @type {{ worker: Worker, waiting: ((bytes: Uint8Array) => void)[] }[]} */
const pool = [];

/** @param {WebAssembly.Module} module */
export function startWorkers(module) {
  do {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @type {((bytes: Uint8Array) => void)[]} */
    const waiting = [];
    worker.onmessage = ({ data }) => (typeof data === "string" ? showCrash(data) : waiting.shift()?.(data));
    worker.onerror = (event) => showFailure("not-downloaded", event.message);
    worker.postMessage(module);
    pool.push({ worker, waiting });
  } while (pool.length < Math.min(navigator.hardwareConcurrency - 1, MAX_WORKERS));
}

/** @param {number} task
 * @param {Uint8Array} input A view of the game's memory.
 * @param {(bytes: Uint8Array) => void} then */
export function runInWorker(task, input, then) {
  const idlest = pool.reduce((best, next) => (next.waiting.length < best.waiting.length ? next : best));
  const copy = input.slice();
  idlest.waiting.push(then);
  idlest.worker.postMessage({ task, input: copy }, [copy.buffer]);
}
