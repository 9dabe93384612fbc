// The open data in a few words.
import { counted, listed } from "../../shared/format.js";
import type { Data } from "../job.js";
import type { Reading } from "../worker/read.js";

export function nameOf({ files }: Data): string {
  const names = files.map(({ name }) => name);
  return names.length > 0 ? listed(names, 3) : "Pasted table";
}

export function outline({ kind, size: [rows, columns], hasTruth }: Reading): string {
  if (kind === "ballots") return `${counted(rows, "ballot")} · ${counted(columns, "candidate")}`;
  const width = counted(columns, kind === "probabilities" ? "column" : "method");
  const cells = kind === "probabilities" ? "class probabilities" : kind;
  return `${counted(rows, "sample")} × ${width} · ${cells}${hasTruth ? " · with truth" : ""}`;
}
