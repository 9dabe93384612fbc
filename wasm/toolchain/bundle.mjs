// Writes the published module to dist/. Libraries and the WebAssembly are inlined, so that dist/
// also runs as it is, without a bundler.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root, run } from "./process.mjs";

/** @param {string} coreScript The path of the compiled core. */
export async function bundleModule(coreScript) {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  const shared = {
    absWorkingDir: root,
    alias: { "summa-core": coreScript },
    outdir: "dist",
    bundle: true,
    target: "es2022",
  };
  // A classic script, which also runs as a module and as text, however the worker is started.
  await build({
    ...shared,
    entryPoints: { thread: "wasm/src/worker/thread.ts" },
    format: "iife",
    define: { "import.meta.url": "undefined" },
  });
  await build({
    ...shared,
    entryPoints: { index: "wasm/src/index.ts", worker: "wasm/src/worker/index.ts" },
    format: "esm",
    splitting: true,
    plugins: [threadAsText],
  });
  await bundleElement();
  await run("tsc", ["--project", "wasm"]);
}

async function bundleElement() {
  const options = { absWorkingDir: root, bundle: true, minify: true };
  const styles = await build({
    ...options,
    entryPoints: ["web/element/element.css"],
    write: false,
  });
  await build({
    ...options,
    entryPoints: ["web/element/index.tsx"],
    outfile: "dist/element.js",
    format: "esm",
    target: "es2022",
    // The parts' own style sheets are among those that element.css imports.
    loader: { ".css": "empty" },
    define: { ELEMENT_CSS: JSON.stringify(styles.outputFiles[0]?.text) },
    plugins: [moduleBeside],
  });
}

/** @type {import("esbuild").Plugin} */
const moduleBeside = {
  name: "module-beside",
  setup({ onResolve }) {
    onResolve({ filter: /^summa-ensemble$/ }, () => ({ path: "./index.js", external: true }));
  },
};

/** @type {import("esbuild").Plugin} */
const threadAsText = {
  name: "thread-as-text",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^summa-thread-text$/ }, () => ({
      path: "thread-text",
      namespace: "thread",
    }));
    onLoad({ filter: /./, namespace: "thread" }, () => ({
      contents: readFileSync(join(root, "dist", "thread.js")),
      loader: "text",
    }));
  },
};
