// The one gateway to the WebAssembly: it loads it, turns its errors into SummaErrors and frees
// its objects.
import instantiate from "summa-core";
import { SummaError } from "../error.js";

type Outcome = {
  value?: unknown;
  error?: { code: string; message: string; line?: number; column?: number };
};
type Exports = Record<string, unknown>;

/** The core's functions, or the methods of one of its objects, by their names in wasm/bindings. */
export interface Callable {
  call<Result = void>(name: string, ...args: unknown[]): Result;
}

// The smallest module that needs both SIMD (a v128 parameter) and exceptions (a tag section).
const FEATURE_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0, 13, 3, 1, 0, 0];

let loading: Promise<Exports> | undefined;

async function instantiateOrExplain(): Promise<Exports> {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(Uint8Array.from(FEATURE_PROBE))) {
    throw new SummaError(
      "unsupported-platform",
      "SUMMA needs WebAssembly with SIMD and exceptions: Chrome 95, Firefox 100, Safari 16.4, Node 20 or later.",
    );
  }
  try {
    return await instantiate({ printErr() {} });
  } catch (cause) {
    throw new SummaError(
      "load-failed",
      `SUMMA's WebAssembly did not load (${cause}). A content security policy must allow 'wasm-unsafe-eval' in script-src.`,
      { cause },
    );
  }
}

function load(): Promise<Exports> {
  loading ??= instantiateOrExplain().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

function callable(target: Exports): Callable {
  return {
    call<Result>(name: string, ...args: unknown[]) {
      let outcome: Outcome;
      try {
        outcome = (target[name] as (args: unknown[]) => Outcome).call(target, args);
      } catch (cause) {
        // A trap or an exception from JavaScript skips the core's own clean-up: start afresh.
        loading = undefined;
        const code = cause instanceof RangeError ? "out-of-memory" : "internal";
        throw new SummaError(code, `SUMMA could not finish: ${cause}`, { cause });
      }
      if (outcome.error)
        throw new SummaError(outcome.error.code, outcome.error.message, outcome.error);
      return outcome.value as Result;
    },
  };
}

/** Calls one of the core's functions. */
export async function callCore<Result = void>(name: string, ...args: unknown[]): Promise<Result> {
  return callable(await load()).call<Result>(name, ...args);
}

/** Lends `use` a new object of one of the core's classes, and frees it afterwards. */
export async function withCoreObject<Result>(
  className: string,
  args: unknown[],
  use: (object: Callable) => Result | Promise<Result>,
): Promise<Result> {
  const Class = (await load())[className] as new () => Exports & { delete(): void };
  const handle = new Class();
  try {
    const object = callable(handle);
    object.call("construct", ...args);
    return await use(object);
  } finally {
    handle.delete();
  }
}
