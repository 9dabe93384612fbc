// Runs command.ts, which Node 20 cannot read until it is compiled.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

// Within the package, so that "summa-ensemble" is the built module.
const compiled = new URL("../../../build/paper.mjs", import.meta.url);

await build({
  entryPoints: [fileURLToPath(new URL("command.ts", import.meta.url))],
  outfile: fileURLToPath(compiled),
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
});

try {
  const { main } = await import(compiled.href);
  await main(new URL("../../examples/digits.csv", import.meta.url));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
