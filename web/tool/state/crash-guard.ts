// A worker that exhausts the JavaScript heap takes the whole tab with it. Without this guard the
// reload would restore the same data, start the same work and crash again, for ever.
import { effect } from "@preact/signals";
import { isBusy } from "./engine.js";

const KEY = "summa-busy";

/** Starts to keep watch, and says whether the tab died at work last time. */
export function guardAgainstCrashes(): boolean {
  try {
    const crashed = sessionStorage.getItem(KEY) !== null;
    effect(() => (isBusy.value ? sessionStorage.setItem(KEY, "") : sessionStorage.removeItem(KEY)));
    addEventListener("pagehide", () => sessionStorage.removeItem(KEY));
    return crashed;
  } catch {
    return false; // With the browser's storage switched off, a reload restores nothing.
  }
}
