import type { Evaluation } from "summa-ensemble";
import { decimal } from "../../shared/format.js";
import { curveCharts } from "../charts/truth.js";
import { AnswerCard } from "../parts/AnswerCard.js";
import { ChartCards } from "../parts/ChartCard.js";
import { Notes } from "../parts/Notes.js";
import { SheetCard } from "../samples/SheetCard.js";
import { useAnswer } from "../state/useAnswer.js";
import type { RankingSummary } from "../worker/ranking.js";
import type { Heading } from "../worker/sheet.js";

interface Props {
  summary: RankingSummary & { headings: Heading[] };
  hasTruth: boolean;
}

interface AnswerProps {
  summary: RankingSummary;
  evaluation?: Evaluation;
}

export function RankingAnswer({ summary: { title, fromModel }, evaluation }: AnswerProps) {
  return (
    <AnswerCard finding={`${title} put the samples in order`}>
      {evaluation && `Its AUC against the truth is ${decimal(evaluation.auc)}. `}
      {fromModel
        ? "Nothing was fitted to these samples."
        : "Only SUMMA comes with a verdict and an AUC for each method."}
    </AnswerCard>
  );
}

/** Samples ranked by a saved model, or by a rule other than SUMMA. */
export function RankingView({ summary, hasTruth }: Props) {
  const { title, notes, headings } = summary;
  const evaluation = useAnswer("evaluation", hasTruth ? [] : null).value;
  return (
    <>
      <RankingAnswer summary={summary} evaluation={evaluation} />
      <Notes notes={notes} />
      <SheetCard title="Ranked samples" headings={headings} />
      {evaluation && <ChartCards charts={curveCharts([{ name: title, evaluation }])} thirds />}
    </>
  );
}
