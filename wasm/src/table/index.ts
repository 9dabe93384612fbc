export * from "./read-table.js";
export * from "./types.js";
