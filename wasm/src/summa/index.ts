export * from "./fit.js";
export * from "./types.js";
