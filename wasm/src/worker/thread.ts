// The script that runs in the worker. It is built into one file that imports nothing.
import * as api from "../index.js";
import { nodeThreads, type Reply, type Request } from "./protocol.js";

interface Port {
  postMessage(reply: Reply, transfer?: ArrayBuffer[]): void;
  addEventListener(type: "message", listener: (event: { data: Request }) => void): void;
}

function collectBuffers(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) return found.add(value.buffer as ArrayBuffer);
  // Lists of ids or numbers can be millions long, and hold no buffer.
  if (typeof value !== "object" || !value || (Array.isArray(value) && typeof value[0] !== "object"))
    return found;
  for (const item of Object.values(value)) collectBuffers(item, found);
  return found;
}

async function answer(port: Port, { name, args, progressAt }: Request): Promise<void> {
  try {
    if (progressAt !== undefined) {
      const onProgress = (progress: number) => port.postMessage({ progress });
      args[progressAt] = { ...(args[progressAt] as object), onProgress };
    }
    const value = await Reflect.apply(Reflect.get(api, name), undefined, args);
    port.postMessage({ value }, [...collectBuffers(value)]);
  } catch (thrown) {
    const error =
      thrown instanceof api.SummaError ? thrown : new api.SummaError("internal", `${thrown}`);
    const { code, message, line, column } = error;
    port.postMessage({ failure: { code, message, line, column } });
  }
}

function serve(port: Port): void {
  port.addEventListener("message", ({ data }) => answer(port, data));
  port.postMessage("ready");
}

if (typeof self === "undefined")
  nodeThreads<{ parentPort: Port }>().then(({ parentPort }) => serve(parentPort));
else serve(self as Port);
