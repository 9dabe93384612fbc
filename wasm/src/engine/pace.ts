// Long work runs in steps, and lets the rest of the program run between them.
import { SummaError } from "../error.js";
import type { Control } from "../types.js";
import type { Callable } from "./core.js";

const MOST_MILLISECONDS_BETWEEN_PAUSES = 30;

/** Reports that a fraction of the work is done, pauses if it is time to, and throws if cancelled. */
export type Pace = (fraction: number) => Promise<void>;

/** Takes `signal` and `onProgress` out of the options, which leaves what the core reads. */
export function takeControl<Options extends Control>(
  options: Options,
): [Control, Omit<Options, keyof Control>] {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new SummaError("invalid-option", "The options must be an object.");
  }
  const { signal, onProgress, ...rest } = options;
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function") {
    throw new SummaError("invalid-option", "The option signal must be an AbortSignal.");
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw new SummaError("invalid-option", "The option onProgress must be a function.");
  }
  signal?.throwIfAborted();
  return [{ signal, onProgress }, rest];
}

/** The pace that the options ask for, and the rest of them. */
export function paced<Options extends Control>(
  options: Options,
): [Pace, Omit<Options, keyof Control>] {
  const [{ signal, onProgress }, rest] = takeControl(options);
  let lastPause = performance.now();
  const pace: Pace = async (fraction) => {
    onProgress?.(fraction);
    if (performance.now() - lastPause > MOST_MILLISECONDS_BETWEEN_PAUSES) {
      await nextTask();
      lastPause = performance.now();
    }
    signal?.throwIfAborted();
  };
  return [pace, rest];
}

// Browsers delay a timer by 4 ms, and by a second in a hidden tab; a message is not delayed.
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Calls a core object's `step` until it says that all the work is done. */
export async function stepToEnd(work: Callable, pace: Pace): Promise<void> {
  for (let done = 0; done < 1; ) {
    done = work.call<number>("step");
    await pace(done);
  }
}
