// All that the page itself shows: the loading page, failures, and a line of text to type or copy.

import { byId, canvas, find } from "./elements.js";
import { say } from "./language.js";

/** @type {(value?: unknown) => void} */
let resolveShown;
export const gameShown = new Promise((resolve) => (resolveShown = resolve));
/** @type {(text?: string) => void} */
let typed;

/** @param {number} part
 * @param {string} [step] The id of its words. */
export function showProgress(part, step) {
  find("progress", HTMLProgressElement).value = part;
  if (step) byId("step").textContent = say(step);
}

export function showGame() {
  byId("cover").hidden = byId("failure").hidden;
  canvas().focus();
  resolveShown();
}

/** Only the first is shown, since later ones follow from it.
 * @param {string} id Of the cause's words.
 * @param {unknown} [detail] */
export function showFailure(id, detail = "") {
  const cause = say(id);
  console.error(cause, String(detail));
  if (!byId("failure").hidden) return;
  document.exitPointerLock?.();
  byId("cause").textContent = cause;
  byId("detail").textContent = String(detail);
  byId("loading").hidden = true;
  byId("failure").hidden = byId("cover").hidden = false;
}

/** @param {string} cause */
export function showCrash(cause) {
  showFailure("crashed", cause);
}

/** @param {string} [cause] */
export function showNoGraphics(cause) {
  showFailure("no-graphics", cause);
}

/** @param {string} text */
export function announce(text) {
  console.info(text);
  byId("notice").textContent = text;
}

/** @param {string} name */
export function setScreen(name) {
  document.body.dataset.screen = name;
  if (name !== "Name") find("dialog", HTMLDialogElement).close();
}

/** @param {string} question
 * @param {Partial<HTMLInputElement>} field
 * @param {string} button
 * @param {(text?: string) => void} [then] */
export function showField(question, field, button, then) {
  const [dialog, input] = [find("dialog", HTMLDialogElement), find("input", HTMLInputElement)];
  byId("question").textContent = question;
  byId("answer").textContent = button;
  Object.assign(input, { readOnly: false }, field);
  dialog.returnValue = "";
  dialog.onclose = () => {
    then?.(dialog.returnValue ? input.value : undefined);
    canvas().focus();
  };
  // A phone has no Esc. The form fills the dialog, so a press on the dialog itself is one outside it.
  dialog.onpointerdown = (event) => event.target === dialog && dialog.close();
  dialog.showModal();
  input.select();
}

/** @param {(text?: string) => void} listener */
export function onTyped(listener) {
  typed = listener;
}

/** @param {string} title
 * @param {string} value
 * @param {number} limit In graphemes.
 * @param {string} button */
export function askForText(title, value, limit, button) {
  const input = find("input", HTMLInputElement);
  // To cut the text while an input method is composing it would end that.
  const cut = (/** @type {Event} */ event) => {
    if ((event instanceof InputEvent && event.isComposing) || input.readOnly) return;
    const end = [...new Intl.Segmenter().segment(input.value)][limit]?.index;
    if (end) input.value = input.value.slice(0, end);
  };
  showField(title, { value, oninput: cut }, button, typed);
}
