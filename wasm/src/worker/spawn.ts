// Starts a thread, in a browser or in Node.
import { SummaError } from "../error.js";
import { nodeThreads, type Reply, type Request } from "./protocol.js";

export interface Thread {
  post(request: Request): void;
  terminate(): void;
  /** Whether the thread keeps a Node process alive. */
  hold(held: boolean): void;
  onReply(reply: Reply): void;
  onCrash(cause: unknown): void;
}

interface NodeWorker {
  on(event: "message" | "error" | "exit", listener: (value: Reply) => void): void;
  postMessage(request: Request): void;
  terminate(): void;
  ref(): void;
  unref(): void;
}

function ignore(): void {}

function wrap(worker: Worker | NodeWorker): Thread {
  const thread: Thread = {
    post: (request) => worker.postMessage(request),
    terminate: () => worker.terminate(),
    hold: ignore,
    onReply: ignore,
    onCrash: ignore,
  };
  if ("on" in worker) {
    thread.hold = (held) => (held ? worker.ref() : worker.unref());
    worker.on("message", (reply) => thread.onReply(reply));
    worker.on("error", (cause) => thread.onCrash(cause));
    worker.on("exit", () => thread.onCrash("it exited"));
  } else {
    worker.onmessage = ({ data }) => thread.onReply(data);
    worker.onerror = (event) => {
      event.preventDefault();
      thread.onCrash(event.message ?? "its script did not load");
    };
    worker.onmessageerror = () => thread.onCrash("its reply could not be read");
  }
  return thread;
}

function whenReady(worker: Worker | NodeWorker): Promise<Thread> {
  const thread = wrap(worker);
  return new Promise((resolve, reject) => {
    thread.onReply = () => resolve(thread);
    thread.onCrash = (cause) => {
      thread.terminate();
      reject(cause);
    };
  });
}

type NodeThreads = { Worker: new (script: URL | string, options: object) => NodeWorker };

async function fromFile(): Promise<Thread> {
  if (typeof Worker !== "undefined") {
    // Vite and webpack look for exactly this form.
    return whenReady(new Worker(new URL("./thread.js", import.meta.url), { type: "module" }));
  }
  const file = "./thread.js";
  const node = await nodeThreads<NodeThreads>();
  return whenReady(new node.Worker(new URL(file, import.meta.url), { execArgv: [] }));
}

/** For when a bundler has left the file behind, or it lies on another origin. */
async function fromText(): Promise<Thread> {
  const { default: script } = await import("summa-thread-text");
  if (typeof Worker === "undefined") {
    const node = await nodeThreads<NodeThreads>();
    return whenReady(new node.Worker(script, { eval: true, execArgv: [] }));
  }
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    return await whenReady(new Worker(url, { type: "module" }));
  } finally {
    URL.revokeObjectURL(url);
  }
}

export async function spawn(): Promise<Thread> {
  try {
    return await fromFile().catch(fromText);
  } catch (cause) {
    throw new SummaError(
      "load-failed",
      `SUMMA's worker did not start (${cause}). Serve the package from the page's own origin, or allow blob: in worker-src.`,
      { cause },
    );
  }
}
