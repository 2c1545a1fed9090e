// The page's elements.

/** @template {Element} T
 * @param {string} selector
 * @param {new () => T} type */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

export const canvas = () => find("canvas", HTMLCanvasElement);
/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);
