// Keeps the result in step with the workspace. Only the newest run may publish.
import { effect, signal, untracked } from "@preact/signals";
import { type Fault, filesOf, type Job, toFault } from "../job.js";
import { chosenRule } from "../rules.js";
import type { Reading } from "../worker/read.js";
import type { Summary } from "../worker/session.js";
import { guardAgainstCrashes } from "./crash-guard.js";
import { analyse, call, discardWorker, FAILED } from "./engine.js";
import { job, opening } from "./workspace.js";

export const USUAL_RESAMPLES = 200;
const TYPING_PAUSE_MILLISECONDS = 250;
const LARGE_FILE_BYTES = 5_000_000;

// A resample costs about samples × methods × (methods + 60) steps. Below the first bound the
// intervals come with the fit; below the second they follow it; beyond that they wait to be asked for.
const INSTANT_STEPS = 1e6;
const AUTOMATIC_STEPS = 5e7;

export interface Outcome {
  reading?: Reading;
  summary?: Summary;
  fault?: Fault;
  /** Whether the fault is the reading's, so that `reading` is an earlier one. */
  unread?: boolean;
  /** Whether what is on show belongs to earlier data or settings. */
  stale?: boolean;
  /** Whether intervals are on their way. */
  refining?: boolean;
}

export const outcome = signal<Outcome>({});

let newestRun = 0;

/** The jobs to run in turn: a first answer may come before the one with intervals. */
function stages(work: Job, { kind, size: [samples, methods] }: Reading): Job[] {
  const { settings, data } = work;
  if (kind !== "scores" || data.model || chosenRule(kind, settings).call !== "summa") return [work];
  const steps = samples * methods * (methods + 60);
  const usual = steps <= AUTOMATIC_STEPS && !settings.fit.solver ? USUAL_RESAMPLES : 0;
  const resamples = settings.fit.bootstrap ?? usual;
  const withResamples = (bootstrap: number) => ({
    ...work,
    settings: { ...settings, fit: { ...settings.fit, bootstrap: bootstrap || undefined } },
  });
  const inOne = resamples === 0 || steps * resamples <= INSTANT_STEPS * USUAL_RESAMPLES;
  return (inOne ? [resamples] : [0, resamples]).map(withResamples);
}

async function run(work: Job, id: number): Promise<void> {
  // If a changed role or layout spoils the reading, the last one stays, to change it back in.
  let { reading } = outcome.peek();
  let summary: Summary | undefined;
  let unread = true;
  const publish = (next: Outcome) => {
    if (id === newestRun) outcome.value = next;
  };
  try {
    const isFirstReading = !reading;
    reading = await call((engine) => engine.read(work));
    unread = false;
    if (isFirstReading) publish({ ...outcome.peek(), reading });
    const jobs = stages(work, reading);
    for (const stage of jobs) {
      if (id !== newestRun) return;
      summary = await analyse(stage, summary !== undefined);
      publish({ reading, summary, refining: stage !== jobs.at(-1) });
    }
  } catch (error) {
    publish({ reading, summary, unread, fault: toFault(error) });
  }
}

export function runAgain(): void {
  outcome.value = { ...outcome.peek(), fault: undefined, stale: true };
  run(job.peek(), ++newestRun);
}

const isLarge = ({ data }: Job) =>
  data.files.some(({ content }) => content.size > LARGE_FILE_BYTES);

function follow(work: Job, previous: Job, isOtherData: boolean): void {
  const id = ++newestRun;
  const isEmpty = filesOf(work.data).length === 0;
  if (isOtherData || isEmpty) {
    if (isLarge(previous) || isEmpty) discardWorker();
    outcome.value = {};
  }
  if (isEmpty) return;
  outcome.value = { ...outcome.peek(), stale: true };
  const typing = !isOtherData && work.data.text !== previous.data.text;
  setTimeout(() => id === newestRun && run(work, id), typing ? TYPING_PAUSE_MILLISECONDS : 0);
}

/** Runs what the workspace holds now, unless that crashed the tab, and again whenever it changes. */
export function followWorkspace(): void {
  const crashed = guardAgainstCrashes() && filesOf(job.peek().data).length > 0;
  let previous = { work: job.peek(), opened: opening.peek() };
  effect(() => {
    const current = { work: job.value, opened: opening.value };
    if (crashed && current.work === previous.work) outcome.value = { fault: FAILED };
    else untracked(() => follow(current.work, previous.work, current.opened !== previous.opened));
    previous = current;
  });
}
