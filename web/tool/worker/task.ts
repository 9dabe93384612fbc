// How work in the worker reports its progress and learns that it is no longer wanted.
import { type Control, SummaError } from "summa-ensemble";

export type ProgressListener = (stage: string, fraction: number) => void;

const MILLISECONDS_BETWEEN_REPORTS = 50;

export class Task {
  readonly #controller = new AbortController();
  readonly #listener: ProgressListener;
  #lastReport = 0;

  constructor(listener: ProgressListener) {
    this.#listener = listener;
  }

  abort(): void {
    this.#controller.abort();
  }

  /** Announces a stage, and gives the options by which the module follows it. */
  stage(name: string): Required<Control> {
    this.#controller.signal.throwIfAborted();
    this.#listener(name, 0);
    const onProgress = (fraction: number) => {
      if (performance.now() - this.#lastReport < MILLISECONDS_BETWEEN_REPORTS) return;
      this.#lastReport = performance.now();
      this.#listener(name, fraction);
    };
    return { signal: this.#controller.signal, onProgress };
  }

  /** Works through the items, and lets other requests in between them. */
  async map<Item, Result>(
    stage: string,
    items: readonly Item[],
    work: (item: Item, index: number) => Result | Promise<Result>,
  ): Promise<Result[]> {
    const { signal, onProgress } = this.stage(stage);
    const results: Result[] = [];
    let lastPause = performance.now();
    for (const [index, item] of items.entries()) {
      results.push(await work(item, index));
      onProgress(results.length / items.length);
      if (performance.now() - lastPause > MILLISECONDS_BETWEEN_REPORTS) {
        await new Promise((resume) => setTimeout(resume));
        lastPause = performance.now();
      }
      signal.throwIfAborted();
    }
    return results;
  }
}

/** The result, or the module's reason why these data allow none. A real failure still throws. */
export async function attempt<Result>(
  work: Promise<Result>,
): Promise<{ value: Result; refusal?: undefined } | { value?: undefined; refusal: string }> {
  try {
    return { value: await work };
  } catch (error) {
    const refused =
      error instanceof SummaError && !["internal", "out-of-memory"].includes(error.code);
    if (!refused) throw error;
    return { refusal: error.message };
  }
}
