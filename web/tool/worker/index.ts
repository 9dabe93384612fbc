// The page's worker. It holds the table and the result, and sends the page only what is on show.
import { expose } from "comlink";
import { simulate } from "summa-ensemble";
import { CsvFile } from "../csv.js";
import { type Job, toFault } from "../job.js";
import { read, readingKey, type Source } from "./read.js";
import { openSession, type Questions } from "./session.js";
import { type ProgressListener, Task } from "./task.js";

let listener: ProgressListener = () => {};
let reading: { key: string; task: Task; source: Promise<Source> } | undefined;
let analysing: { task: Task; session: ReturnType<typeof openSession> } | undefined;

function sourceFor(job: Job): Promise<Source> {
  const key = readingKey(job);
  if (reading?.key !== key) {
    reading?.task.abort();
    analysing?.task.abort();
    analysing = undefined;
    const task = new Task(listener);
    reading = { key, task, source: read(job, task) };
  }
  return reading.source;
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

  /** Stops whatever was under way for an earlier job. */
  analyse: (job: Job) =>
    reply(async () => {
      const pending = sourceFor(job);
      analysing?.task.abort();
      const task = new Task(listener);
      const session = pending.then((source) =>
        openSession(job, { source, settings: job.settings, task }),
      );
      analysing = { task, session };
      return (await session).summary;
    }),

  /** Asks about the latest analysis, once it is finished. */
  ask: (question: keyof Questions, args: unknown[]) =>
    reply(async () => {
      if (!analysing) throw new DOMException("The data have changed.", "AbortError");
      const { questions } = await analysing.session;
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
