export * from "./fit.js";
export * from "./suggest-labels.js";
export * from "./trust.js";
export * from "./types.js";
