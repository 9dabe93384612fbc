import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";

/** Runs the script that the page shows, in Node beside its files, and returns its `result`. */
export async function runScript(tool, ...files) {
  // The folder lies inside the package, where the package's own name resolves.
  const folder = test.info().outputPath("script");
  mkdirSync(folder, { recursive: true });
  for (const { name, buffer } of files) writeFileSync(join(folder, name), buffer);
  const print =
    "console.log(JSON.stringify(result, (_, v) => (ArrayBuffer.isView(v) ? [...v] : v)));";
  writeFileSync(join(folder, "repeat.mjs"), (await tool.region("Script").textContent()) + print);
  return JSON.parse(execFileSync(process.execPath, ["repeat.mjs"], { cwd: folder }));
}
