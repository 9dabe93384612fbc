// npm run paper -- [--repeats 30] [--seed 1] [--skills even] [--json]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { LAST_SEED, readSettings } from "../kit/settings.js";
import { type Claim, COLUMNS, claims, RULE } from "./claims.js";
import { runExperiments } from "./experiments.js";
import { settings } from "./settings.js";

function readArguments() {
  const { json, ...given } = parseArgs({
    options: {
      repeats: { type: "string" },
      seed: { type: "string" },
      skills: { type: "string" },
      json: { type: "boolean" },
    },
  }).values;
  const { values, refused } = readSettings(settings, String(new URLSearchParams(given)));
  if (refused.length > 0) {
    const { min, max } = settings.repeats;
    throw new Error(
      `Cannot use that --${refused[0]}. Give --repeats from ${min} to ${max}, a --seed from 1 to ${LAST_SEED}, and --skills even or random.`,
    );
  }
  return { ...values, json };
}

function asMarkdown(rows: Claim[]): string {
  const keys = Object.keys(COLUMNS) as (keyof Claim)[];
  const cells = rows.map((row) => keys.map((key) => row[key]));
  const lines = [Object.values(COLUMNS), keys.map(() => "---"), ...cells];
  return `${lines.map((line) => `| ${line.join(" | ")} |`).join("\n")}\n\n${RULE}`;
}

function showProgress(_: unknown, fraction: number) {
  if (!process.stderr.isTTY) return;
  process.stderr.write(fraction < 1 ? `\r${Math.floor(100 * fraction)}%` : "\r    \r");
}

export async function main(examplePath: URL): Promise<void> {
  const { json, ...run } = readArguments();
  const example = readFileSync(examplePath, "utf8");
  const results = await runExperiments({ ...run, example }, showProgress);
  const plain = (_: string, value: unknown) => (value instanceof Float64Array ? [...value] : value);
  const everything = { version: 1, ...run, claims: claims(results), results };
  console.log(json ? JSON.stringify(everything, plain) : asMarkdown(everything.claims));
}
