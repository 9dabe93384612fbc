import { decimal, listed } from "../../shared/format.js";
import { turnRound } from "../check/orientation.js";
import { Hint } from "../parts/Hint.js";
import { outcome, USUAL_RESAMPLES } from "../state/outcome.js";
import { changeGroup } from "../state/workspace.js";
import type { FitSummary } from "../worker/fit.js";
import type { Judgement } from "../worker/truth.js";

/** A true AUC this far below chance is a matter of direction, not of luck. */
const UPSIDE_DOWN = 0.4;

/** Offers the one click that mends a wrong direction. */
export function DirectionHint({
  summary,
  judgement,
}: {
  summary: FitSummary;
  judgement?: Judgement;
}) {
  const { methods, dependence } = summary;
  const auc = judgement?.summa.auc ?? 1;
  const { backwards } = dependence;
  if (auc < UPSIDE_DOWN) {
    return (
      <Hint action={["Turn every method round", () => turnRound(methods)]}>
        <strong>The ranking is upside down:</strong> its AUC against the truth is {decimal(auc, 2)}.
        The other end of the scores probably means positive.
      </Hint>
    );
  }
  if (backwards.length === 0) return null;
  const several = backwards.length > 1;
  return (
    <Hint action={[`Turn ${several ? "them" : "it"} round`, () => turnRound(backwards)]}>
      <strong>{listed(backwards)}</strong> {several ? "run" : "runs"} against the others. If the
      other end of the scores means positive there, say so.
    </Hint>
  );
}

export function AskForIntervals() {
  if (outcome.value.refining) return null;
  return (
    <button
      type="button"
      class="button quiet"
      onClick={() => changeGroup("fit", { bootstrap: USUAL_RESAMPLES })}
    >
      Compute intervals
    </button>
  );
}
