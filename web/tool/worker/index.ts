// The page's worker. It holds the table and the result, and sends the page only what is on show.
import { expose } from "comlink";
import { simulate } from "summa-ensemble";
import { CsvFile } from "../csv.js";
import { type Job, toFault } from "../job.js";
import { read, readingKey, type Source } from "./read.js";
import { openSession, type Questions, type Summary } from "./session.js";
import { type ProgressListener, Task } from "./task.js";

interface Run {
  task: Task;
  session: ReturnType<typeof openSession>;
}

let listener: ProgressListener = () => {};
let reading: { key: string; task: Task; source: Promise<Source> } | undefined;
/** The run that answers questions, and the newest; they differ while intervals are added. */
let answering: Run | undefined;
let newest: Run | undefined;

function abandonRuns(): void {
  for (const run of [answering, newest]) run?.task.abort();
  answering = newest = undefined;
}

function sourceFor(job: Job): Promise<Source> {
  const key = readingKey(job);
  if (reading?.key !== key) {
    reading?.task.abort();
    abandonRuns();
    const task = new Task(listener);
    reading = { key, task, source: read(job, task) };
  }
  return reading.source;
}

/** Earlier work stops at once, unless this run refines it: then it answers until this one is done. */
async function analyse(job: Job, refines: boolean): Promise<Summary> {
  const pending = sourceFor(job);
  if (!refines) abandonRuns();
  const task = new Task(listener);
  const { settings } = job;
  const run = {
    task,
    session: pending.then((source) => openSession(job, { source, settings, task })),
  };
  newest = run;
  answering ??= run;
  const { summary } = await run.session;
  if (run === newest && run !== answering) {
    answering?.task.abort();
    answering = run;
  }
  return summary;
}

/** Comlink would keep only the message of an Error; a plain object keeps its code. */
async function reply<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw toFault(error);
  }
}

const engine = {
  listen(onProgress: ProgressListener) {
    listener = onProgress;
  },

  read: (job: Job) => reply(async () => (await sourceFor(job)).reading),

  analyse: (job: Job, refines: boolean) => reply(() => analyse(job, refines)),

  /** Asks about the latest analysis, once it is finished. */
  ask: (question: keyof Questions, args: unknown[]) =>
    reply(async () => {
      if (!answering) throw new DOMException("The data have changed.", "AbortError");
      const { questions } = await answering.session;
      return (questions[question] as (...args: unknown[]) => Promise<unknown>)(...args);
    }),

  simulate: (options: Parameters<typeof simulate>[0]) =>
    reply(async () => {
      const { ids, methods, columns, truth } = await simulate(options);
      const rounded = (k: number) => columns.map((cells) => Number(cells[k]?.toFixed(4)));
      const rows = ids.map((id, k) => [id, ...rounded(k), truth[k] as number]);
      return new CsvFile().add([["id", ...methods, "truth"], ...rows]).toBlob();
    }),
};

export type Engine = typeof engine;

expose(engine);
