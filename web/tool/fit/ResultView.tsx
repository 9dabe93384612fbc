import { useState } from "preact/hooks";
import { aucChart, contributionChart } from "../charts/fit.js";
import { methodsCsv } from "../export/tables.js";
import { Card } from "../parts/Card.js";
import { ChartCard } from "../parts/ChartCard.js";
import { Download } from "../parts/Download.js";
import { MethodsTable } from "../parts/MethodsTable.js";
import { Notes } from "../parts/Notes.js";
import { Pending } from "../parts/Pending.js";
import { Verdict } from "../parts/Verdict.js";
import { SheetCard } from "../samples/SheetCard.js";
import { type Answer, useAnswer } from "../state/useAnswer.js";
import type { FitSummary } from "../worker/fit.js";
import type { Reading } from "../worker/read.js";
import type { Heading } from "../worker/sheet.js";
import type { Judgement } from "../worker/truth.js";
import { AskForIntervals, DirectionHint } from "./Hints.js";
import { Standing } from "./Standing.js";

/** The notes whose matter the hint and the table's caption already hold. */
const SAID_IN_PLACE = ["backwards-method", "intervals-sampling-only"];

export function TruthCard({ summary, answer }: { summary: FitSummary; answer: Answer<Judgement> }) {
  const title = "Against the truth";
  if (!answer.value) return <Pending title={title} answer={answer} />;
  return (
    <Card title={title}>
      <Standing summary={summary} judgement={answer.value} />
    </Card>
  );
}

function Methods({ summary, trueAuc }: { summary: FitSummary; trueAuc?: number[] }) {
  const caption = summary.intervals?.resamples
    ? "The intervals cover sampling noise, not the bias that shared mistakes cause."
    : "A method’s weight is its say in the ranking.";
  const actions = (
    <>
      {!summary.intervals && <AskForIntervals />}
      <Download class="quiet" name="methods.csv" make={() => methodsCsv(summary, trueAuc)}>
        Download CSV
      </Download>
    </>
  );
  return (
    <div class="wide-and-narrow">
      <Card title="Methods" caption={caption} actions={actions}>
        <MethodsTable {...summary} trueAuc={trueAuc} />
      </Card>
      <ChartCard chart={aucChart(summary, trueAuc)} />
    </div>
  );
}

function Samples({ summary: { headings, samples, trust } }: Pick<Props, "summary">) {
  const caveat =
    trust.prevalence.level === "doubt"
      ? " Probabilities and calls are as doubtful as the prevalence."
      : "";
  const [chosen, setChosen] = useState<number>();
  const top = useAnswer("rows", [{}, 0, 1]).value?.rows[0]?.index;
  const picked = chosen !== undefined && chosen < samples ? chosen : top;
  const answer = useAnswer("contributions", picked === undefined ? null : [picked]);
  return (
    <div class="wide-and-narrow">
      <SheetCard
        title="Ranked samples"
        caption={`Choose an id to see what each method added.${caveat}`}
        headings={headings}
        picked={picked}
        onPick={setChosen}
      />
      {answer.value ? (
        <ChartCard chart={contributionChart(answer.value)} />
      ) : (
        <Pending title="Contributions" answer={answer} />
      )}
    </div>
  );
}

interface Props {
  summary: FitSummary & { headings: Heading[] };
  reading: Reading;
}

export function ResultView({ summary, reading }: Props) {
  const answer = useAnswer("judgement", reading.hasTruth ? [] : null);
  // The last judgement stays while the next is under way, but not if the methods have changed.
  const judgement =
    String(answer.value?.methods) === String(summary.methods) ? answer.value : undefined;
  const notes = summary.notes.filter(({ code }) => !SAID_IN_PLACE.includes(code));
  return (
    <>
      <DirectionHint summary={summary} judgement={judgement} />
      <Verdict {...summary} />
      <Notes notes={notes} />
      {reading.hasTruth && <TruthCard summary={summary} answer={answer} />}
      <Methods summary={summary} trueAuc={judgement?.aucs} />
      <Samples summary={summary} />
    </>
  );
}
