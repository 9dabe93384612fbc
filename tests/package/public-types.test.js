// Programs written against a release must keep compiling, so no declaration may change unseen.
import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../wasm/toolchain/process.mjs";

const { exports } = JSON.parse(readFileSync(join(root, "package.json")));
const entries = Object.values(exports).flatMap(({ types }) => (types ? [join(root, types)] : []));

/** The declaration files that the entries lead to through statements that match `link`. */
function reachable(link) {
  const files = new Map(entries.map((path) => [path, ""]));
  for (const path of files.keys()) {
    files.set(path, readFileSync(path, "utf8"));
    for (const [, target] of files.get(path).matchAll(link)) {
      const next = join(dirname(path), `${target}.d.ts`);
      if (!files.has(next)) files.set(next, "");
    }
  }
  return [...files].map(([path, text]) => [relative(join(root, "dist/types"), path), text]).sort();
}

test("the public types are as committed; after an intended addition, run with --update", async () => {
  const withoutComments = (text) => text.replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, "");
  const files = reachable(/"(\.[\w./-]+)\.js"/g).map(
    ([name, text]) => `// ${name}\n${withoutComments(text)}`,
  );
  await expect(files.join("\n")).toMatchFileSnapshot("public-types.txt");
});

test("every export has a doc comment", () => {
  const declarations = reachable(/^export .* from "(\.[\w./-]+)\.js"/gm).flatMap(([name, text]) =>
    [
      ...text.matchAll(
        /(\*\/\n)?^export (?:declare )?(?:function|const|class|interface|type) (\w+)/gm,
      ),
    ].map(([, comment, exported]) => ({ exported: `${name}: ${exported}`, comment })),
  );
  expect(declarations.length).toBeGreaterThan(50);
  expect(declarations.filter(({ comment }) => !comment).map(({ exported }) => exported)).toEqual(
    [],
  );
});
