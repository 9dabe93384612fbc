import type { PairwiseTable as Pairwise } from "summa-ensemble";
import { count, listed } from "./format.js";
import { ScrollArea } from "./ScrollArea.js";
import "./ballots.css";

function tell({ condorcetWinner, cycle, smithSet }: Pairwise): string {
  if (condorcetWinner !== undefined) return `${condorcetWinner} beats every rival one to one.`;
  if (!cycle) return `No one beats every rival: ties keep ${listed(smithSet)} level.`;
  const steps = cycle.map((name, i) => `${name} beats ${cycle[(i + 1) % cycle.length]}`);
  return `No one beats every rival: ${listed(steps, 8)}.`;
}

interface Props {
  /** In the order of `pairwise.votes`. */
  candidates: string[];
  pairwise: Pairwise;
  /** The candidates to show, in the order to show them. Default: all. */
  order?: string[];
}

/** Every candidate against every other. A win is bold as well as tinted. */
export function PairwiseTable({ candidates, pairwise, order = candidates }: Props) {
  const shown = order.map((name) => ({ name, index: candidates.indexOf(name) }));
  const votes = (above: number, below: number) => pairwise.votes[above]?.[below] ?? 0;
  return (
    <div class="stack">
      <ScrollArea label="Pairwise contests">
        <table class="table pairwise">
          <thead>
            <tr>
              <th scope="col">Ballots that prefer</th>
              {shown.map(({ name }) => (
                <th key={name} scope="col" class="number">
                  to {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ name, index: i }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {shown.map(({ index: j }) => (
                  <td key={j} class={votes(i, j) > votes(j, i) ? "number win" : "number"}>
                    {i === j ? "" : count(votes(i, j))}
                    {votes(i, j) > votes(j, i) && <span class="visually-hidden"> (wins)</span>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollArea>
      <p>{tell(pairwise)}</p>
    </div>
  );
}
