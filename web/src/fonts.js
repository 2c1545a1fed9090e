// Fetches the game's CJK subsets as they are needed, and draws with the system's fonts what the game's lack.

import { fetchOk, readAll } from "./download.js";

/** @type {Record<string, string>} */
const REGIONS = { Hans: "sc", Hant: "tc", Jpan: "jp", Kore: "kr" };
/** The subsets that may have a letter, in the order to try them.
 * @type {[RegExp, string[]][]} */
const CANDIDATES = [
  [/\p{sc=Hangul}/u, ["kr"]],
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, ["jp"]],
  [/[\p{sc=Han}\u3000-\u303f\uff00-\uffef]/u, ["sc", "tc", "jp"]],
];
const MEASURED_PIXELS = 100;
const MAX_WIDTH = 2048;

/** @typedef {(region: string, regular: Uint8Array, bold: Uint8Array) => void} AddFont */
/** @type {(add: AddFont) => void} */
export let onFont;
/** @type {Promise<AddFont>} */
const gameLoaded = new Promise((resolve) => (onFont = resolve));
/** @type {Map<string, Promise<void>>} */
const asked = new Map();
/** @type {Set<string>} */
const underWay = new Set();
/** @type {CanvasRenderingContext2D} */
let pen;

/** @param {string} region */
const addresses = (region) => ["Regular", "Bold"].map((weight) => new URL(`${region}-${weight}.otf`, import.meta.url));

/** @param {string} region */
async function download(region) {
  underWay.add(region);
  try {
    const [regular, bold] = await Promise.all(addresses(region).map(async (url) => readAll(await fetchOk(url))));
    (await gameLoaded)(region, regular, bold);
  } catch (error) {
    console.warn(`A font could not be downloaded, so the system's are used: ${error}`);
  }
  underWay.delete(region);
}

/** @param {string} region */
function fetchFont(region) {
  if (!asked.has(region)) asked.set(region, download(region));
  return asked.get(region);
}

/** @param {string} language */
export async function fetchFontOf(language) {
  const region = REGIONS[new Intl.Locale(language).maximize().script ?? ""];
  if (region) await fetchFont(region);
}

/** The addresses of those that have been asked for. */
export const fontsInUse = () => [...asked.keys()].flatMap(addresses).map(String);

/** @param {number} pixels
 * @param {boolean} isBold */
function takeFont(pixels, isBold) {
  pen ??= /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );
  pen.canvas.lang = document.documentElement.lang;
  pen.font = `${isBold ? "bold " : ""}${pixels}px sans-serif`;
}

/** @param {string} letters
 * @param {boolean} isBold */
export function measureLetters(letters, isBold) {
  const regions = CANDIDATES.find(([script]) => script.test(letters))?.[1];
  const next = regions?.find((region) => !asked.has(region) || underWay.has(region));
  // The system has the forms of a CJK language that is shown, where another region's subset has not.
  if (next && !(/^(zh|ja)/.test(document.documentElement.lang) && regions?.length !== 1)) fetchFont(next);
  takeFont(MEASURED_PIXELS, isBold);
  return pen.measureText(letters).width / MEASURED_PIXELS;
}

/** @param {string} letters
 * @param {number} pixels
 * @param {boolean} isBold */
export function drawLetters(letters, pixels, isBold) {
  takeFont(pixels, isBold);
  const margin = Math.ceil(pixels / 4);
  const width = Math.min(Math.ceil(pen.measureText(letters).width) + 2 * margin, MAX_WIDTH);
  Object.assign(pen.canvas, { width, height: Math.ceil(pixels * 1.75) });
  takeFont(pixels, isBold);
  pen.fillStyle = "white";
  pen.fillText(letters, margin, Math.ceil(pixels * 1.25));
  return new Uint8Array(pen.getImageData(0, 0, width, pen.canvas.height).data);
}
