// What the npm scripts run: node wasm/toolchain/tasks.mjs TASK [ARGUMENTS]
// Files that need npm packages are imported late, since this script may have to install them.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { compile } from "./cmake.mjs";
import { coreScript } from "./core-script.mjs";
import { checkStyle, clangTidy, format } from "./lint.mjs";
import { root, run, TaskError } from "./process.mjs";

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const steps = {
  module: async () => (await import("./bundle.mjs")).bundleModule(await coreScript()),
  site: () => run("vite", ["build", "web"]),
  serve: (args) => run("vite", ["web", ...args]),
  browser: async () => {
    const { findChromium } = await import("./browsers.mjs");
    if (!findChromium()) await run("playwright", ["install", "chromium"]);
  },
  "test:native": async (args) => {
    const { folder, env } = await compile("native", "core_tests");
    await run(join(folder, "tests/core/core_tests"), args, env);
  },
  "test:wasm": async (args) => {
    const { folder } = await compile("wasm", "core_tests");
    await run(process.execPath, [join(folder, "tests/core/core_tests.cjs"), ...args]);
  },
  "test:fuzz": async ([seconds = "20"]) => {
    const { folder, env } = await compile("native", "fuzzers");
    const settings = [`-DFOLDER=${folder}`, `-DSECONDS=${seconds}`];
    await run("cmake", [...settings, "-P", "tests/fuzz/run.cmake"], env);
  },
  "test:module": (args) => run("vitest", ["run", "--dir", "tests/module", ...args]),
  "test:web": (args) => run("playwright", ["test", "--config", "tests/web", ...args]),
  "test:package": (args) => run("vitest", ["run", "--dir", "tests/package", ...args]),
  "lint:style": checkStyle,
  "lint:types": () => run("tsc", ["--project", "."]),
  "lint:cpp": clangTidy,
  "run:bench": (args) => run(process.execPath, ["tests/bench/run.js", ...args]),
  "run:paper": (args) => run(process.execPath, ["web/learn/paper/run.mjs", ...args]),
  format,
};

/**
 * Tasks made of several steps. Arguments go to the last one.
 * @type {Record<string, string[]>}
 */
const sequences = {
  start: ["module", "serve"],
  build: ["module", "site"],
  test: [
    "module",
    "site",
    "test:native",
    "test:wasm",
    "test:fuzz",
    "test:module",
    "browser",
    "test:web",
    "test:package",
  ],
  lint: ["lint:style", "module", "lint:types", "lint:cpp"],
  bench: ["module", "site", "browser", "run:bench"],
  paper: ["module", "run:paper"],
};

const [task = "", ...args] = process.argv.slice(2);
try {
  if (!existsSync(join(root, "node_modules"))) await run("npm", ["ci", "--ignore-scripts"]);
  const names = sequences[task] ?? [task];
  for (const name of names) {
    const step = steps[name];
    if (!step) throw new TaskError(`Tasks: ${Object.keys({ ...sequences, ...steps }).join(", ")}`);
    const started = Date.now();
    await step(name === names.at(-1) ? args : []);
    console.error(`Finished ${name} in ${Math.round((Date.now() - started) / 1000)} s.`);
  }
} catch (error) {
  console.error(error instanceof TaskError ? error.message : error);
  process.exitCode = 1;
}
