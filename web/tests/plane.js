// Finds the player's plane in a screenshot.

import { until } from "./tab.js";

/** The middle of the Skylark's red paint, in the page's pixels. It is looked for in the lower half of the field. */
export function findPlane(tab, name) {
  return until("the plane", async () => {
    const { width, height, data } = await tab.look(name);
    const red = { x: 0, y: 0, count: 0 };
    for (let y = Math.floor(height / 2); y < height; y++) {
      for (let x = 0; x < width; x++) {
        const [r, g, b] = data.subarray(4 * (y * width + x));
        if (Math.hypot(r - 0xe8, g - 0x40, b - 0x3a) < 24)
          Object.assign(red, { x: red.x + x, y: red.y + y, count: red.count + 1 });
      }
    }
    const scale = tab.page.viewport().width / width / red.count;
    return red.count > 4 && { x: red.x * scale, y: red.y * scale };
  });
}
