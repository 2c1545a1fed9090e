// Saves when the page is hidden, and comes back to the run after a lost graphics context.

import { showFailure } from "./dialogs.js";
import { canvas } from "./elements.js";
import { list, modified, settled } from "./storage.js";

/** A run in flight is saved every three seconds. */
const RECENT_MILLISECONDS = 5000;
/** A second loss this soon isn't answered by another reload. */
const RELAPSE_MILLISECONDS = 30_000;

let isAway = false;
let hasFailed = false;

/** A hidden page gets no frames. But winit takes these events as a suspension, for which Bevy runs one last frame.
 * @param {boolean} away */
function setAway(away) {
  if (away === isAway) return;
  isAway = away;
  dispatchEvent(new PageTransitionEvent(away ? "pagehide" : "pageshow", { persisted: true }));
}

async function reloadIntoRun() {
  const now = Date.now();
  document.removeEventListener("visibilitychange", followVisibility);
  setAway(true);
  await settled();
  const isRecent = (/** @type {string} */ name) =>
    (modified(`saves/suspended/${name}`) ?? 0) > now - RECENT_MILLISECONDS;
  const isRelapse = now - (history.state?.lostAt ?? 0) < RELAPSE_MILLISECONDS;
  history.replaceState({ lostAt: now, inRun: list("saves/suspended").some(isRecent) }, "");
  if (isRelapse) showFailure("graphics-lost");
  else if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
  else location.reload();
}

/** The game may call it in the middle of a frame, and again in each later one. @param {string} cause */
export function recoverGraphics(cause) {
  if (hasFailed) return;
  hasFailed = true;
  console.warn(`The graphics have failed: ${cause}`);
  setTimeout(reloadIntoRun);
}

function followVisibility() {
  setAway(document.hidden);
}

/** Call it before the game starts, so that these listeners come before winit's. */
export function watchLifecycle() {
  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("pagehide", () => setAway(true));
  canvas().addEventListener("webglcontextlost", () => recoverGraphics("the context was lost"));
}

/** Whether the page was loaded again in the middle of a run. It says so once. */
export function wasInterrupted() {
  const inRun = Boolean(history.state?.inRun);
  history.replaceState({ ...history.state, inRun: false }, "");
  return inRun;
}
