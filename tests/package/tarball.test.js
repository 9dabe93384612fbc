import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { findChromium } from "../../wasm/toolchain/browsers.mjs";
import { root } from "../../wasm/toolchain/process.mjs";
import { serveFolder } from "../static-server.js";
import {
  execute,
  expectedJob,
  expectNodeConsumerWorks,
  installConsumer,
  scratchFolder,
  tool,
} from "./consumer.js";

const folder = scratchFolder();
const inFolder = (...path) => join(folder, ...path);
let tarball;

beforeAll(async () => {
  const packed = await execute("npm", ["pack", "--ignore-scripts", "--pack-destination", folder], {
    cwd: root,
  });
  tarball = inFolder(packed.trim().split("\n").at(-1));
  // Without its cache, an install that wanted a compiler would have to fetch one into this folder.
  await installConsumer(folder, tarball, { ...process.env, XDG_CACHE_HOME: inFolder("cache") });
});

test("Node imports every entry, runs the job and exits, with no compiler installed", async () => {
  await expectNodeConsumerWorks(folder);
  expect(() => readFileSync(inFolder("cache/summa-ensemble"))).toThrow(/ENOENT/);
});

test.each(["nodenext", "preserve"])(
  "strict TypeScript accepts the types with module %s",
  async (module) => {
    const options = ["--strict", "--noEmit", "--module", module, "--target", "es2022", "typed.ts"];
    expect(await execute(tool("tsc"), options, { cwd: folder })).toBe("");
  },
);

test("publint and are-the-types-wrong pass", async () => {
  expect(await execute(tool("publint"), ["run", tarball, "--strict"])).toContain("All good");
  const report = await execute(tool("attw"), [
    tarball,
    "--profile",
    "esm-only",
    "--no-definitely-typed",
  ]);
  expect(report).toContain("summa-ensemble/worker");
});

test("a user of the module downloads neither the element nor the worker", async () => {
  const stdin = { contents: 'export * from "summa-ensemble";', resolveDir: folder };
  const { outputFiles } = await esbuild.build({ stdin, bundle: true, format: "esm", write: false });
  expect(outputFiles[0].text).toContain("SummaFitter");
  expect(outputFiles[0].text).not.toMatch(/customElements|preact|plotly|worker-failed/i);
});

describe("in Chromium", () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium() });
  });
  afterAll(() => browser.close());

  async function expectPageWorks(url) {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    await page.goto(url);
    expect(await page.evaluate(() => window.outcome), faults.join("\n")).toEqual([
      expectedJob,
      expectedJob,
      expectedJob,
      expectedJob.prevalence,
    ]);
    expect(faults).toEqual([]);
  }

  async function expectFolderWorks(name, headers) {
    cpSync(inFolder("public"), inFolder(name), { recursive: true });
    const server = await serveFolder(inFolder(name), headers);
    onTestFinished(server.close);
    await expectPageWorks(server.origin);
  }

  /** The consumer's files as they are, but for importing the package by its path. */
  function copyUnbundled(name) {
    cpSync(inFolder("node_modules/summa-ensemble/dist"), inFolder(name, "summa"), {
      recursive: true,
    });
    for (const file of ["index.html", "page.js", "own-worker.js", "job.js"]) {
      const text = readFileSync(inFolder(file), "utf8");
      const byPath = text.replace(
        /"summa-ensemble\/?(\w*)"/g,
        (_, entry) => `"./summa/${entry || "index"}.js"`,
      );
      writeFileSync(inFolder(name, file), byPath);
    }
  }

  test("plain module scripts", async () => {
    copyUnbundled("plain");
    await expectFolderWorks("plain");
  });

  test("a policy that allows only 'self' and 'wasm-unsafe-eval'", async () => {
    copyUnbundled("strict");
    const policy = "default-src 'self'; img-src data:; script-src 'self' 'wasm-unsafe-eval'";
    await expectFolderWorks("strict", { "content-security-policy": policy });
  });

  test("Vite's dev server", async () => {
    const server = await vite.createServer({ root: folder, logLevel: "error" });
    onTestFinished(() => server.close());
    await server.listen();
    await expectPageWorks(server.resolvedUrls.local[0]);
  });

  test("Vite's build", async () => {
    await vite.build({ root: folder, logLevel: "error", build: { outDir: "vite" } });
    await expectFolderWorks("vite");
  });

  test("esbuild, which leaves the worker's file behind", async () => {
    const entryPoints = [inFolder("page.js"), inFolder("own-worker.js")];
    await esbuild.build({ entryPoints, bundle: true, format: "esm", outdir: inFolder("esbuild") });
    cpSync(inFolder("index.html"), inFolder("esbuild/index.html"));
    await expectFolderWorks("esbuild");
  });
});
