// The messages between a caller and its thread, which runs one call at a time.

export interface Request {
  name: string;
  args: unknown[];
  /** The place of the argument that had an `onProgress`. */
  progressAt?: number;
}

/** A structured clone would drop a SummaError's class and fields, so they travel as data. */
export interface Failure {
  code: string;
  message: string;
  line?: number;
  column?: number;
}

export type Reply = "ready" | { progress: number } | { value: unknown } | { failure: Failure };

/** Node's counterpart of Worker. The name is a variable so that bundlers leave it alone. */
export function nodeThreads<Part>(): Promise<Part> {
  const name = "node:worker_threads";
  return import(/* webpackIgnore: true */ /* @vite-ignore */ name);
}
