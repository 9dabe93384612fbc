import { counted, decimal } from "../../shared/format.js";
import { agreementChart } from "../charts/classes.js";
import { Card } from "../parts/Card.js";
import { ChartCard } from "../parts/ChartCard.js";
import { CsvDownload } from "../parts/Download.js";
import { Grid } from "../parts/Grid.js";
import { Pending } from "../parts/Pending.js";
import { chosenRule } from "../rules.js";
import { ask } from "../state/engine.js";
import { useAnswer } from "../state/useAnswer.js";
import { settings } from "../state/workspace.js";
import type { Reading } from "../worker/read.js";
import { UseRule } from "./UseRule.js";

/** Every rule that fits the table, with its marks if there is a truth, and how far they agree. */
export function Rules({ reading: { kind } }: { reading: Reading }) {
  const answer = useAnswer("comparison", []);
  if (!answer.value) return <Pending title="Rules" answer={answer} />;
  const { rules, markTitles, agreement, refusals } = answer.value;
  const current = chosenRule(kind, settings.value);
  const own = agreement[rules.findIndex(({ id }) => id === current.id)];
  const rows = rules.map((rule, place) => [
    rule.title,
    ...markTitles.map((_, mark) => decimal(rule.marks[mark])),
    decimal(own?.[place]),
    <UseRule key={rule.id} rule={rule} current={current.id} />,
  ]);
  const download = <CsvDownload name="rules.csv" make={() => ask("comparisonCsv")} />;
  return (
    <div class="columns">
      <Card
        title="Rules"
        caption="Agreement is with the rule in use. The CSV has every rule’s answers."
        actions={download}
      >
        <Grid
          label="Rules side by side"
          headings={["Rule", ...markTitles, "Agreement", "Result"]}
          rows={rows}
        />
        {refusals.length > 0 && (
          <details class="notes">
            <summary>
              {counted(refusals.length, "rule does", "rules do")} not fit this table
            </summary>
            <ul>
              {refusals.map(({ title, reason }) => (
                <li key={title}>
                  <strong>{title}.</strong> {reason}
                </li>
              ))}
            </ul>
          </details>
        )}
      </Card>
      <ChartCard
        chart={agreementChart(
          rules.map(({ title }) => title),
          agreement,
          kind === "scores",
        )}
      />
    </div>
  );
}
