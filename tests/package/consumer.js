// A project outside the checkout that has installed the package.
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect } from "vitest";
import { root } from "../../wasm/toolchain/process.mjs";

const fixtures = join(root, "tests/module/fixtures");
const { prevalence } = JSON.parse(readFileSync(join(fixtures, "reference/expected.json"))).rare
  .paper;

/** What consumers/job.js must return. */
export const expectedJob = {
  prevalence: expect.closeTo(prevalence, 6),
  workbook: ["a", "b", "c"],
};

/** Runs a program and returns what it prints; a failure carries all of its output. */
export async function execute(program, args, options) {
  try {
    return (await promisify(execFile)(program, args, options)).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

export const tool = (name) => join(root, "node_modules", ".bin", name);

/** A new folder that is removed after the file's tests. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "summa-consumer-")));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function installConsumer(folder, specifier, env = process.env) {
  cpSync(join(root, "tests/package/consumers"), folder, { recursive: true });
  cpSync(join(fixtures, "reference/rare.csv"), join(folder, "public/scores.csv"));
  cpSync(join(fixtures, "table/long-sheet.xlsx"), join(folder, "public/scores.xlsx"));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await execute("npm", ["install", "--no-audit", "--no-fund", specifier], { cwd: folder, env });
}

export async function expectNodeConsumerWorks(folder) {
  const printed = await execute(process.execPath, ["node.js"], { cwd: folder });
  expect(JSON.parse(printed)).toEqual([expectedJob, expectedJob]);
}
