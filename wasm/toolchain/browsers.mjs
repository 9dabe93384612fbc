// Finds the browsers that the tests and the benchmark drive.
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findProgram } from "./process.mjs";

/** @param {string | undefined} setting @param {string[]} names @param {string[]} paths */
function findBrowser(setting, names, paths) {
  return setting || (findProgram(names) ?? paths.find(existsSync));
}

/** The path of Chromium or Chrome: the one that CHROMIUM names, the system's, or Playwright's. */
export function findChromium() {
  return findBrowser(
    process.env.CHROMIUM,
    ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", chromium.executablePath()],
  );
}

/** The path of Firefox: the one that FIREFOX names, or the system's. */
export function findFirefox() {
  return findBrowser(
    process.env.FIREFOX,
    ["firefox-esr", "firefox"],
    ["/Applications/Firefox.app/Contents/MacOS/firefox"],
  );
}
