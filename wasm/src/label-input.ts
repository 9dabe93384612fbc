// Brings labels, as callers write them, into columns of numbers.
import { SummaError } from "./error.js";
import { type NamedColumns, toColumns } from "./input.js";
import type { LabelInput } from "./labels.js";

export interface LabelColumns extends NamedColumns {
  /** Absent when the cells are plain numbers, which the core tells apart itself. */
  classes?: string[];
}

const isGap = (cell: unknown) =>
  cell === null || cell === undefined || cell === "" || Number.isNaN(cell);
const isWord = (cell: unknown) => typeof cell === "string" || typeof cell === "boolean";

/** Replaces words by indexes into their sorted list. Anything else is left for `toColumns`. */
function indexWords(lists: ArrayLike<unknown>[]): { lists: unknown[]; classes?: string[] } {
  if (!lists.some((list) => Array.isArray(list) && list.some(isWord))) return { lists };
  const isLabel = (cell: unknown) => !isGap(cell) && (isWord(cell) || typeof cell === "number");
  const classes = [...new Set(lists.flat().filter(isLabel).map(String))].sort();
  const score = classes.find((name) => Number(name) % 1);
  if (score !== undefined) {
    throw new SummaError(
      "invalid-input",
      `The rows mix text with scores such as ${score}. Use numbers and NaN, or readTable for text.`,
    );
  }
  if (classes.every((name) => Number.isInteger(Number(name))))
    classes.sort((a, b) => Number(a) - Number(b));
  const indexes = new Map(classes.map((name, index) => [name, index]));
  const toIndex = (cell: unknown) =>
    isLabel(cell) ? indexes.get(String(cell)) : isGap(cell) ? Number.NaN : cell;
  return { lists: lists.map((list) => (Array.isArray(list) ? list.map(toIndex) : list)), classes };
}

export async function toLabelColumns(input: LabelInput): Promise<LabelColumns> {
  if (Array.isArray(input)) {
    const { lists, classes } = indexWords(input);
    return { ...(await toColumns(lists as number[][])), classes };
  }
  return { ...(await toColumns(input)), classes: input.classes };
}
