import type { Fault } from "./job.js";
import { Hint } from "./parts/Hint.js";
import { runAgain } from "./state/outcome.js";
import { changeSettings } from "./state/workspace.js";

const WORTH_REPEATING = ["cancelled", "worker-failed", "out-of-memory", "internal", "load-failed"];
const BEYOND_SUMMA = [
  "too-few-methods",
  "too-few-samples",
  "too-many-methods",
  "no-signal",
  "no-overlap",
];

function remedy({ code }: Fault, ofScores: boolean): [title: string, act: () => void] | undefined {
  if (WORTH_REPEATING.includes(code)) return ["Run again", runAgain];
  if (code === "invalid-option") {
    const defaults = { read: {}, fit: {}, tuning: {}, rule: undefined, groupBy: undefined };
    return ["Reset the options", () => changeSettings(defaults)];
  }
  if (ofScores && BEYOND_SUMMA.includes(code)) {
    return ["Combine by mean rank", () => changeSettings({ rule: "meanRank" })];
  }
  return undefined;
}

/** Why there is no result, and the one click that may help. */
export function Problem({ fault, ofScores }: { fault: Fault; ofScores: boolean }) {
  const wasCancelled = fault.code === "cancelled";
  return (
    <Hint urgent tone={wasCancelled ? "info" : "danger"} action={remedy(fault, ofScores)}>
      <strong>{wasCancelled ? "Cancelled." : "That did not work."}</strong> {fault.message}{" "}
      {WORTH_REPEATING.includes(fault.code) && "Your input is kept."}
    </Hint>
  );
}
