import { readBallots, type VoteResult, vote } from "summa-ensemble";
import { listed } from "../../shared/format.js";
import { PairwiseTable } from "../../shared/PairwiseTable.js";
import { RunoffRounds } from "../../shared/RunoffRounds.js";
import { startLesson } from "../kit/Lesson.js";
import { Finding, Panel, Readouts } from "../kit/parts.js";
import { text, type Values } from "../kit/settings.js";
import { Blocs } from "./Blocs.js";

const ELECTIONS = {
  "Three winners": [
    "42: Apple > Banana > Cherry > Date",
    "26: Banana > Cherry > Date > Apple",
    "15: Cherry > Date > Banana > Apple",
    "17: Date > Cherry > Banana > Apple",
  ].join("\n"),
  "A cycle": [
    "40: Apple > Banana > Cherry",
    "35: Banana > Cherry > Apple",
    "25: Cherry > Apple > Banana",
  ].join("\n"),
  "A spoiler": [
    "40: Apple > Lemon > Lime",
    "33: Lemon > Lime > Apple",
    "27: Lime > Lemon > Apple",
  ].join("\n"),
};

const MOST_CANDIDATES = 7;
const MOST_GROUPS = 24;

const settings = {
  ballots: text(
    "Ballots",
    ELECTIONS["Three winners"],
    1000,
    "A line for each group: its size, then its ranking. Use = for a tie.",
  ),
};

async function compute({ ballots }: Values<typeof settings>) {
  const profile = await readBallots(ballots, { format: "typed" });
  if (profile.candidates.length > MOST_CANDIDATES || profile.ballots.length > MOST_GROUPS) {
    throw new Error(
      `This lesson has room for ${MOST_CANDIDATES} candidates and ${MOST_GROUPS} groups. The tool takes larger elections.`,
    );
  }
  return {
    profile,
    plurality: await vote(profile, { rule: "plurality" }),
    runoff: await vote(profile, { rule: "instantRunoff" }),
    pairwise: await vote(profile, { rule: "pairwise" }),
    borda: await vote(profile, { rule: "borda" }),
  };
}

type Data = Awaited<ReturnType<typeof compute>>;

const winner = ({ winners }: VoteResult) => winners.join(" = ");

function tell({ plurality, runoff, pairwise, borda }: Data): string {
  const outcomes = [...new Set([plurality, runoff, pairwise, borda].map(winner))];
  const verdict =
    outcomes.length === 1
      ? `All four rules give ${outcomes[0]}.`
      : `The same ballots give ${outcomes.length} different results: ${listed(outcomes)}.`;
  const dropped = (pairwise.dropped ?? []).map((win) => `${win.winner} over ${win.loser}`);
  if (dropped.length === 0) return verdict;
  return `${verdict} Everyone loses to someone, so the pairwise rule sets aside the weakest ${dropped.length > 1 ? "wins" : "win"}: ${listed(dropped)}.`;
}

startLesson({
  name: "voting",
  settings,
  compute,
  show: (data, { ballots }, change) => (
    <>
      {data.profile.notes.map(({ message }) => (
        <p key={message} class="callout caution">
          {message}
        </p>
      ))}
      <div class="row">
        {" "}
        <span class="small muted">Start from</span>
        {Object.entries(ELECTIONS).map(([title, election]) => (
          <button
            key={title}
            type="button"
            class="button"
            aria-pressed={election === ballots}
            onClick={() => change({ ballots: election })}
          >
            {title}
          </button>
        ))}
      </div>
      <Panel title="Resize a group, or press a name to move it up">
        <Blocs profile={data.profile} onChange={(edited) => change({ ballots: edited })} />
      </Panel>
      <Readouts
        items={[
          ["Plurality", winner(data.plurality)],
          ["Instant runoff", winner(data.runoff)],
          ["Pairwise", winner(data.pairwise)],
          ["Borda", winner(data.borda)],
        ]}
      />
      <Finding>{tell(data)}</Finding>
      <div class="columns">
        <Panel title="The runoff, round by round">
          <RunoffRounds rounds={data.runoff.rounds} />
        </Panel>
        {data.pairwise.pairwise && (
          <Panel title="One against one">
            <PairwiseTable
              candidates={data.pairwise.candidates}
              pairwise={data.pairwise.pairwise}
              order={data.pairwise.candidates.toSorted()}
            />
          </Panel>
        )}
      </div>
    </>
  ),
  handoff: (_, { ballots }) => ({ name: "ballots.txt", text: ballots, kind: "ballots" }),
  text: (
    <>
      <p>
        A hundred voters rank four fruits. They could as well be a hundred recommenders ranking four
        products. There is no hidden truth this time, only preferences, and you must name a winner.
      </p>
      <p>
        <strong>Plurality</strong> counts first choices. <strong>Instant runoff</strong> drops the
        last candidate and passes those ballots on, until someone has a majority. The{" "}
        <strong>pairwise</strong> rule holds every one-against-one contest and elects whoever is
        unbeaten. <strong>Borda</strong> gives points by place: it is the mean rank of lesson 4.
      </p>
      <p>
        Each sounds fair, and they disagree. Worse, majorities can run in a circle, as in rock,
        paper, scissors. Then whoever wins, most voters would rather have someone else.
      </p>
    </>
  ),
  question:
    "In the first election, the 42 voters of group 1 get Date from the runoff, their last choice. Can they do better by lying about their ranking?",
  answer:
    "Yes. If they put Banana above Apple, Banana has 68 first choices and wins the runoff at once. With three or more candidates, every ranked rule that is not a dictatorship, and under which anyone can win, sometimes rewards a lie.",
  formulas: [
    {
      says: "Count the ballots that put i above j:",
      tex: String.raw`V_{ij} = \#\{\text{ballots with } i \succ j\}`,
    },
    {
      says: "Candidate i is unbeaten if the following holds. While no one is, the pairwise rule sets aside the win with the fewest votes.",
      tex: String.raw`V_{ij} \ge V_{ji} \quad \text{for every } j`,
    },
    {
      says: "On full rankings, Borda’s points are the row sums of the same table:",
      tex: String.raw`B_i = \sum_{j \ne i} V_{ij}`,
    },
  ],
});
