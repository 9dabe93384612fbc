import { predict, readTable, SummaError, type SummaResult, summa } from "summa-ensemble";
import "summa-ensemble/element";
import * as worker from "summa-ensemble/worker";

const table = await readTable(new Blob(["a,b,c"]));
const result: SummaResult = await summa(table, { direction: { a: "lower" }, bootstrap: 10 });
export const verdict: "consistent" | "dependent" | "inconclusive" = result.trust.verdict;
export const scores: Float64Array = (await predict(result.model, [[1, 2, 3]])).scores;
export const ranks: Float64Array = (await worker.combine(table, { signal: AbortSignal.abort() }))
  .ranks;
export const codeOf = (error: unknown) => (error instanceof SummaError ? error.code : undefined);

document.querySelector("summa-tool")?.addEventListener("result", (event) => event.detail.auc.at(0));

// @ts-expect-error: no such estimator
await summa(table, { estimator: "best" });
// @ts-expect-error: no such option
await worker.summa(table, { estimater: "paper" });
