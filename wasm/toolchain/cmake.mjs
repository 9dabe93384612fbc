// The two C++ builds: WebAssembly, and native under the sanitizers.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { findToolchain } from "./environment.mjs";
import { root, run } from "./process.mjs";

const BUILDS = {
  wasm: [
    "emcmake",
    "cmake",
    "-DCMAKE_BUILD_TYPE=Release",
    `-DSUMMA_QUICK_LINK=${process.env.SUMMA_QUICK_LINK ? "ON" : "OFF"}`,
  ],
  native: ["cmake", "-DSUMMA_SANITIZE=ON"],
};

/**
 * Configures `build/<name>`, from scratch if the toolchain or the options have changed.
 * @param {keyof typeof BUILDS} name
 * @param {{ forLint?: boolean }} [purpose] clang-tidy cannot read the compiler's precompiled headers.
 */
export async function configure(name, { forLint = false } = {}) {
  const toolchain = await findToolchain();
  const folder = join(root, "build", forLint ? `${name}-lint` : name);
  const command = [...BUILDS[name], ...toolchain.cmakeOptions, "-DSUMMA_TESTS=ON", "-B", folder];
  if (forLint) command.push("-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON");
  const stamp = join(folder, "configured-with");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== command.join(" ")) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
  }
  await run(command[0] ?? "cmake", [...command.slice(1), "--log-level=WARNING"], toolchain.env);
  writeFileSync(stamp, command.join(" "));
  return { folder, env: toolchain.env };
}

/**
 * Builds one target and returns the build's folder and environment.
 * @param {keyof typeof BUILDS} name
 * @param {string} target
 */
export async function compile(name, target) {
  const { folder, env } = await configure(name);
  const jobs = String(availableParallelism());
  await run("cmake", ["--build", folder, "--target", target, "--parallel", jobs], env);
  return { folder, env };
}
