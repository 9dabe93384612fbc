import { type Fault, isWorthRepeating } from "./job.js";
import { Hint } from "./parts/Hint.js";
import { runAgain } from "./state/outcome.js";
import { changeSettings } from "./state/workspace.js";

const BEYOND_SUMMA = [
  "too-few-methods",
  "too-few-samples",
  "too-many-methods",
  "no-signal",
  "no-overlap",
];

function remedy(fault: Fault, ofScores: boolean): [title: string, act: () => void] | undefined {
  if (isWorthRepeating(fault)) return ["Run again", runAgain];
  if (fault.code === "invalid-option") {
    const defaults = { read: {}, fit: {}, tuning: {}, rule: undefined, groupBy: undefined };
    return ["Reset the options", () => changeSettings(defaults)];
  }
  if (ofScores && BEYOND_SUMMA.includes(fault.code)) {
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
      {isWorthRepeating(fault) && "Your input is kept."}
    </Hint>
  );
}
