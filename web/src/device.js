// The screen, the pointer and the keyboard, where winit leaves them to the page.

import { byId, canvas } from "./elements.js";

export { canvas };

/** The atlas needs textures of this size, and a larger canvas crashes Chrome on Android. */
const LONGEST_SIDE = 4096;

let safeInsets = new Float32Array(4);
/** @type {string[]} */
let layout = [];
let wantsLock = false;
let hasLostLock = false;
let usesTouch = false;
/** What was asked for, until the browser has answered. @type {boolean | undefined} */
let askedFullscreen;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLock;

export function hasGraphics() {
  const gl = document.createElement("canvas").getContext("webgl2");
  const largest = gl?.getParameter(gl.MAX_TEXTURE_SIZE) ?? 0;
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return largest >= LONGEST_SIDE;
}

export const random = () => crypto.getRandomValues(new Uint32Array(1))[0];
/** @param {number} time */
export const zoneOffset = (time) => -60 * new Date(time).getTimezoneOffset();
export const insets = () => safeInsets;
export const keyLayout = () => layout;
export const hasFullscreen = () => Boolean(document.fullscreenEnabled);
export const isFullscreen = () => askedFullscreen ?? Boolean(document.fullscreenElement);

export function vibrate() {
  if (usesTouch) navigator.vibrate?.(70);
}

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = wanted ? navigator.wakeLock?.request().catch(() => {}) : undefined;
}

/** @param {boolean} wanted */
export function setFullscreen(wanted) {
  if (!hasFullscreen()) return;
  askedFullscreen = wanted;
  const answer = wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  answer.catch(() => {}).then(() => (askedFullscreen = undefined));
}

/** A refusal is tried again at the next click or key. Until then, the mouse steers while it is over the page. */
function askForLock() {
  if (wantsLock && !usesTouch && !document.pointerLockElement)
    canvas()
      .requestPointerLock?.()
      ?.catch(() => {});
}

/** @param {boolean} wanted */
export function lockPointer(wanted) {
  wantsLock = wanted;
  canvas().style.cursor = wanted ? "none" : "";
  if (wanted) askForLock();
  else document.exitPointerLock?.();
}

export function takeLostLock() {
  const lost = hasLostLock;
  hasLostLock = false;
  return lost;
}

function measure() {
  document.body.style.setProperty("--longest-side", `${Math.floor(LONGEST_SIDE / devicePixelRatio)}px`);
  const [safe, whole] = [byId("safe-area"), canvas()].map((element) => element.getBoundingClientRect());
  const sides = [safe.left - whole.left, safe.top - whole.top, whole.right - safe.right, whole.bottom - safe.bottom];
  safeInsets = Float32Array.from(sides, (side) => Math.max(0, side * devicePixelRatio));
}

/** Keeps the browser's own shortcuts from winit, which would cancel them. @param {KeyboardEvent} event */
function onKey(event) {
  const isShortcut = event.metaKey || (event.ctrlKey && ["r", "l"].includes(event.key.toLowerCase()));
  if (isShortcut || ["F5", "F12"].includes(event.key)) event.stopPropagation();
  else if (event.key !== "Escape") askForLock();
}

export async function watchDevice() {
  measure();
  new ResizeObserver(measure).observe(byId("safe-area"));
  addEventListener("resize", measure);
  addEventListener("keydown", onKey, { capture: true });
  canvas().addEventListener("contextmenu", (event) => event.preventDefault());
  canvas().addEventListener("pointerdown", (event) => {
    usesTouch = event.pointerType === "touch";
    askForLock();
  });
  // At the window, winit would take a finger's move for the mouse's too.
  canvas().addEventListener("pointermove", (event) => event.pointerType === "touch" && event.stopPropagation());
  document.addEventListener("pointerlockchange", () => {
    if (!document.pointerLockElement) hasLostLock = wantsLock;
    else if (!wantsLock) document.exitPointerLock();
  });
  const { keyboard } = /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
  const keys = await keyboard?.getLayoutMap().catch(() => {});
  layout = Array.from(keys ?? [], (key) => key.join(" "));
}
