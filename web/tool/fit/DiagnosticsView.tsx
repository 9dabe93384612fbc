import { decimal, listed, significant } from "../../shared/format.js";
import { diagnosticCharts } from "../charts/fit.js";
import { Card } from "../parts/Card.js";
import { ChartCards } from "../parts/ChartCard.js";
import { Grid } from "../parts/Grid.js";
import { Pending } from "../parts/Pending.js";
import { useAnswer } from "../state/useAnswer.js";
import type { FitSummary } from "../worker/fit.js";

export function Evidence({
  summary: { trust, dependence, methods, spectral },
}: {
  summary: FitSummary;
}) {
  const { excess, residual, signMargin } = trust.evidence;
  const rows = [
    excess && [
      "A factor that all methods share",
      decimal(excess.value, 2),
      `0 if they share only the class, and harmless below ${decimal(excess.tolerance, 2)}. Its standard error is ${decimal(excess.standardError, 2)}.`,
    ],
    residual && [
      "Unexplained correlation",
      decimal(residual.size),
      `Its typical size beyond chance, which it exceeds by ${decimal(residual.z, 1)} standard errors.`,
    ],
    [
      "Effective methods",
      `${decimal(dependence.effectiveMethods, 1)} of ${methods.length}`,
      "Near-copies count once.",
    ],
    [
      "Which end is positive",
      decimal(signMargin, 2),
      "The margin of the methods’ vote: 0 is a draw, 1 is unanimous.",
    ],
    spectral && [
      "λc and λt",
      `${significant(spectral.lambdaC)}, ${significant(spectral.lambdaT)}`,
      "The scales of the second and the third moments.",
    ],
    spectral?.dualityGap !== undefined && [
      "Duality gap",
      significant(spectral.dualityGap),
      "How far the semidefinite program may be from its optimum.",
    ],
    ...dependence.groups
      .slice(0, 20)
      .map((names, g) => [`Group ${g + 1}`, `${names.length} methods`, listed(names, 12)]),
  ].filter((row) => Array.isArray(row));
  return (
    <div class="explained">
      <Grid
        label="Tests"
        headings={["Check", "Value", "How to read it"]}
        rows={rows}
        firstNumber={3}
      />
    </div>
  );
}

export function DiagnosticsView({ summary }: { summary: FitSummary }) {
  const answer = useAnswer("diagnostics", []);
  return (
    <>
      <Card title="Evidence for the verdict" caption={summary.trust.summary}>
        <Evidence summary={summary} />
      </Card>
      {answer.value ? (
        <ChartCards charts={diagnosticCharts(summary, answer.value)} />
      ) : (
        <Pending title="Charts" answer={answer} />
      )}
    </>
  );
}
