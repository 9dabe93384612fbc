import type { Round } from "summa-ensemble";
import { count, listed } from "./format.js";
import { ScrollArea } from "./ScrollArea.js";
import "./ballots.css";

function tell({ tally, eliminated, tied, transfers }: Round): string {
  const [leader] = tally;
  if (!leader) return "No one is standing.";
  if (eliminated.length === 0) {
    const level = tally.filter(({ votes }) => votes === leader.votes);
    const names = listed(level.map(({ candidate }) => candidate));
    return `${names} ${level.length > 1 ? "tie" : "wins"} with ${count(leader.votes)}.`;
  }
  const tie = tied.length > 0 ? `${listed(tied)} tie for last. ` : "";
  const out = `${listed(eliminated)} ${eliminated.length > 1 ? "go" : "goes"} out`;
  const moves = transfers
    .toSorted((a, b) => b.votes - a.votes)
    .map(({ to, votes }) => `${count(votes)} to ${to ?? "no one"}`);
  return `${tie}${out}${moves.length > 0 ? `, and those ballots move: ${listed(moves, moves.length)}` : ""}.`;
}

/** The counts of an instant runoff, as a table of bars and in words. */
export function RunoffRounds({ rounds }: { rounds: Round[] }) {
  const votesByRound = rounds.map(
    ({ tally }) => new Map(tally.map(({ candidate, votes }) => [candidate, votes])),
  );
  const longestStandingFirst = [
    ...new Set(votesByRound.toReversed().flatMap((v) => [...v.keys()])),
  ];
  const most = Math.max(...rounds.map(({ tally }) => tally[0]?.votes ?? 0)) || 1;
  return (
    <div class="stack">
      <ScrollArea label="Votes in each round">
        <table class="table runoff">
          <thead>
            <tr>
              <th scope="col">Candidate</th>
              {rounds.map((_, r) => (
                <th key={r} scope="col" style={{ width: `${75 / rounds.length}%` }}>
                  Round {r + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {longestStandingFirst.map((candidate) => (
              <tr key={candidate}>
                <th scope="row">{candidate}</th>
                {rounds.map(({ eliminated }, r) => {
                  const votes = votesByRound[r]?.get(candidate);
                  if (votes === undefined) return <td key={r} />;
                  const out = eliminated.includes(candidate);
                  return (
                    <td key={r} class={out ? "out" : undefined}>
                      {count(votes)} {out && <small>out</small>}
                      <span class="votes" style={{ width: `${(100 * votes) / most}%` }} />
                    </td>
                  );
                })}
              </tr>
            ))}
            {rounds.some(({ exhausted }) => exhausted > 0) && (
              <tr class="muted">
                <th scope="row">Count for no one</th>
                {rounds.map(({ exhausted }, r) => (
                  <td key={r}>{count(exhausted)}</td>
                ))}
              </tr>
            )}
          </tbody>
        </table>
      </ScrollArea>
      <ol class="runoff-story">
        {rounds.map((round, r) => (
          <li key={r}>{tell(round)}</li>
        ))}
      </ol>
    </div>
  );
}
