import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { contenders, curveCharts, inferredAgainstTrue, sizeChart } from "../charts/truth.js";
import { TruthCard } from "../fit/Standing.js";
import { Card } from "../parts/Card.js";
import { ChartCard, ChartCards } from "../parts/ChartCard.js";
import { Pending } from "../parts/Pending.js";
import { useAnswer } from "../state/useAnswer.js";
import type { FitSummary } from "../worker/fit.js";
import type { Reading } from "../worker/read.js";
import type { Summary } from "../worker/session.js";
import { Rules } from "./Rules.js";
import { Stacking } from "./Stacking.js";

const MOST_CELLS_UNASKED = 2_000_000;

/** On a large table, slow work waits to be asked for. */
function WhenWanted({
  title,
  reading,
  children,
}: {
  title: string;
  reading: Reading;
  children: ComponentChildren;
}) {
  const [isWanted, setIsWanted] = useState(reading.size[0] * reading.size[1] <= MOST_CELLS_UNASKED);
  if (isWanted) return <>{children}</>;
  const start = (
    <button
      type="button"
      class="button"
      aria-label={`Compute: ${title}`}
      onClick={() => setIsWanted(true)}
    >
      Compute
    </button>
  );
  return (
    <Card title={title} caption="This takes a while on a table of this size." actions={start} />
  );
}

function EnsembleSize() {
  const answer = useAnswer("sizeCurve", []);
  if (!answer.value) return <Pending title="AUC against ensemble size" answer={answer} />;
  return <ChartCard chart={sizeChart(answer.value)} />;
}

function AgainstTruth({ summary, reading }: { summary: FitSummary; reading: Reading }) {
  const answer = useAnswer("judgement", []);
  const judgement = answer.value;
  return (
    <>
      <TruthCard summary={summary} answer={answer} />
      {judgement && (
        <>
          <ChartCards charts={curveCharts(contenders(judgement))} thirds />
          <div class="columns">
            <ChartCard chart={inferredAgainstTrue(summary, judgement)} />
            <WhenWanted title="AUC against ensemble size" reading={reading}>
              <EnsembleSize />
            </WhenWanted>
          </div>
        </>
      )}
    </>
  );
}

export function CompareView({ summary, reading }: { summary: Summary; reading: Reading }) {
  return (
    <>
      {summary.view === "fit" && reading.hasTruth && (
        <AgainstTruth summary={summary} reading={reading} />
      )}
      <WhenWanted title="Rules" reading={reading}>
        <Rules reading={reading} />
      </WhenWanted>
      {reading.hasTruth ? (
        <WhenWanted title="Stacking" reading={reading}>
          <Stacking />
        </WhenWanted>
      ) : (
        <p class="callout">
          With a truth column or file, added under Data, this page also says which rule is right
          most often.
        </p>
      )}
    </>
  );
}
