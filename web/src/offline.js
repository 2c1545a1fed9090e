// The page's side of the service worker.

import { byId } from "./elements.js";
import { fontsInUse } from "./fonts.js";

const UPDATE_MILLISECONDS = 3000;

/** Before the game starts: loads the page again if a newer build is waiting, whole. */
export async function takeUpdate() {
  const waiting = (await registration())?.waiting;
  if (!waiting) return;
  // The change can come after the wait has ended, and it takes this build's files away.
  navigator.serviceWorker.oncontrollerchange = () => byId("cover").hidden || location.reload();
  await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (answer) => answer.data || resolve(undefined);
    setTimeout(resolve, UPDATE_MILLISECONDS);
    waiting.postMessage("take over", [port2]);
  });
}

/** There is none on plain HTTP, or where storage is denied. */
async function registration() {
  try {
    return await navigator.serviceWorker.getRegistration();
  } catch {
    return undefined;
  }
}

export async function keepForOffline() {
  try {
    // Those that came before there was a worker pass through it now.
    navigator.serviceWorker.addEventListener("controllerchange", () =>
      Promise.allSettled(fontsInUse().map((address) => fetch(address))),
    );
    const registered = await navigator.serviceWorker.register("service-worker.js");
    if (navigator.onLine && registered.active) await registered.update();
  } catch (error) {
    console.info(`No copy was fetched for playing offline: ${error}`);
  }
}
