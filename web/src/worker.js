// One worker. Its first message is the game's module, and each later one is a task.

import load, { runTask } from "./cloudbreak.js";

/** @type {Promise<unknown> | undefined} */
let loaded;

onmessage = async ({ data }) => {
  try {
    await (loaded ??= load({ module_or_path: data }));
    if (data instanceof WebAssembly.Module) return;
    const bytes = runTask(data.task, data.input);
    postMessage(bytes, { transfer: [bytes.buffer] });
  } catch (error) {
    postMessage(String(error));
  }
};
