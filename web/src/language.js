// The page's own language. Until the game runs and says which it is, it is the last that was chosen, or the browser's.

import { byId } from "./elements.js";
import { fetchFontOf } from "./fonts.js";

const CHOSEN = "cloudbreak language";

/** Each language's page.ftl, which scripts/build-web puts in the page. A worker loads this module too, and has no page.
 * @returns {Record<string, Record<string, string>>} */
const words = () => JSON.parse(byId("words").textContent ?? "");

/** @param {string} tag */
function nearest(tag) {
  const wanted = new Intl.Locale(tag).maximize();
  return Object.keys(words()).find((own) => {
    const { language, script } = new Intl.Locale(own).maximize();
    return language === wanted.language && script === wanted.script;
  });
}

/** @param {string} id */
export const say = (id) => words()[nearest(document.documentElement.lang) ?? "en"][`page-${id}`];

/** @param {string} tag */
function show(tag) {
  document.documentElement.lang = tag;
  for (const element of document.querySelectorAll("[data-says]")) {
    element.textContent = say(element.getAttribute("data-says") ?? "");
  }
  document.querySelector("meta[name=description]")?.setAttribute("content", say("about"));
  return fetchFontOf(tag);
}

/** Storage may be denied.
 * @template T
 * @param {() => T} use */
function withStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** It resolves when the language's font is here. */
export function guessLanguage() {
  const chosen = withStorage(() => localStorage.getItem(CHOSEN));
  const isTag = (/** @type {string} */ tag) => /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i.test(tag);
  return show([chosen ?? "", ...navigator.languages].filter(isTag).map(nearest).find(Boolean) ?? "en");
}

/** @param {string} tag
 * @param {boolean} isChosen */
export function setLanguage(tag, isChosen) {
  withStorage(() => (isChosen ? localStorage.setItem(CHOSEN, tag) : localStorage.removeItem(CHOSEN)));
  show(tag);
}
