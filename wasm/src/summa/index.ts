export * from "./fit.js";
export * from "./trust.js";
export * from "./types.js";
