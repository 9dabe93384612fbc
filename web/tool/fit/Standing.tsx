import { count, counted, decimal, percent, range, signed } from "../../shared/format.js";
import { Card } from "../parts/Card.js";
import { Pending } from "../parts/Pending.js";
import type { Answer } from "../state/useAnswer.js";
import type { FitSummary } from "../worker/fit.js";
import type { Judgement, Rival } from "../worker/truth.js";

/** Only an interval that leaves out 0 makes a win or a loss. */
function tell({ comparison }: Rival, rival: string, labelled: number): [string, string] {
  if (!comparison) return [`SUMMA and ${rival} share too few labelled samples to compare.`, ""];
  const { difference, interval, samples } = comparison;
  const verb = interval[0] > 0 ? "beats" : interval[1] < 0 ? "loses to" : "cannot be told from";
  const subset = samples < labelled ? `, on the ${count(samples)} samples that both scored` : "";
  const detail = `${signed(difference)} in AUC, paired 95% interval ${range(interval, signed)}${subset}.`;
  return [`SUMMA ${verb} ${rival}.`, detail];
}

/** How the fit did against the truth, beside mean rank and the best single method. */
export function Standing({ summary, judgement }: { summary: FitSummary; judgement: Judgement }) {
  const { summa, meanRank, best, correlation } = judgement;
  const labelled = summa.positives + summa.negatives;
  const figures = [
    ["SUMMA’s AUC", decimal(summa.auc)],
    ["Mean rank’s AUC", decimal(meanRank.evaluation.auc)],
    ["Best method’s AUC", decimal(best?.evaluation.auc)],
    ["Inferred to true AUC", `r = ${decimal(correlation, 2)}`],
    ["True prevalence", percent(summa.prevalence)],
  ];
  const sentences = [
    tell(meanRank, "mean rank", labelled),
    ...(best ? [tell(best, `${best.name}, the best method in hindsight`, labelled)] : []),
  ];
  return (
    <>
      <dl class="figures">
        {figures.map(([title, value]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="standing">
        {sentences.map(([claim, detail]) => (
          <p key={claim}>
            <strong>{claim}</strong> <span class="muted">{detail}</span>
          </p>
        ))}
        {summary.known && (
          <p class="muted">
            The fit was given {counted(summary.known.positives + summary.known.negatives, "label")}.
            Where they are part of this truth, the check flatters it.
          </p>
        )}
      </div>
    </>
  );
}

export function TruthCard({ summary, answer }: { summary: FitSummary; answer: Answer<Judgement> }) {
  const title = "Against the truth";
  if (!answer.value) return <Pending title={title} answer={answer} />;
  return (
    <Card title={title}>
      <Standing summary={summary} judgement={answer.value} />
    </Card>
  );
}
