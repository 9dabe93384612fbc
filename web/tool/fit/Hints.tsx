import { counted, decimal, listed } from "../../shared/format.js";
import { turnRound } from "../check/orientation.js";
import { Hint } from "../parts/Hint.js";
import { outcome, USUAL_RESAMPLES } from "../state/outcome.js";
import { changeGroup, changeSettings, settings } from "../state/workspace.js";
import type { FitSummary } from "../worker/fit.js";
import type { Judgement } from "../worker/truth.js";
import { isUpsideDown } from "./upside-down.js";

/** Offers the one click that mends a wrong direction. */
export function DirectionHint({
  summary,
  judgement,
}: {
  summary: FitSummary;
  judgement?: Judgement;
}) {
  const { methods, dependence } = summary;
  const { backwards } = dependence;
  if (isUpsideDown(judgement)) {
    return (
      <Hint tone="caution" action={["Turn every method round", () => turnRound(methods)]}>
        <strong>The ranking is upside down:</strong> its AUC against the truth is{" "}
        {decimal(judgement?.summa.auc, 2)}. The other end of the scores probably means positive.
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

/** The labels were typed when the ids meant something else. Only the user knows if they still fit. */
export function StrayLabels({ idSource }: { idSource?: string }) {
  const { marks, markedBy } = settings.value;
  return (
    <Hint
      tone="caution"
      action={["Remove them", () => changeSettings({ marks: [] })]}
      alternative={["They still fit", () => changeSettings({ markedBy: idSource })]}
    >
      <strong>Set aside: {counted(marks.length, "label")} of yours.</strong> You labelled samples
      named by {markedBy}. They are now named by {idSource}.
    </Hint>
  );
}
