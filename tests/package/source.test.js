// The two ways to install from source.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { compile } from "../../wasm/toolchain/cmake.mjs";
import { root } from "../../wasm/toolchain/process.mjs";
import { execute, expectNodeConsumerWorks, installConsumer, scratchFolder } from "./consumer.js";

const MINUTES = 60_000;
const [fromGit, prefix, consumerBuild] = [scratchFolder(), scratchFolder(), scratchFolder()];

// This installs the last commit, not the working tree.
test.skipIf(!existsSync(join(root, ".git")))(
  "a git URL builds and runs",
  { timeout: 15 * MINUTES },
  async () => {
    const commit = (await execute("git", ["rev-parse", "HEAD"], { cwd: root })).trim();
    await installConsumer(fromGit, `git+${pathToFileURL(root)}#${commit}`);
    await expectNodeConsumerWorks(fromGit);
  },
);

test("a C++ program finds the installed core", { timeout: 10 * MINUTES }, async () => {
  const { folder, env } = await compile("native", "summa_core");
  const cmake = (...args) => execute("cmake", args, { env });
  await cmake("--install", folder, "--prefix", prefix);
  // The tests' build of the core is sanitised, so its consumer must be too.
  const settings = [
    `-DCMAKE_PREFIX_PATH=${prefix}`,
    "-DCMAKE_CXX_FLAGS=-fsanitize=address,undefined",
  ];
  await cmake("-S", join(root, "tests/package/cpp"), "-B", consumerBuild, ...settings);
  await cmake("--build", consumerBuild);
  expect(Number(await execute(join(consumerBuild, "consumer"), [], { env }))).toBeCloseTo(0.3, 1);
});
