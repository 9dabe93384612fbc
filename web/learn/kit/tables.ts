import type { Table } from "summa-ensemble";
import type { Handoff } from "../../shared/handoff.js";

/** A lesson's own table as text for the tool. None of its names needs quoting. */
export function asHandoff(
  name: string,
  { ids, methods, columns, truth }: Pick<Table, "ids" | "methods" | "columns" | "truth">,
  opening: Omit<Handoff, "name" | "text"> = {},
): Handoff {
  const all = truth ? [...columns, truth] : columns;
  const head = ["id", ...methods, ...(truth ? ["truth"] : [])];
  const rows = ids.map((id, k) => [id, ...all.map((column) => column[k])]);
  return { name: `${name}.csv`, text: [head, ...rows].join("\n"), kind: "scores", ...opening };
}
