import { useState } from "preact/hooks";
import { count, counted, decimal, percent } from "../../shared/format.js";
import { classCharts, methodConfusion } from "../charts/classes.js";
import { measuresCsv } from "../export/tables.js";
import { AnswerCard } from "../parts/AnswerCard.js";
import { Card } from "../parts/Card.js";
import { ChartCard, ChartCards } from "../parts/ChartCard.js";
import { CsvDownload } from "../parts/Download.js";
import { SelectField } from "../parts/fields.js";
import { Grid } from "../parts/Grid.js";
import { Notes } from "../parts/Notes.js";
import { AdviceBadge, printPrevalence, VERDICTS } from "../parts/Verdict.js";
import { SheetCard } from "../samples/SheetCard.js";
import type { ClassesSummary } from "../worker/classes.js";
import type { Heading } from "../worker/sheet.js";

const MOST_METHODS_SHOWN = 500;

type Props = { summary: ClassesSummary };

export function ClassesAnswer({
  summary: { title, classes, counts, undecided, evaluation },
}: Props) {
  const decided = counts.reduce((sum, samples) => sum + samples, 0);
  const sorted = `${counted(decided, "sample")} into ${counted(classes.length, "class", "classes")}`;
  const rest = undecided > 0 ? ` and left ${count(undecided)} undecided` : "";
  return (
    <AnswerCard finding={`${title} put ${sorted}${rest}`}>
      {evaluation
        ? `It is right on ${percent(evaluation.accuracy, 1)} of the ${count(evaluation.samples)} samples with a known truth; the balanced accuracy is ${percent(evaluation.balancedAccuracy, 1)}.`
        : "Without a truth this cannot be checked. Methods that share their mistakes make it look surer than it is."}
    </AnswerCard>
  );
}

/** The methods' indexes, best first by the leading measure. */
function methodOrder({ methods, measures }: ClassesSummary): number[] {
  const value = (i: number) => measures[0]?.values[i] || 0;
  return [...methods.keys()].sort((a, b) => value(b) - value(a));
}

export function MeasuresTable({ summary }: Props) {
  const { methods, measures } = summary;
  const rows = methodOrder(summary)
    .slice(0, MOST_METHODS_SHOWN)
    .map((i) => [
      methods[i],
      ...measures.map(({ type, values }) => (type === "count" ? count : decimal)(values[i])),
    ]);
  return (
    <Grid
      label="Table of methods"
      headings={["Method", ...measures.map(({ title }) => title)]}
      rows={rows}
    />
  );
}

export function ClassVerdicts({ summary: { classes, fits = [] } }: Props) {
  const rows = fits.map(({ trust, prevalence }, c) => [
    classes[c],
    <span key="verdict" class={`badge ${VERDICTS[trust.verdict].tone}`}>
      {VERDICTS[trust.verdict].name}
    </span>,
    <>
      {printPrevalence(prevalence, trust)} <AdviceBadge advice={trust.prevalence} />
    </>,
    trust.summary,
  ]);
  return (
    <div class="explained">
      <Grid
        label="Verdicts"
        headings={["Class", "Verdict", "Prevalence", "Why"]}
        rows={rows}
        firstNumber={4}
      />
    </div>
  );
}

function MethodConfusion({ summary }: Props) {
  const [name, setName] = useState<string>();
  const names = methodOrder(summary).map((i) => summary.methods[i] as string);
  const shown = names.find((other) => other === name) ?? (names[0] as string);
  return (
    <ChartCard chart={methodConfusion(summary, summary.methods.indexOf(shown))}>
      <SelectField
        label="Method"
        value={shown}
        choices={names.map((other) => [other, other])}
        onChange={setName}
      />
    </ChartCard>
  );
}

export function ClassesView({ summary }: { summary: ClassesSummary & { headings: Heading[] } }) {
  const { measures, methods, confusion, fits, notes, headings } = summary;
  const download = <CsvDownload name="methods.csv" make={() => measuresCsv(summary)} />;
  const cutShort =
    methods.length > MOST_METHODS_SHOWN && `The best ${MOST_METHODS_SHOWN}; the CSV has all.`;
  return (
    <>
      <ClassesAnswer summary={summary} />
      <Notes notes={notes} />
      {fits && (
        <Card title="Verdict for each class">
          <ClassVerdicts summary={summary} />
        </Card>
      )}
      {measures.length > 0 && (
        <div class={confusion ? "wide-and-narrow" : "stack"}>
          <Card title="Methods" caption={cutShort} actions={download}>
            <MeasuresTable summary={summary} />
          </Card>
          {confusion && <MethodConfusion summary={summary} />}
        </div>
      )}
      <ChartCards charts={classCharts(summary)} thirds />
      <SheetCard
        title="Samples"
        caption="Sort by probability to find the doubtful ones."
        headings={headings}
      />
    </>
  );
}
