import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import which from "which";

const ON_PATH = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const INSTALLED = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ...[process.env.PROGRAMFILES, process.env.LOCALAPPDATA]
    .filter(Boolean)
    .map((folder) => join(folder, "Google", "Chrome", "Application", "chrome.exe")),
];

const LOOPBACK_ONLY = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

function findBrowser() {
  const onPath = ON_PATH.map((name) => which.sync(name, { nothrow: true }));
  const candidates = [process.env.CHROME_PATH, ...onPath, ...INSTALLED, chromium.executablePath()];
  return candidates.find((path) => path && existsSync(path));
}

/** The path of a Chromium or Chrome, installed now if the machine has none. */
export function ensureBrowser() {
  const found = findBrowser();
  if (found) return found;

  const run = (command) => execSync(command, { stdio: "inherit" });
  if (process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true })) {
    console.log("No Chromium or Chrome was found: installing the system's chromium package.");
    run("apt-get update -qq");
    run(
      "DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core",
    );
  } else {
    console.log("No Chromium or Chrome was found: installing Playwright's.");
    run("npx playwright-core install chromium");
  }
  return findBrowser();
}

export function launchBrowser() {
  return chromium.launch({ executablePath: ensureBrowser(), args: LOOPBACK_ONLY });
}
