// The data folder, as one record of IndexedDB for each file, and a copy in memory that the game reads and writes.
//
// Each transaction first takes in what other tabs have stored, then lets the game merge its changes, and then stores
// them. Transactions never overlap, so no tab writes over what it hasn't seen.

/** A removed file stays, with no bytes, so that other tabs learn of it.
 * @typedef {{ path: string, bytes?: Uint8Array, time: number }} StoredFile */

const OPEN_MILLISECONDS = 10_000;

/** @type {Map<string, StoredFile>} */
const files = new Map();
/** @type {Set<StoredFile>} */
const unsaved = new Set();
/** The number of the last transaction, of any tab, whose files are in memory. */
let revision = 0;
/** @type {IDBDatabase | undefined} */
let database;
let queue = Promise.resolve();
/** @type {((failure?: string) => void)[]} */
const waitingForCommit = [];
let hasAskedToPersist = false;

/** @param {string} path */
export const read = (path) => files.get(path)?.bytes;
/** @param {string} path */
export const modified = (path) => (read(path) ? files.get(path)?.time : undefined);

/** @param {string} folder */
export function list(folder) {
  const inside = Array.from(files.keys()).filter((path) => path.startsWith(`${folder}/`) && read(path));
  return Array.from(new Set(inside.map((path) => path.slice(folder.length + 1).split("/")[0])));
}

/** @param {StoredFile} file */
function remember(file) {
  const old = files.get(file.path);
  if (old) unsaved.delete(old);
  files.set(file.path, file);
  return file;
}

/** @param {string} path
 * @param {Uint8Array} [bytes] */
export function write(path, bytes) {
  unsaved.add(remember({ path, bytes, time: Date.now() }));
}

/** The browser has cleared the site's data, or lost its connection. What is in memory will be stored again. */
function disconnect() {
  database?.close();
  [database, revision] = [undefined, 0];
  files.forEach((file) => unsaved.add(file));
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("cloudbreak", 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore("files", { keyPath: "path" }).createIndex("revision", "revision");
    request.onsuccess = () =>
      resolve(Object.assign(request.result, { onclose: disconnect, onversionchange: disconnect }));
    request.onerror = () => reject(request.error);
    setTimeout(reject, OPEN_MILLISECONDS);
  });
}

/** @param {IDBDatabase} open
 * @param {() => void} task */
function transact(open, task) {
  return new Promise((resolve, reject) => {
    const transaction = open.transaction("files", "readwrite", { durability: "strict" });
    const records = transaction.objectStore("files");
    const news = records.index("revision").getAll(IDBKeyRange.lowerBound(revision, true));
    transaction.onabort = () => reject(transaction.error);
    news.onsuccess = () => {
      news.result.forEach(remember);
      revision = news.result.at(-1)?.revision ?? revision;
      task();
      const written = Array.from(unsaved);
      written.forEach((file) => records.put({ ...file, revision: revision + 1 }));
      transaction.oncomplete = () => {
        revision += Math.sign(written.length);
        written.forEach((file) => unsaved.delete(file));
        resolve(undefined);
      };
      transaction.commit();
    };
  });
}

/** The task runs once, in memory alone if need be. @param {() => void} task */
async function attempt(task) {
  const tasks = [task];
  const runOnce = () => tasks.pop()?.();
  /** @type {string | undefined} */
  let failure;
  try {
    await transact((database ??= await connect()), runOnce);
  } catch (error) {
    const isFull = error instanceof Error && error.name === "QuotaExceededError";
    failure = `the browser's storage is ${isFull ? "full" : "denied"}. To keep your data, export it from the settings`;
    if (!isFull) disconnect();
  }
  runOnce();
  waitingForCommit.splice(0).forEach((then) => then(failure));
  // Firefox asks the player, so this waits until there is something to lose.
  if (!failure && !hasAskedToPersist && read("saves/scores.json")) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** @param {() => void} task */
export function inTransaction(task) {
  queue = queue.then(() => attempt(task)).catch(console.error);
}

/** @param {(failure?: string) => void} then */
export function afterCommit(then) {
  waitingForCommit.push(then);
}

/** Resolves when all that was asked for so far is stored, or has failed. */
export const settled = () => queue;

export function openStorage() {
  inTransaction(() => {});
  return settled();
}
