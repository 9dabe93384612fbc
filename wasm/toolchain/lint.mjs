// Formatting and static checks.
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { configure } from "./cmake.mjs";
import { findLinter } from "./environment.mjs";
import { outputOf, root, run, TaskError } from "./process.mjs";

/** @param {string[]} paths Folders or files; all of the project if empty. */
function cppFiles(paths) {
  const listed = outputOf("git", ["ls-files", "-co", "--exclude-standard", "--", ...paths]);
  if (listed === undefined) throw new TaskError("Formatting and linting need a git checkout.");
  return listed
    .split("\n")
    .filter((file) => /\.[ch]pp$/.test(file) && existsSync(join(root, file)));
}

export async function format() {
  await run(await findLinter("clang-format"), ["-i", ...cppFiles([])]);
  await run("biome", ["check", "--write"]);
}

export async function checkStyle() {
  await run(await findLinter("clang-format"), ["--dry-run", "--Werror", ...cppFiles([])]);
  await run("biome", ["ci", "--error-on-warnings"]);
}

/** @param {string[]} paths */
export async function clangTidy(paths) {
  const program = await findLinter("clang-tidy");
  const native = await configure("native", { forLint: true });
  const wasm = await configure("wasm", { forLint: true });
  const sysroot = join(outputOf("em-config", ["CACHE"], wasm.env) ?? "", "sysroot");
  const asEmscripten = [
    "--target=wasm32-unknown-emscripten",
    `--sysroot=${sysroot}`,
    `-isystem${join(sysroot, "include", "c++", "v1")}`,
    `-isystem${join(sysroot, "include", "compat")}`,
  ].map((flag) => `--extra-arg=${flag}`);

  const waiting = cppFiles(paths).filter((file) => file.endsWith(".cpp"));
  /** @type {string[]} */
  const failed = [];
  const work = async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const build = file.startsWith("wasm/")
        ? ["-p", wasm.folder, ...asEmscripten]
        : ["-p", native.folder];
      await run(program, ["--quiet", ...build, file]).catch(() => failed.push(file));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) throw new TaskError(`clang-tidy objects to ${failed.join(", ")}`);
}
