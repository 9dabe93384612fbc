// What the npm scripts run: node wasm/toolchain/tasks.mjs TASK [ARGUMENTS]
import { existsSync } from "node:fs";
import { join } from "node:path";
import { compile } from "./cmake.mjs";
import { checkStyle, clangTidy, format } from "./lint.mjs";
import { root, run, TaskError } from "./process.mjs";

async function buildModule() {
  await compile("wasm", "summa_module");
  // Imported late: esbuild is absent until the npm packages are installed.
  const { bundleModule } = await import("./bundle.mjs");
  await bundleModule();
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const steps = {
  module: buildModule,
  site: () => run("vite", ["build", "web"]),
  serve: (args) => run("vite", ["web", ...args]),
  "test:native": async (args) => {
    const { folder, env } = await compile("native", "core_tests");
    await run(join(folder, "tests/core/core_tests"), args, env);
  },
  "test:wasm": async (args) => {
    const { folder } = await compile("wasm", "core_tests");
    await run(process.execPath, [join(folder, "tests/core/core_tests.cjs"), ...args]);
  },
  "test:module": (args) => run("vitest", ["run", "--dir", "tests/module", ...args]),
  "test:fuzz": async ([seconds = "20"]) => {
    const { folder, env } = await compile("native", "fuzzers");
    await run(
      "cmake",
      [`-DFOLDER=${folder}`, `-DSECONDS=${seconds}`, "-P", "tests/fuzz/run.cmake"],
      env,
    );
  },
  "test:web": (args) => run("playwright", ["test", "--config", "tests/web", ...args]),
  "lint:style": checkStyle,
  "lint:types": () => run("tsc", ["--project", "."]),
  "lint:cpp": clangTidy,
  format,
};

/** Tasks made of several steps. Arguments go to the last one. @type {Record<string, string[]>} */
const sequences = {
  start: ["module", "serve"],
  build: ["module", "site"],
  test: ["test:native", "test:wasm", "module", "test:module"],
  lint: ["lint:style", "module", "lint:types", "lint:cpp"],
};

const [task = "", ...args] = process.argv.slice(2);
try {
  if (!existsSync(join(root, "node_modules"))) await run("npm", ["ci", "--ignore-scripts"]);
  const names = sequences[task] ?? [task];
  for (const name of names) {
    const step = steps[name];
    if (!step) throw new TaskError(`Tasks: ${Object.keys({ ...sequences, ...steps }).join(", ")}`);
    await step(name === names.at(-1) ? args : []);
  }
} catch (error) {
  console.error(error instanceof TaskError ? error.message : error);
  process.exitCode = 1;
}
