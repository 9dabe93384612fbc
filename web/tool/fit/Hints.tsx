import { decimal, listed } from "../../shared/format.js";
import { turnRound } from "../check/orientation.js";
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
  const upsideDown = auc < UPSIDE_DOWN;
  if (!upsideDown && dependence.backwards.length === 0) return null;
  const several = dependence.backwards.length > 1;
  return (
    <div class="callout info row hint">
      {upsideDown ? (
        <p>
          <strong>The ranking is upside down:</strong> its AUC against the truth is{" "}
          {decimal(auc, 2)}. Low scores probably mean positive here, which the scores alone cannot
          show.
        </p>
      ) : (
        <p>
          <strong>{listed(dependence.backwards)}</strong> {several ? "run" : "runs"} against the
          others. If low scores mean positive there, say so, and the AUCs will be comparable.
        </p>
      )}
      <button
        type="button"
        class="button"
        onClick={() => turnRound(upsideDown ? methods : dependence.backwards)}
      >
        {upsideDown ? "Turn every method round" : `Turn ${several ? "them" : "it"} round`}
      </button>
    </div>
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
