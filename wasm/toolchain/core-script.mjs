// The compiled core, kept in the user's cache under a digest of its sources. An install from a
// git URL builds twice, each time in a new clone, and would otherwise compile twice.
import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { compile } from "./cmake.mjs";
import { cacheFolder, findToolchain } from "./environment.mjs";
import { outputOf, root } from "./process.mjs";

const SOURCES = [
  "CMakeLists.txt",
  "core",
  "wasm/CMakeLists.txt",
  "wasm/bindings",
  "wasm/toolchain",
];
const DAY = 24 * 60 * 60 * 1000;

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

async function digestOfSources() {
  const { env, cmakeOptions } = await findToolchain();
  const compiler = [outputOf("emcc", ["--version"], env), cmakeOptions, env.SUMMA_QUICK_LINK];
  const hash = createHash("sha256").update(JSON.stringify(compiler));
  for (const file of SOURCES.flatMap(filesUnder))
    hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest("hex").slice(0, 16);
}

/** The path of the core's script, compiled now unless these very sources were compiled before. */
export async function coreScript() {
  const folder = join(cacheFolder, "compiled");
  const kept = join(folder, `${await digestOfSources()}.js`);
  if (!existsSync(kept)) {
    const built = await compile("wasm", "summa_module");
    mkdirSync(folder, { recursive: true });
    for (const old of readdirSync(folder).map((name) => join(folder, name))) {
      if (Date.now() - statSync(old).mtimeMs > DAY) rmSync(old);
    }
    // Renaming is atomic, so an interrupted build leaves no half of a script.
    copyFileSync(join(built.folder, "wasm", "summa-core.js"), `${kept}.part`);
    renameSync(`${kept}.part`, kept);
  }
  // The bundle names its inputs in comments, so they must lie inside the project.
  mkdirSync(join(root, "build"), { recursive: true });
  copyFileSync(kept, join(root, "build", "summa-core.js"));
  return "./build/summa-core.js";
}
