// What every page imports first: the styles, and the service worker that keeps the site offline.
import "./tokens.css";
import "./base.css";
import "./controls.css";

// This file lies one folder below the root, as source (shared/) and as built (assets/).
const ONE_FOLDER_UP = "../";

/** The address of a page of the site, wherever the site is hosted. */
export function siteUrl(path = ""): string {
  return new URL(ONE_FOLDER_UP + path, import.meta.url).href;
}

if (import.meta.env.PROD) {
  addEventListener("load", () => {
    // Private windows and plain http have no service workers; the site then works online only.
    navigator.serviceWorker?.register(siteUrl("sw.js")).catch(() => {});
  });
}
