// The page's end of the worker: calls, progress, cancelling, and replacing a worker that failed.
import { computed, signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import type { Fault, Job } from "../job.js";
import type { Engine } from "../worker/index.js";
import type { Questions, Summary } from "../worker/session.js";

const CANCELLED: Fault = { code: "cancelled", message: "You stopped the work." };
const SUPERSEDED: Fault = { code: "superseded", message: "Newer work took its place." };
export const FAILED: Fault = {
  code: "worker-failed",
  message: "The computation stopped unexpectedly, perhaps for lack of memory.",
};

interface Connection {
  worker: Worker;
  engine: Remote<Engine>;
  /** Rejects each call that awaits an answer. */
  waiting: Set<(fault: Fault) => void>;
  hasJob: boolean;
}

let connection: Connection | undefined;
let latestJob: Job | undefined;

const openCalls = signal(0);

export const isBusy = computed(() => openCalls.value > 0);
export const lastReport = signal({ stage: "Working", fraction: 0 });

function connect(): Connection {
  const worker = new Worker(new URL("../worker/index.ts", import.meta.url), { type: "module" });
  const engine = wrap<Engine>(worker);
  worker.onerror = worker.onmessageerror = () => connection?.worker === worker && stop(FAILED);
  engine.listen(
    proxy((stage, fraction) => {
      if (connection?.worker === worker) lastReport.value = { stage, fraction };
    }),
  );
  return { worker, engine, waiting: new Set(), hasJob: false };
}

/** Ending the worker stops any computation at once, and is the only way to free its memory. */
function stop(reason: Fault): void {
  const ended = connection;
  connection = undefined;
  ended?.worker.terminate();
  for (const reject of ended?.waiting ?? []) reject(reason);
}

export function startWorker(): Connection {
  connection ??= connect();
  return connection;
}

export const cancel = () => stop(CANCELLED);
export const discardWorker = () => stop(SUPERSEDED);

export async function call<Result>(
  use: (engine: Remote<Engine>) => Promise<Result>,
): Promise<Result> {
  const own = startWorker();
  if (openCalls.peek() === 0) lastReport.value = { stage: "Working", fraction: 0 };
  openCalls.value = openCalls.peek() + 1;
  try {
    return await new Promise<Result>((resolve, reject) => {
      own.waiting.add(reject);
      use(own.engine)
        .then(resolve, reject)
        .finally(() => own.waiting.delete(reject));
    });
  } catch (fault) {
    const spoilt = ["out-of-memory", "internal", "load-failed"].includes((fault as Fault).code);
    if (spoilt && connection === own) stop(fault as Fault);
    throw fault;
  } finally {
    openCalls.value = openCalls.peek() - 1;
  }
}

/** A job that `refines` the last one takes its place only once it has finished. */
export async function analyse(job: Job, refines = false): Promise<Summary> {
  if (!refines) latestJob = job;
  const refined = latestJob;
  const summary = await call<Summary>((engine) => {
    (connection as Connection).hasJob = true;
    return engine.analyse(job, refines);
  });
  if (latestJob === refined) latestJob = job;
  return summary;
}

/** Asks about the latest analysis. A new worker first repeats that analysis. */
export function ask<Name extends keyof Questions>(
  question: Name,
  ...args: Parameters<Questions[Name]>
): ReturnType<Questions[Name]> {
  // If the repeat fails, so does the question, with the same fault.
  if (!connection?.hasJob && latestJob) analyse(latestJob).catch(() => {});
  return call((engine) => engine.ask(question, args)) as ReturnType<Questions[Name]>;
}
