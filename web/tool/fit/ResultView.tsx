import { useState } from "preact/hooks";
import { aucChart, contributionChart } from "../charts/fit.js";
import { methodsCsv } from "../export/tables.js";
import { marksAreAstray } from "../job.js";
import { Card } from "../parts/Card.js";
import { ChartCard } from "../parts/ChartCard.js";
import { CsvDownload } from "../parts/Download.js";
import { MethodsTable } from "../parts/MethodsTable.js";
import { Notes } from "../parts/Notes.js";
import { Pending } from "../parts/Pending.js";
import { Verdict } from "../parts/Verdict.js";
import { SheetCard } from "../samples/SheetCard.js";
import { useAnswer } from "../state/useAnswer.js";
import { settings } from "../state/workspace.js";
import type { FitSummary } from "../worker/fit.js";
import type { Reading } from "../worker/read.js";
import type { Heading } from "../worker/sheet.js";
import { AskForIntervals, DirectionHint, StrayLabels } from "./Hints.js";
import { TruthCard } from "./Standing.js";
import { trustGiven } from "./upside-down.js";

/** The notes whose matter the hint and the table's caption already hold. */
const SAID_IN_PLACE = ["backwards-method", "intervals-sampling-only"];

function Methods({ summary, trueAuc }: { summary: FitSummary; trueAuc?: number[] }) {
  const caption = summary.intervals?.resamples
    ? "The intervals cover sampling noise, not the bias that shared mistakes cause."
    : "A method’s weight is its say in the ranking.";
  const actions = (
    <>
      {!summary.intervals && <AskForIntervals />}
      <CsvDownload name="methods.csv" make={() => methodsCsv(summary, trueAuc)} />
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
  onLabel(): void;
}

export function ResultView({ summary, reading, onLabel }: Props) {
  const answer = useAnswer("judgement", reading.hasTruth ? [] : null);
  // The last judgement stays while the next is under way, but not if the methods have changed.
  const judgement =
    String(answer.value?.methods) === String(summary.methods) ? answer.value : undefined;
  const notes = summary.notes.filter(({ code }) => !SAID_IN_PLACE.includes(code));
  const trust = trustGiven(judgement, summary.trust);
  const labelsWouldHelp = trust === summary.trust && trust.aucLevel.level !== "trust";
  return (
    <>
      {marksAreAstray(settings.value, reading.idSource) && (
        <StrayLabels idSource={reading.idSource} />
      )}
      <DirectionHint summary={summary} judgement={judgement} />
      <Verdict {...summary} trust={trust}>
        {labelsWouldHelp && (
          <button type="button" class="button" onClick={onLabel}>
            Label samples
          </button>
        )}
      </Verdict>
      <Notes notes={notes} />
      {reading.hasTruth && <TruthCard summary={summary} answer={answer} />}
      <Methods summary={summary} trueAuc={judgement?.aucs} />
      <Samples summary={summary} />
    </>
  );
}
