import { useState } from "preact/hooks";
import type { SummaResult } from "summa-ensemble";
import { count, decimal, percent, range } from "../../shared/format.js";
import { ScrollArea } from "../../shared/ScrollArea.js";
import "./MethodsTable.css";

interface Props
  extends Pick<SummaResult, "methods" | "auc" | "weights" | "intervals" | "dependence"> {
  /** Each method's AUC against the truth, if there is one. */
  trueAuc?: ArrayLike<number>;
  /** How many methods to show until all are asked for. */
  atFirst?: number;
}

/** The methods' indexes, from the highest AUC down. */
export function bestFirst(auc: Float64Array): number[] {
  return [...auc.keys()].sort((a, b) => (auc[b] as number) - (auc[a] as number));
}

/** The number of each grouped method's group, from 1. */
export function groupNumbers({ groups }: SummaResult["dependence"]): Map<string, number> {
  return new Map(groups.flatMap((names, g) => names.map((name) => [name, g + 1])));
}

export function MethodsTable(props: Props) {
  const { methods, auc, weights, intervals, dependence, trueAuc, atFirst = 150 } = props;
  const [showAll, setShowAll] = useState(false);
  const shown = bestFirst(auc).slice(0, showAll ? undefined : atFirst);
  const groupOf = groupNumbers(dependence);
  const headings = [
    "Inferred AUC",
    intervals && "95% interval",
    trueAuc && "True AUC",
    "Weight",
    intervals && "Chance best",
  ];
  return (
    <div class="methods-table">
      <ScrollArea label="Table of methods">
        <table class="table">
          <thead>
            <tr>
              <th scope="col">Method</th>
              {headings.filter(Boolean).map((heading) => (
                <th key={heading} scope="col" class="number">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((i) => {
              const name = methods[i] as string;
              const interval = intervals?.auc[i];
              return (
                <tr key={name}>
                  <th scope="row">
                    {name}{" "}
                    {groupOf.has(name) && <span class="badge">group {groupOf.get(name)}</span>}{" "}
                    {dependence.backwards.includes(name) && (
                      <span class="badge caution">backwards</span>
                    )}
                  </th>
                  <td class="number">
                    <strong>{decimal(auc[i])}</strong>
                  </td>
                  {interval && (
                    <td class="number muted">{range(interval, (end) => decimal(end, 2))}</td>
                  )}
                  {trueAuc && <td class="number">{decimal(trueAuc[i])}</td>}
                  <td class="number">{decimal(weights[i])}</td>
                  {intervals && <td class="number">{percent(intervals.best[i], 0)}</td>}
                </tr>
              );
            })}
          </tbody>
        </table>
      </ScrollArea>
      {shown.length < methods.length && (
        <button type="button" class="button quiet" onClick={() => setShowAll(true)}>
          Show all {count(methods.length)} methods
        </button>
      )}
    </div>
  );
}
