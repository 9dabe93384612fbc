// Carries a text from a lesson to the tool, through the tab's own storage.
import { siteUrl } from "./site.js";

const KEY = "summa-handoff";

export interface Handoff {
  /** Shown as the file's name. */
  name: string;
  /** Anything that could be pasted into the tool. */
  text: string;
  /** How to read the text. Default: detected. */
  kind?: "scores" | "labels" | "probabilities" | "ballots";
  /** The id of one of the tool's rules, and its setting. Default: the first for that kind of data. */
  rule?: string;
  tuning?: { power?: number };
}

/** Goes to the tool, which opens the text. */
export function openInTool(handoff: Handoff): void {
  sessionStorage.setItem(KEY, JSON.stringify(handoff));
  location.assign(siteUrl());
}

/** The text that a lesson left, once. */
export function takeHandoff(): Handoff | undefined {
  try {
    const stored = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return stored === null ? undefined : JSON.parse(stored);
  } catch {
    return undefined; // The browser's storage is switched off.
  }
}
