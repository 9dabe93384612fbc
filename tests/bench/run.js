// npm run bench [-- SECTION…]: measures the product, beside NumPy, against its targets.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { findChromium } from "../../wasm/toolchain/browsers.mjs";
import { root } from "../../wasm/toolchain/process.mjs";
import { serveFolder } from "../static-server.js";
import { shapes } from "./data.js";
import { dropOnSite } from "./drop.js";
import { inChromium, inNode, inNumPy } from "./runners.js";

const browser = await chromium.launch({ executablePath: findChromium() });
const server = await serveFolder(root);
const places = { Node: inNode, Chromium: (job) => inChromium(browser, server.origin, job) };

const fitting = (samples, methods, repeats, options) => ({
  kind: "fit",
  samples,
  methods,
  repeats,
  options,
});
const sizeOf = (job) => `${job.samples.toLocaleString("en")} × ${job.methods.toLocaleString("en")}`;
const rounded = (number) => Number(number.toPrecision(3));
const matrixBytes = (job) => 8 * job.samples * job.methods;

const targets = {};
function atMost(name, value, limit) {
  targets[name] = { measured: rounded(value), target: `≤ ${limit}`, met: value <= limit };
}
function atLeast(name, value, limit) {
  targets[name] = { measured: rounded(value), target: `≥ ${limit}`, met: value >= limit };
}

const timings = {};
async function time(place, job, label = job.options?.estimator ?? "default") {
  const measured = await places[place](job);
  const stages = Object.entries(measured.stages ?? {}).map(([stage, seconds]) => [
    stage,
    rounded(1000 * seconds),
  ]);
  timings[`${sizeOf(job)}, ${label}, ${place}`] = {
    ms: rounded(1000 * measured.seconds),
    ...Object.fromEntries(stages),
    "wasm MB": rounded(measured.wasmBytes / 1e6),
    ...(measured.peakBytes && { "peak MB": rounded(measured.peakBytes / 1e6) }),
  };
  return measured;
}

function requireAgreement(ours, theirs) {
  const apart = Math.max(...theirs.map((value, k) => Math.abs(value - ours[k])));
  if (!(apart < 1e-6)) throw new Error(`The product and NumPy disagree by ${apart}.`);
}

const sections = {
  async numpy() {
    for (const job of [fitting(100_000, 100, 15), fitting(1_000_000, 30, 7)]) {
      const baseline = await inNumPy(job);
      timings[`${sizeOf(job)}, NumPy ${baseline.version}`] = {
        ms: rounded(1000 * baseline.seconds),
      };
      for (const place of Object.keys(places)) {
        const paper = await time(place, { ...job, options: { estimator: "paper" } });
        const robust = await time(place, job);
        requireAgreement(paper.digest, baseline.digest);
        atLeast(
          `${sizeOf(job)}: NumPy's time over paper's, ${place}`,
          baseline.seconds / paper.seconds,
          1,
        );
        atMost(
          `${sizeOf(job)}: default's time over paper's, ${place}`,
          robust.seconds / paper.seconds,
          2,
        );
      }
    }
  },

  async sizes() {
    for (const [job, limit, label] of [
      [fitting(1000, 30, 200), 0.005],
      [fitting(10_000, 300, 5), 0.3],
      [fitting(5000, 2000, 1), 15],
      [fitting(10_000, 30, 2, { bootstrap: 200 }), 2, "200 resamples"],
      [fitting(1000, 100, 3, { solver: "sdp" }), 1, "SDP"],
    ]) {
      for (const place of Object.keys(places)) {
        const { seconds } = await time(place, job, label);
        atMost(`${sizeOf(job)}, ${label ?? "default"}: seconds, ${place}`, seconds, limit);
      }
    }
  },

  async scaling() {
    // A table from readTable has ids. For bare columns the fit has to make a string for each sample.
    for (const withIds of [true, false]) {
      const label = withIds ? "with ids" : "bare columns";
      const small = await time("Node", { ...fitting(100_000, 30, 30), withIds }, label);
      const large = await time("Node", { ...fitting(1_000_000, 30, 7), withIds }, label);
      atMost(`Ten times the samples, ${label}: times the time`, large.seconds / small.seconds, 13);
    }
  },

  async shapes() {
    for (const shape of shapes) await time("Node", { ...fitting(100_000, 30, 20), shape }, shape);
  },

  async memory() {
    for (const job of [
      fitting(100_000, 100, 1),
      fitting(1_000_000, 30, 1),
      fitting(1_000_000, 100, 1),
    ]) {
      const { peakBytes } = await time("Node", job, "first call");
      atMost(
        `${sizeOf(job)}: peak memory over the matrix, input included`,
        peakBytes / matrixBytes(job),
        2.5,
      );
    }
    const { growth, failures } = inNode({
      kind: "smallCalls",
      samples: 30,
      methods: 5,
      calls: 100_000,
    });
    atMost(`100,000 small calls, ${failures} failing: bytes of growth`, growth, 0);
  },

  async csv() {
    for (const place of Object.keys(places)) {
      const { bytes, seconds } = await places[place]({
        kind: "read",
        samples: 300_000,
        methods: 30,
        repeats: 7,
      });
      atLeast(`CSV: MB/s, ${place}`, bytes / 1e6 / seconds, 150);
    }
  },

  async drop() {
    const size = { samples: 1_000_000, methods: 30 };
    const measured = await dropOnSite(size);
    timings[`${sizeOf(size)}, CSV export, Chromium`] = {
      ms: rounded(1000 * measured.exportSeconds),
    };
    atMost(`${sizeOf(size)}: seconds from drop to result`, measured.seconds, 8);
    atMost("Longest main-thread task, from drag to export: ms", measured.longestTask, 200);
    atMost("Rows missing from the export", size.samples - measured.exportedRows, 0);
  },

  async size() {
    const [, embedded] = readFileSync(`${root}/build/summa-core.js`, "utf8").match(
      /(AGFzbQ[\w+/=]+)/,
    );
    atMost("WebAssembly: KB gzipped", gzipSync(Buffer.from(embedded, "base64")).length / 1000, 400);
  },
};

try {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections);
  for (const name of chosen) {
    if (!sections[name]) throw new Error(`Sections: ${Object.keys(sections).join(", ")}`);
    console.error(`Measuring ${name}…`);
    await sections[name]();
  }
  console.log(
    `${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}. Fastest of several runs.`,
  );
  console.table(timings);
  console.table(targets);
} finally {
  await browser.close();
  server.close();
}
