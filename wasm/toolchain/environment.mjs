// Finds the C++ toolchain, or installs it from conda-forge.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { findProgram, outputOf, root, run, TaskError } from "./process.mjs";

/**
 * @typedef {object} Toolchain
 * @property {NodeJS.ProcessEnv} env The environment in which its programs run.
 * @property {string[]} cmakeOptions What CMake needs to find its libraries.
 */

/** Outside the checkout, because an install from a git URL builds in a temporary clone. */
export const cacheFolder = join(
  process.env.XDG_CACHE_HOME || join(homedir(), ".cache"),
  "summa-ensemble",
);

const NOTHING_FOUND = `SUMMA needs a C++ toolchain to build. Install one of these, then run the command again:
  - micromamba, mamba or conda (https://mamba.readthedocs.io); everything else is then installed for you
  - Emscripten 4 or later (https://emscripten.org) and CMake 3.24 or later, both on the PATH`;

/** @returns {Promise<Toolchain>} */
export async function findToolchain() {
  if (usesOwnEmscripten()) {
    return { env: process.env, cmakeOptions: [] };
  }
  const tools = await condaEnvironment("tools", "environment.yml");
  const binaryen = await condaEnvironment("binaryen", "wasm/toolchain/binaryen.yml");
  return {
    env: {
      ...process.env,
      PATH: [join(tools, "bin"), process.env.PATH].join(delimiter),
      CXX: "clang++",
      CMAKE_GENERATOR: "Ninja",
      EM_BINARYEN_ROOT: binaryen,
      EM_CACHE: join(tools, "emscripten-cache"),
    },
    cmakeOptions: [`-DCMAKE_PREFIX_PATH=${tools}`, "-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=BOTH"],
  };
}

/**
 * The program to run for clang-format or clang-tidy.
 * @param {string} name
 */
export async function findLinter(name) {
  if (usesOwnEmscripten()) return name;
  return join(await condaEnvironment("linters", "wasm/toolchain/linters.yml"), "bin", name);
}

function usesOwnEmscripten() {
  if (process.env.SUMMA_TOOLCHAIN === "conda") return false;
  const major = Number.parseInt(outputOf("emcc", ["-dumpversion"]) ?? "0", 10);
  return major >= 4 && findProgram(["cmake"]) !== undefined;
}

/**
 * The folder of the environment that a file describes, installed on first use.
 * @param {string} name
 * @param {string} file
 */
export async function condaEnvironment(name, file) {
  const digest = createHash("sha256")
    .update(readFileSync(join(root, file)))
    .digest("hex");
  const prefix = join(cacheFolder, `${name}-${digest.slice(0, 8)}`);
  const completed = join(prefix, ".installed");
  if (existsSync(completed)) return prefix;

  const manager =
    findProgram(["micromamba", "mamba", "conda"]) ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!manager) throw new TaskError(NOTHING_FOUND);
  console.error(`Installing ${file} in ${prefix}. This happens once.`);
  rmSync(prefix, { recursive: true, force: true });
  await run(manager, ["env", "create", "--quiet", "--prefix", prefix, "--file", file], {
    ...process.env,
    CONDA_ALWAYS_YES: "true",
    MAMBA_ALWAYS_YES: "true",
  });
  writeFileSync(completed, "");
  return prefix;
}
