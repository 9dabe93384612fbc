// Writes the script that repeats a result, from the very options that the worker passed.
import type { DataFile } from "../job.js";

/** Source code among options, such as `table.truth`. */
export class Code {
  constructor(readonly text: string) {}
}

const LINE_WIDTH = 72;

function key(name: string): string {
  // As a plain key, even a quoted one, this name would set the prototype.
  if (name === "__proto__") return `["__proto__"]`;
  return /^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name);
}

function enclose(open: string, parts: string[], close: string): string {
  const line = parts.join(", ");
  const space = open === "{" && parts.length > 0 ? " " : "";
  if (line.length <= LINE_WIDTH && !line.includes("\n")) return open + space + line + space + close;
  return `${open}\n  ${parts.join(",\n").replaceAll("\n", "\n  ")},\n${close}`;
}

export function literal(value: unknown): string {
  if (value instanceof Code) return value.text;
  if (Array.isArray(value)) return enclose("[", value.map(literal), "]");
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const given = Object.entries(value).filter(([, item]) => item !== undefined);
  return enclose(
    "{",
    given.map(([name, item]) => `${key(name)}: ${literal(item)}`),
    "}",
  );
}

export const opened = ({ name }: DataFile) => new Code(`await open(${literal(name)})`);

/** `const name = await call(…inputs, options)`. */
export interface Step {
  name: string;
  call: string;
  inputs: unknown[];
  options?: object;
  /** A statement that the options rely on. */
  preamble?: string;
}

export function script(steps: Step[]): string {
  const calls = [...new Set(steps.map(({ call }) => call))].sort();
  const lines = steps.flatMap(({ name, call, inputs, options = {}, preamble = [] }) => {
    const list = [...inputs, options].map(literal).filter((text) => text !== "{}");
    return [preamble, `const ${name} = await ${call}(${list.join(", ")});`].flat();
  });
  return [
    `import { readFile } from "node:fs/promises";`,
    `import { ${calls.join(", ")} } from "summa-ensemble";`,
    "",
    "const open = async (name) => ({ name, content: await readFile(name) });",
    ...lines,
    "",
  ].join("\n");
}
