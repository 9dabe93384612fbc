import { decimal } from "../../shared/format.js";
import { curveCharts } from "../charts/truth.js";
import { ChartCard } from "../parts/ChartCard.js";
import { Notes } from "../parts/Notes.js";
import { SheetCard } from "../samples/SheetCard.js";
import { useAnswer } from "../state/useAnswer.js";
import type { RankingSummary } from "../worker/ranking.js";
import type { Heading } from "../worker/sheet.js";

interface Props {
  summary: RankingSummary & { headings: Heading[] };
  hasTruth: boolean;
}

/** Samples ranked by a saved model, or by a rule other than SUMMA. */
export function RankingView({ summary: { title, fromModel, notes, headings }, hasTruth }: Props) {
  const evaluation = useAnswer("evaluation", hasTruth ? [] : null).value;
  const origin = fromModel
    ? "Nothing was fitted to these samples."
    : "This rule comes with no verdict.";
  const mark = evaluation ? ` Its AUC against the truth is ${decimal(evaluation.auc)}.` : "";
  return (
    <>
      <Notes notes={notes} />
      <SheetCard
        title="Ranked samples"
        caption={`${title} ranked them. ${origin}${mark}`}
        headings={headings}
      />
      {evaluation && (
        <div class="columns thirds">
          {curveCharts([{ name: title, evaluation }]).map((chart) => (
            <ChartCard key={chart.title} chart={chart} />
          ))}
        </div>
      )}
    </>
  );
}
