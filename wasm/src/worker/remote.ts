// Runs calls on one thread, one after another. Cancelling a running call ends the thread, which
// stops even the longest step at once; the next call starts a new one.
import { takeControl } from "../engine/pace.js";
import { SummaError } from "../error.js";
import type { Control } from "../types.js";
import type { Request } from "./protocol.js";
import { spawn, type Thread } from "./spawn.js";

let idle: Thread | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Settles as `work` does, or rejects as soon as the signal fires. */
function unlessAborted<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

type Outcome = { value: unknown } | { error: SummaError };

/** Resolves when the thread has answered, and rejects when it can no longer be trusted. */
function ask(
  thread: Thread,
  request: Request,
  onProgress: Control["onProgress"],
): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    thread.onCrash = (cause) =>
      reject(
        new SummaError(
          "worker-failed",
          `SUMMA's worker stopped (${cause}), perhaps for lack of memory.`,
          { cause },
        ),
      );
    thread.onReply = (reply) => {
      if (reply === "ready") return;
      if ("value" in reply) return resolve(reply);
      if ("failure" in reply) {
        return resolve({
          error: new SummaError(reply.failure.code, reply.failure.message, reply.failure),
        });
      }
      try {
        onProgress?.(reply.progress);
      } catch (thrown) {
        reject(thrown);
      }
    };
    try {
      thread.post(request);
    } catch (cause) {
      resolve({
        error: new SummaError("invalid-input", `A worker takes only plain data (${cause}).`, {
          cause,
        }),
      });
    }
  });
}

function park(thread: Thread): void {
  thread.hold(false);
  thread.onCrash = () => {
    if (idle === thread) idle = undefined;
  };
  idle = thread;
}

async function run(request: Request, { signal, onProgress }: Control): Promise<unknown> {
  signal?.throwIfAborted();
  const thread = idle ?? (await spawn());
  idle = undefined;
  thread.hold(true);
  let outcome: Outcome;
  try {
    signal?.throwIfAborted();
    outcome = await unlessAborted(ask(thread, request, onProgress), signal);
  } catch (thrown) {
    thread.onReply = () => {};
    thread.terminate();
    throw thrown;
  }
  park(thread);
  if ("error" in outcome) throw outcome.error;
  return outcome.value;
}

function hasControl(arg: unknown): arg is Control {
  return typeof arg === "object" && arg !== null && ("signal" in arg || "onProgress" in arg);
}

/** A function of the module, whose options also take a `signal` whatever they otherwise take. */
export type Remote<Call extends (...args: never[]) => unknown> = Call &
  ((...args: WithSignal<Parameters<Call>>) => ReturnType<Call>);

type WithSignal<Args> = {
  [Place in keyof Args]: undefined extends Args[Place]
    ? Args[Place] & Pick<Control, "signal">
    : Args[Place];
};

/** @internal */
export function remote<Call extends (...args: never[]) => unknown>(name: string): Remote<Call> {
  return (async (...args: unknown[]) => {
    const last = args.at(-1);
    const [control, options] = hasControl(last) ? takeControl(last) : [{} as Control];
    const request: Request = {
      name,
      args: options ? [...args.slice(0, -1), options] : args,
      progressAt: control.onProgress && args.length - 1,
    };
    const turn = queue.then(() => run(request, control));
    queue = turn.then(
      () => {},
      () => {},
    );
    return unlessAborted(turn, control.signal);
  }) as unknown as Remote<Call>;
}
