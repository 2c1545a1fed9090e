// Starts a browser with a new profile, and a host for it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { startHost } from "./host.js";
import { Tab, until } from "./tab.js";

export const DESK = { width: 640, height: 480 };
export const PHONE = { width: 320, height: 568, deviceScaleFactor: 1.5, isMobile: true, hasTouch: true };

const which = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

function launch(firefox, flags, folder) {
  const protocolTimeout = 900_000;
  if (firefox) {
    // It has no WebGL without a display.
    const extraPrefsFirefox = { "webgl.force-enabled": true };
    const executablePath = which("firefox-esr");
    return puppeteer.launch({
      browser: "firefox",
      executablePath,
      headless: false,
      extraPrefsFirefox,
      protocolTimeout,
    });
  }
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...flags];
  if (process.getuid() === 0) args.push("--no-sandbox");
  const downloadBehavior = { policy: "allow", downloadPath: folder };
  return puppeteer.launch({ executablePath: which("chromium"), args, downloadBehavior, protocolTimeout });
}

export async function startBrowser(t, { firefox = false, flags = [] } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cloudbreak-"));
  const [host, browser] = [await startHost(t), await launch(firefox, flags, folder)];
  t.after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });
  return {
    host,
    browser,
    folder,
    /** `before` is given the tab before it loads anything. */
    async open(link = "", { device = DESK, screen = "Title", before } = {}) {
      const tab = new Tab(await browser.newPage());
      await tab.page.setViewport(device);
      await before?.(tab.page);
      await tab.go(host.address + link, screen);
      return tab;
    },
    async downloaded(ending) {
      const name = await until(`a ${ending} file`, () => readdirSync(folder).find((name) => name.endsWith(ending)));
      return { path: join(folder, name), bytes: readFileSync(join(folder, name)) };
    },
    /** Runs the desktop's game, and gives what it prints. */
    desktop(...words) {
      const line = ["--data-dir", join(folder, "data"), ...words];
      return execFileSync(process.env.CLOUDBREAK, line, { encoding: "utf8" });
    },
    verifyOnDesktop(bytes) {
      writeFileSync(join(folder, "run"), bytes);
      return JSON.parse(this.desktop("replay", "verify", join(folder, "run"), "--json"));
    },
  };
}
