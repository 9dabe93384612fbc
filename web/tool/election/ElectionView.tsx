import { listed } from "../../shared/format.js";
import { PairwiseTable } from "../../shared/PairwiseTable.js";
import { RunoffRounds } from "../../shared/RunoffRounds.js";
import { agreementChart } from "../charts/classes.js";
import { bars } from "../charts/general.js";
import type { ChartSpec } from "../charts/spec.js";
import { UseRule } from "../compare/UseRule.js";
import { pairwiseCsv, roundsCsv } from "../export/tables.js";
import { AnswerCard } from "../parts/AnswerCard.js";
import { Card } from "../parts/Card.js";
import { ChartCards } from "../parts/ChartCard.js";
import { CsvDownload } from "../parts/Download.js";
import { Grid } from "../parts/Grid.js";
import { Notes } from "../parts/Notes.js";
import { SheetCard } from "../samples/SheetCard.js";
import type { ElectionSummary } from "../worker/election.js";
import type { Heading } from "../worker/sheet.js";

type Props = { summary: ElectionSummary };

function whoWins(winners: string[]): string {
  if (winners.length === 0) return "No one wins";
  return `${listed(winners)} ${winners.length > 1 ? "tie" : "wins"}`;
}

export function ElectionAnswer({ summary: { title, winners, outcomes } }: Props) {
  const rivals = outcomes.flatMap((outcome) => {
    const [sole, second] = outcome.winners ?? [];
    return sole !== undefined && second === undefined && !winners.includes(sole) ? [sole] : [];
  });
  return (
    <AnswerCard finding={`${title}: ${whoWins(winners)}`}>
      {rivals.length > 0
        ? `The choice of rule decides this vote: others elect ${listed([...new Set(rivals)])}.`
        : "No other rule elects anyone else outright."}
    </AnswerCard>
  );
}

/** With `current`, each rule can be chosen. */
export function Winners({ summary, current }: Props & { current?: string }) {
  const rows = summary.outcomes.map((outcome) => [
    outcome.title,
    outcome.winners ? whoWins(outcome.winners) : <span class="muted">{outcome.refusal}</span>,
    ...(current ? [outcome.winners && <UseRule key="use" rule={outcome} current={current} />] : []),
  ]);
  const headings = ["Rule", "Outcome", ...(current ? ["Result"] : [])];
  return <Grid label="Winners" headings={headings} rows={rows} firstNumber={2} />;
}

export function electionCharts({ title, tally, agreement }: ElectionSummary): ChartSpec[] {
  const count =
    tally &&
    bars({
      title: "Count",
      caption: `${title}: each candidate’s votes or points.`,
      names: tally.map(({ candidate }) => candidate),
      values: tally.map(({ votes }) => votes),
      axis: "Votes or points",
    });
  return [count, agreement && agreementChart(agreement.titles, agreement.matrix)].filter(
    (chart) => !!chart,
  );
}

export function ElectionView({ summary }: { summary: ElectionSummary & { headings: Heading[] } }) {
  const { rounds, contests, notes, headings, outcomes, title } = summary;
  return (
    <>
      <ElectionAnswer summary={summary} />
      <Notes notes={notes} />
      <div class="narrow-and-wide">
        <Card title="Winner under each rule">
          <Winners
            summary={summary}
            current={outcomes.find((outcome) => outcome.title === title)?.id}
          />
        </Card>
        {rounds && (
          <Card
            title="Runoff rounds"
            actions={<CsvDownload name="rounds.csv" make={() => roundsCsv(rounds)} />}
          >
            <RunoffRounds rounds={rounds} />
          </Card>
        )}
      </div>
      {contests && (
        <Card
          title="One against one"
          actions={<CsvDownload name="pairwise.csv" make={() => pairwiseCsv(contests)} />}
        >
          <PairwiseTable {...contests} />
        </Card>
      )}
      <SheetCard
        title="Places"
        caption="Each candidate’s place under each rule."
        noun="candidate"
        headings={headings}
      />
      <ChartCards charts={electionCharts(summary)} />
    </>
  );
}
