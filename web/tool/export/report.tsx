// One HTML file with no script and no link to anything else. It is built from the page's own
// components, so users' text is escaped just as it is there.
import { type ComponentChildren, render } from "preact";
import ballotStyles from "../../shared/ballots.css?inline";
import baseStyles from "../../shared/base.css?inline";
import controlStyles from "../../shared/controls.css?inline";
import { count } from "../../shared/format.js";
import { PairwiseTable } from "../../shared/PairwiseTable.js";
import { RunoffRounds } from "../../shared/RunoffRounds.js";
import tokens from "../../shared/tokens.css?inline";
import { classCharts } from "../charts/classes.js";
import { aucChart, diagnosticCharts } from "../charts/fit.js";
import { type ChartSpec, chartDataUrl } from "../charts/spec.js";
import { contenders, curveCharts, inferredAgainstTrue } from "../charts/truth.js";
import { ClassesAnswer, ClassVerdicts, MeasuresTable } from "../classes/ClassesView.js";
import { ElectionAnswer, electionCharts, Winners } from "../election/ElectionView.js";
import { Evidence } from "../fit/DiagnosticsView.js";
import fitStyles from "../fit/fit.css?inline";
import { RankingAnswer } from "../fit/RankingView.js";
import { Standing } from "../fit/Standing.js";
import { trustGiven } from "../fit/upside-down.js";
import { nameOf, outline } from "../input/describe.js";
import { Card } from "../parts/Card.js";
import { Grid } from "../parts/Grid.js";
import { MethodsTable } from "../parts/MethodsTable.js";
import { Notes } from "../parts/Notes.js";
import partStyles from "../parts/parts.css?inline";
import verdictStyles from "../parts/Verdict.css?inline";
import { Verdict } from "../parts/Verdict.js";
import { printCell } from "../samples/cells.js";
import { ask } from "../state/engine.js";
import { job } from "../state/workspace.js";
import type { FitSummary } from "../worker/fit.js";
import type { Reading } from "../worker/read.js";
import type { Summary } from "../worker/session.js";
import { methodsParagraph } from "./paragraph.js";
import reportStyles from "./report.css?inline";

const ROWS_IN_REPORT = 50;
const STYLES = [
  tokens,
  baseStyles,
  controlStyles,
  ballotStyles,
  partStyles,
  verdictStyles,
  fitStyles,
  reportStyles,
];

interface Findings {
  sections: ComponentChildren;
  charts: ChartSpec[];
}

const section = (title: string, content: ComponentChildren) =>
  content && <Card title={title}>{content}</Card>;

async function fitFindings(summary: FitSummary, { hasTruth }: Reading): Promise<Findings> {
  // A truth with one class allows no check, and the rest of the report still stands.
  const judgement = hasTruth ? await ask("judgement").catch(() => undefined) : undefined;
  const sections = (
    <>
      <Verdict {...summary} trust={trustGiven(judgement, summary.trust)} />
      {section(
        "Against the truth",
        judgement && <Standing summary={summary} judgement={judgement} />,
      )}
      {section(
        "Methods",
        <MethodsTable {...summary} trueAuc={judgement?.aucs} atFirst={Infinity} />,
      )}
      {section("Evidence for the verdict", <Evidence summary={summary} />)}
    </>
  );
  const charts = [
    aucChart(summary, judgement?.aucs),
    ...(judgement
      ? [inferredAgainstTrue(summary, judgement), ...curveCharts(contenders(judgement))]
      : []),
    ...diagnosticCharts(summary, await ask("diagnostics")),
  ];
  return { sections, charts };
}

async function findings(summary: Summary, reading: Reading): Promise<Findings> {
  if (summary.view === "fit") return fitFindings(summary, reading);
  if (summary.view === "ranking") {
    const evaluation = reading.hasTruth
      ? await ask("evaluation").catch(() => undefined)
      : undefined;
    return {
      sections: <RankingAnswer summary={summary} evaluation={evaluation} />,
      charts: evaluation ? curveCharts([{ name: summary.title, evaluation }]) : [],
    };
  }
  if (summary.view === "classes") {
    const sections = (
      <>
        <ClassesAnswer summary={summary} />
        {section("Verdict for each class", summary.fits && <ClassVerdicts summary={summary} />)}
        {section("Methods", summary.measures.length > 0 && <MeasuresTable summary={summary} />)}
      </>
    );
    return { sections, charts: classCharts(summary) };
  }
  const sections = (
    <>
      <ElectionAnswer summary={summary} />
      {section("Winner under each rule", <Winners summary={summary} />)}
      {section("Runoff rounds", summary.rounds && <RunoffRounds rounds={summary.rounds} />)}
      {section("One against one", summary.contests && <PairwiseTable {...summary.contests} />)}
    </>
  );
  return { sections, charts: electionCharts(summary) };
}

async function firstRows({ headings }: Summary) {
  const { rows, total } = await ask("rows", {}, 0, ROWS_IN_REPORT);
  const printed = rows.map(({ cells }) =>
    headings.map((heading, c) => printCell(cells[c], heading)),
  );
  return (
    <Card
      title={rows.length < total ? `The first ${rows.length} of ${count(total)} rows` : "All rows"}
    >
      <Grid
        label="Rows"
        headings={headings.map(({ name }) => name)}
        rows={printed}
        firstNumber={Infinity}
      />
    </Card>
  );
}

export async function makeReport(summary: Summary, reading: Reading): Promise<Blob> {
  const { data, settings } = job.peek();
  const { sections, charts } = await findings(summary, reading);
  const figures = [];
  for (const chart of charts) {
    figures.push(
      <Card title={chart.title} caption={chart.caption}>
        <img src={await chartDataUrl(chart, "svg")} alt={chart.title} />
      </Card>,
    );
  }
  const notes = [...reading.notes, ...summary.notes];

  const page = document.implementation.createHTMLDocument();
  page.documentElement.lang = "en";
  render(
    <>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta
        http-equiv="Content-Security-Policy"
        content="default-src 'none'; style-src 'unsafe-inline'; img-src data:"
      />
      <title>SUMMA report: {nameOf(data)}</title>
      <style>{STYLES.join("\n")}</style>
    </>,
    page.head,
  );
  page.body.className = "light";
  render(
    <main class="page stack">
      <header>
        <h1>{nameOf(data)}</h1>
        <p class="muted">
          {outline(reading)} · {new Date().toLocaleDateString("en-GB", { dateStyle: "long" })}
        </p>
      </header>
      {sections}
      {section("Notes", notes.length > 0 && <Notes notes={notes} open />)}
      {figures}
      {await firstRows(summary)}
      {section("Methods paragraph", <p>{methodsParagraph(summary, reading, settings)}</p>)}
      {section("Settings, as the script that repeats this result", <pre>{summary.script}</pre>)}
    </main>,
    page.body,
  );
  return new Blob([`<!doctype html>\n${page.documentElement.outerHTML}`], { type: "text/html" });
}
