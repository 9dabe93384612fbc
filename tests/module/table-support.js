// One small table, and ways to write it.
import { expect } from "vitest";

export const NA = Number.NaN;

export const clean = {
  ids: ["s1", "s2", "s3", "s4"],
  methods: ["svm", "rf", "knn"],
  columns: [
    [0.9, 0.25, 0.5, 0.125],
    [1.234, NA, 0.75, 0.5],
    [-3, 1500.5, 2, -0.5],
  ],
  truth: [1, 0, 1, 0],
};

export const header = ["id", "svm", "rf", "knn", "label"];
export const rows = [
  ["s1", "0.9", "1.234", "-3", "1"],
  ["s2", "0.25", "NA", "1500.5", "0"],
  ["s3", "0.5", "0.75", "2", "1"],
  ["s4", "0.125", "0.5", "-0.5", "0"],
];

export const write = (lines, separator = ",") =>
  lines.map((cells) => `${cells.join(separator)}\n`).join("");

export const csv = write([header, ...rows]);

/** The parts of a table that hold its data, as plain arrays. */
export const plain = ({ ids, methods, columns, truth }) => ({
  ids,
  methods,
  columns: columns.map((column) => [...column]),
  truth: truth && [...truth],
});

export function noteOf(table, code) {
  expect(table.notes.map((note) => note.code)).toContain(code);
  return table.notes.find((note) => note.code === code);
}

export const rolesOf = (table) => table.detected.files[0].columns.map(({ role }) => role);

/** `count` lines, each made by `line(k)`. */
export const lines = (count, line) =>
  Array.from({ length: count }, (_, k) => `${line(k)}\n`).join("");
