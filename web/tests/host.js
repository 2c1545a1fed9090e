// A plain file host for dist/web/, under a sub-path and with no special headers.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "dist/web");
const PREFIX = "/games/sky/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** `host.change(path, bytes)` may give other bytes, or none for a 404. `host.isCut` drops every connection. */
export async function startHost(t) {
  const host = { asked: [], isCut: false, change: (_path, bytes) => bytes };
  const server = createServer(async (request, response) => {
    if (host.isCut) return request.socket.destroy();
    const { pathname } = new URL(request.url, "http://localhost");
    const path = pathname.startsWith(PREFIX) ? pathname.slice(PREFIX.length) || "index.html" : "outside";
    host.asked.push(path);
    const bytes = await host.change(path, await readFile(join(SITE, path)).catch(() => {}));
    response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  return Object.assign(host, { address: `http://127.0.0.1:${server.address().port}${PREFIX}` });
}
