import { proxy, wrap } from "comlink";
import { useEffect, useState } from "preact/hooks";
import { digitsText } from "../kit/digits.js";
import { messageOf } from "../kit/hooks.js";
import type { Results, Run, runExperiments } from "./experiments.js";

interface Progress {
  results: Results;
  fraction: number;
  error?: string;
}

const NOTHING_YET: Progress = { results: {}, fraction: 0 };

/** Long enough that dragging a slider starts one run, not one for each step. */
const START_DELAY = 200;

/** Runs the experiments in a worker, afresh whenever the settings change or it is restarted. */
export function useExperiments(settings: Omit<Run, "example">) {
  const [progress, setProgress] = useState(NOTHING_YET);
  const [stoppedAt, setStoppedAt] = useState<typeof settings>();
  const stopped = stoppedAt === settings;

  useEffect(() => {
    if (stopped) return;
    setProgress(NOTHING_YET);
    let worker: Worker | undefined;
    let wanted = true;
    const fail = (error: string) => wanted && setProgress((before) => ({ ...before, error }));
    // A finished experiment keeps its identity, so that its charts are drawn once.
    const report = (results: Results, fraction: number) =>
      wanted && setProgress((before) => ({ results: { ...results, ...before.results }, fraction }));

    async function start() {
      worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      worker.onerror = () => fail("The experiments could not start. Reload the page.");
      const run = wrap<typeof runExperiments>(worker);
      await run({ ...settings, example: await digitsText() }, proxy(report));
    }

    const timer = setTimeout(() => start().catch((error) => fail(messageOf(error))), START_DELAY);
    return () => {
      wanted = false;
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [settings, stopped]);

  return { ...progress, stopped, toggle: () => setStoppedAt(stopped ? undefined : settings) };
}
