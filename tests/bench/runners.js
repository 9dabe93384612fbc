// The places where a job can run. Each gives it a fresh process or page.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { condaEnvironment } from "../../wasm/toolchain/environment.mjs";
import { root } from "../../wasm/toolchain/process.mjs";
import { makeColumns } from "./data.js";

const here = (file) => join(root, "tests", "bench", file);

export async function withScratchFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), "summa-bench-"));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function inNode(job) {
  return JSON.parse(
    execFileSync(process.execPath, ["--expose-gc", here("in-node.js"), JSON.stringify(job)]),
  );
}

export async function inNumPy(job) {
  const python = join(
    await condaEnvironment("numpy", "tests/bench/environment.yml"),
    "bin",
    "python",
  );
  const env = { ...process.env, OPENBLAS_NUM_THREADS: "1", OMP_NUM_THREADS: "1" };
  return withScratchFolder((folder) => {
    const file = join(folder, "columns");
    for (const column of makeColumns(job)) writeFileSync(file, column, { flag: "a" });
    const args = [here("baseline.py"), file, job.samples, job.methods, job.repeats];
    return JSON.parse(execFileSync(python, args, { env }));
  });
}

export async function inChromium(browser, origin, job) {
  const page = await browser.newPage();
  try {
    await page.goto(`${origin}/package.json`);
    return await page.evaluate(
      async (job) => (await import("/tests/bench/measure.js")).measure(job),
      job,
    );
  } finally {
    await page.close();
  }
}
