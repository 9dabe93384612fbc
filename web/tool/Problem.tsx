import { DEFAULT_SETTINGS, type Fault, isWorthRepeating, modelApplies } from "./job.js";
import { type Action, Hint } from "./parts/Hint.js";
import { chosenRule } from "./rules.js";
import { outcome, runAgain } from "./state/outcome.js";
import { changeSettings, data, settings } from "./state/workspace.js";

const BEYOND_SUMMA = [
  "too-few-methods",
  "too-few-samples",
  "too-many-methods",
  "no-signal",
  "no-overlap",
];

/** Undoes no more than the step that failed: a bad seed must not cost the columns' roles. */
function remedy(fault: Fault): Action | undefined {
  if (isWorthRepeating(fault)) return ["Run again", runAgain];
  const { reading, unread } = outcome.value;
  const isBadOption = fault.code === "invalid-option";
  if (unread || !reading) {
    return isBadOption ? ["Reset the reading", () => changeSettings({ read: {} })] : undefined;
  }
  if (modelApplies(data.value, reading.kind)) return undefined;
  if (isBadOption) {
    return ["Reset the options", () => changeSettings({ fit: {}, tuning: {}, groupBy: undefined })];
  }
  const { id } = chosenRule(reading.kind, settings.value);
  if (reading.kind === "scores" && id !== "meanRank" && BEYOND_SUMMA.includes(fault.code)) {
    return ["Combine by mean rank", () => changeSettings({ rule: "meanRank" })];
  }
  const usual = chosenRule(reading.kind, DEFAULT_SETTINGS);
  if (id === usual.id) return undefined;
  return [`Go back to ${usual.title}`, () => changeSettings({ rule: undefined })];
}

/** Why there is no result, and the one click that may help. */
export function Problem({ fault }: { fault: Fault }) {
  const wasCancelled = fault.code === "cancelled";
  return (
    <Hint urgent tone={wasCancelled ? "info" : "danger"} action={remedy(fault)}>
      <strong>{wasCancelled ? "Cancelled." : "That did not work."}</strong> {fault.message}{" "}
      {isWorthRepeating(fault) && "Your input is kept."}
    </Hint>
  );
}
