// One measurement, in a fresh Node process or a fresh browser page.
import { makeColumns, makeCsv } from "./data.js";

/** Call before the module loads. Returns a function that gives its memory's size, which never shrinks. */
function watchMemory() {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...args) => {
    const loaded = await instantiate(...args);
    memory = Object.values(loaded.instance.exports).find(
      (item) => item instanceof WebAssembly.Memory,
    );
    return loaded;
  };
  return () => memory.buffer.byteLength;
}

async function fastest(repeats, work) {
  let best = { seconds: Number.POSITIVE_INFINITY };
  for (let repeat = 0; repeat < repeats; repeat++) {
    const started = performance.now();
    const details = await work(() => (performance.now() - started) / 1000);
    const seconds = (performance.now() - started) / 1000;
    if (seconds < best.seconds) best = { seconds, ...details };
    globalThis.gc?.();
  }
  return best;
}

const jobs = {
  async fit({ summa }, job) {
    const columns = makeColumns(job);
    const ids = job.withIds ? Array.from(columns[0], (_, k) => `s${k}`) : undefined;
    return fastest(job.repeats, async (now) => {
      // Progress is reported after each column, after the covariance, and after each later step.
      const marks = [];
      const result = await summa(
        { columns, ids },
        { ...job.options, onProgress: () => marks.push(now()) },
      );
      const [ranked, measured, estimated] = [
        marks[job.methods - 1],
        marks[job.methods],
        marks.at(-1),
      ];
      const first = (values) => [...values.slice(0, 5)];
      return {
        stages: {
          ranks: ranked,
          covariance: measured - ranked,
          estimate: estimated - measured,
          result: now() - estimated,
        },
        digest: [
          result.prevalence,
          ...result.auc,
          ...[result.scores, result.probabilities, result.ranks].flatMap(first),
        ],
      };
    });
  },

  async read({ readTable }, job) {
    const file = makeCsv(job);
    return fastest(job.repeats, async () => ({
      bytes: file.size,
      rows: (await readTable(file)).ids.length,
    }));
  },

  async smallCalls({ summa }, job, memory) {
    const columns = makeColumns(job);
    const unusable = [columns[0], columns[1], new Float64Array(job.samples)];
    await summa({ columns });
    const before = memory();
    return fastest(1, async () => {
      let failures = 0;
      for (let call = 0; call < job.calls; call++) {
        await summa({ columns: call % 2 ? columns : unusable }).catch((error) => {
          failures += error.code === "too-few-methods";
        });
      }
      return { failures, growth: memory() - before };
    });
  },
};

/** `onWarm` is called once the module is loaded and compiled, before any large input exists. */
export async function measure(job, onWarm = () => {}) {
  const memory = watchMemory();
  const api = await import("../../dist/index.js");
  const warmUp = { columns: makeColumns({ samples: 2000, methods: 20 }) };
  for (let repeat = 0; repeat < 20; repeat++)
    await api.summa(warmUp, { estimator: job.options?.estimator });
  onWarm();
  return { ...(await jobs[job.kind](api, job, memory)), wasmBytes: memory() };
}
