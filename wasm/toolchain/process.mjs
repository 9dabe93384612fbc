// Running other programs from the build scripts.
import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** A failure whose message says all that the user needs; it is printed without a stack. */
export class TaskError extends Error {}

/**
 * Runs a program in the project's root and rejects unless it succeeds. Its output goes to
 * standard error under `npm pack --json`, which keeps standard output for itself.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Promise<void>}
 */
export function run(program, args, env = process.env) {
  const PATH = [join(root, "node_modules", ".bin"), env.PATH].join(delimiter);
  const output = process.env.npm_lifecycle_event === "prepare" ? process.stderr : "inherit";
  return new Promise((resolve, reject) => {
    spawn(program, args, {
      cwd: root,
      env: { ...env, PATH },
      stdio: ["inherit", output, "inherit"],
    })
      .on("error", (error) => reject(new TaskError(`Cannot run ${program}: ${error.message}`)))
      .on("exit", (status) =>
        status === 0 ? resolve() : reject(new TaskError(`Failed: ${program} ${args.join(" ")}`)),
      );
  });
}

/**
 * What a program prints, or undefined if it is absent or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function outputOf(program, args, env = process.env) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, env, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The path of the first of these programs that is on the PATH.
 * @param {string[]} names
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
