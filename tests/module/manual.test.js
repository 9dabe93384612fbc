// The manual's examples run, and its tables list every code that the source can give.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import * as api from "summa-ensemble";
import { expect, test } from "vitest";
import { root } from "../../wasm/toolchain/process.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");
const filesIn = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => ending.test(name))
    .map((name) => join(folder, name));
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const pages = ["README.md", ...filesIn("docs", /\.md$/)];
const examples = pages.flatMap((page) =>
  captures(read(page), /^```js\n([\s\S]*?)^```/gm).map((code, k) => [page, k + 1, code]),
);

test.each(examples)("%s, example %i, prints what it says", async (_page, _number, code) => {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--input-type=module", "--eval", code],
    {
      cwd: root,
      env: { ...process.env, FORCE_COLOR: "0" },
    },
  );
  const folded = (text) => text.replace(/\s+/g, " ").trim();
  expect(folded(stdout)).toBe(folded(captures(code, /\/\/ → (.*)/g).join(" ")));
});

test("the API page lists every export", () => {
  const page = read("docs/api.md");
  expect(Object.keys(api).filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});

test("the manual lists every error and note code, and no others", () => {
  const source = ["core", "wasm/bindings", "wasm/src", "web/element"]
    .flatMap((folder) => filesIn(folder, /\.([ch]pp|tsx?)$/))
    .map(read)
    .join("\n");
  const listed = new Set(captures(read("docs/codes.md"), /^\| `([a-z-]+)` +\|/gm));
  const given = captures(source, /(?:\bfail\w*\(|failure\(|Error\(|\bcode(?: =|:))\s*"([a-z-]+)"/g);
  expect(given.filter((code) => !listed.has(code))).toEqual([]);
  expect([...listed].filter((code) => !source.includes(`"${code}"`))).toEqual([]);
});
