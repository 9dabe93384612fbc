// The data and the settings, and every way in which the user changes them.
import { batch, computed, signal } from "@preact/signals";
import { takeHandoff } from "../../shared/handoff.js";
import { holdsModel } from "../formats.js";
import {
  type Data,
  type DataFile,
  DEFAULT_SETTINGS,
  type Job,
  NO_DATA,
  type Settings,
} from "../job.js";
import { erase, load, type Stored, save } from "./storage.js";

export const job = signal<Job>({ data: NO_DATA, revision: 0, settings: DEFAULT_SETTINGS });
export const data = computed(() => job.value.data);
export const settings = computed(() => job.value.settings);

/** Counts the times that other data took the place of the open ones, as opposed to an edit. */
export const opening = signal(0);

/** Whether the browser refused to store the data. */
export const unsaved = signal(false);

/** The last workspace, if it had typed labels when other data took its place. */
export const displaced = signal<Stored | undefined>(undefined);

// Tabs share one store. Once another has written there, these settings need their data again.
const otherTabs = new BroadcastChannel("summa-workspace");
let storeHasOtherData = false;
otherTabs.onmessage = () => {
  storeHasOtherData = true;
};

function keep(changed: Partial<Stored>): void {
  const parts = storeHasOtherData ? { data: data.peek(), ...changed } : changed;
  if (parts.data) {
    unsaved.value = storeHasOtherData = false;
    otherTabs.postMessage("written");
  }
  save(parts).catch(() => {
    unsaved.value = true;
  });
}

function replace(next: Stored): void {
  job.value = { ...next, revision: job.peek().revision + 1 };
}

/** Changes the data and keeps the settings, unless others are given. */
export function changeData(changes: Partial<Data>, nextSettings = settings.peek()): void {
  const next = { data: { ...data.peek(), ...changes }, settings: nextSettings };
  replace(next);
  keep(next);
}

export function changeSettings(changes: Partial<Settings>): void {
  const next = { ...settings.peek(), ...changes };
  job.value = { ...job.peek(), settings: next };
  keep({ settings: next });
}

/** Changes some of the settings within a group, such as `fit`. */
export function changeGroup<Group extends "read" | "ballots" | "tuning" | "fit">(
  group: Group,
  changes: Partial<Settings[Group]>,
): void {
  changeSettings({ [group]: { ...settings.peek()[group], ...changes } });
}

/** Starts afresh with other data. A loaded model stays, since it waits for new samples. */
export function openData(next: Partial<Data>, start: Partial<Settings> = {}): void {
  const fresh = { ...NO_DATA, truth: undefined, example: undefined, ...next };
  batch(() => {
    const earlier = { data: data.peek(), settings: settings.peek() };
    displaced.value = earlier.settings.marks.length > 0 ? earlier : undefined;
    opening.value++;
    changeData(fresh, { ...DEFAULT_SETTINGS, ...start });
  });
}

export function reopenDisplaced(): void {
  const earlier = displaced.peek();
  if (earlier) openData({ model: undefined, ...earlier.data }, earlier.settings);
}

export const toDataFile = (file: File): DataFile => ({ name: file.name, content: file });

const TRUTH_NAME = /truth|(?<![a-z])gold(?![a-z])/i;

/** Opens files as the data, but for a saved model, and for one that is named as the others' truth. */
export async function openFiles(files: File[]): Promise<void> {
  const isModel = await Promise.all(files.map((file) => holdsModel(file).catch(() => false)));
  const [model] = files.filter((_, i) => isModel[i]).map(toDataFile);
  const tables = files.filter((_, i) => !isModel[i]).map(toDataFile);
  const named = tables.filter(({ name }) => TRUTH_NAME.test(name));
  const truth = tables.length > 1 && named.length === 1 ? named[0] : undefined;
  const others = tables.filter((table) => table !== truth);
  if (others.length > 0) openData({ files: others, truth, ...(model && { model }) });
  else if (model) changeData({ model });
}

export function clearWorkspace(): void {
  replace({ data: NO_DATA, settings: DEFAULT_SETTINGS });
  unsaved.value = false;
  displaced.value = undefined;
  otherTabs.postMessage("erased");
  erase().catch(() => {}); // A store that does not open holds nothing.
}

/** Opens what the last visit left, and then what a lesson has handed over. */
export async function restoreWorkspace(): Promise<void> {
  const stored = await load().catch(() => undefined);
  if (stored) replace({ data: stored.data, settings: { ...DEFAULT_SETTINGS, ...stored.settings } });
  const handed = takeHandoff();
  if (!handed) return;
  const { name, text, ...chosen } = handed;
  openData({ files: [{ name, content: new Blob([text]) }], model: undefined }, chosen);
}
