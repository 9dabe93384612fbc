// Writes the published module to dist/.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root, run } from "./process.mjs";

export async function bundleModule() {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  // Libraries and the WebAssembly are inlined, so that dist/ also runs without a bundler.
  await build({
    absWorkingDir: root,
    entryPoints: { index: "wasm/src/index.ts" },
    alias: { "summa-core": "./build/wasm/wasm/summa-core.js" },
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
  });
  await run("tsc", ["--project", "wasm"]);
}
