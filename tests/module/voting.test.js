import fc from "fast-check";
import { ballotsFromScores, readBallots, vote } from "summa-ensemble";
import { describe, expect, test } from "vitest";
import { expectClose, expectError, noteCodes, realData, realDataTest } from "./support.js";

const RULES = [
  "plurality",
  "approval",
  "borda",
  "instantRunoff",
  "pairwise",
  "copeland",
  "schulze",
];
/** { ABC: 2 } is two ballots A > B > C. */
const ballots = (counts) =>
  Object.entries(counts).map(([order, count]) => ({ count, ranking: [...order] }));
const slides = ballots({ ABCD: 42, BCDA: 26, CDBA: 15, DCBA: 17 });
const order = ({ ranking }) => ranking.map((place) => place.join("")).join(" ");
const tally = (round) =>
  Object.fromEntries(round.tally.map(({ candidate, votes }) => [candidate, votes]));

describe("the slides' election", () => {
  test("plurality elects A, and says that B would beat everyone", async () => {
    const result = await vote(slides);
    expect(order(result)).toBe("A B D C");
    expectClose(result.scores, [42, 26, 15, 17]);
    expect(noteCodes(result)).toEqual(["condorcet-winner-loses"]);
  });

  test("instant runoff elects D, and orders the rest by running again without the winner", async () => {
    const result = await vote(slides, { rule: "instantRunoff" });
    expect(result.rounds.map(tally)).toEqual([
      { A: 42, B: 26, C: 15, D: 17 },
      { A: 42, B: 26, D: 32 },
      { A: 42, D: 58 },
    ]);
    expect(result.rounds.map((round) => round.transfers)).toEqual([
      [{ from: "C", to: "D", votes: 15 }],
      [{ from: "B", to: "D", votes: 26 }],
      [],
    ]);
    // The order of elimination would give D A B C.
    expect(order(result)).toBe("D C B A");
  });

  test.each(["pairwise", "copeland", "schulze"])("%s elects B", async (rule) => {
    const result = await vote(slides, { rule });
    expect(order(result)).toBe("B C D A");
    expect(result.pairwise.condorcetWinner).toBe("B");
    expectClose(result.pairwise.votes[1], [58, 0, 68, 68]);
  });

  test("Borda counts places, with weights or with points of one's own", async () => {
    expectClose((await vote(slides, { rule: "borda" })).scores, [126, 194, 173, 107]);
    expectClose(
      (await vote(slides, { rule: "borda", weights: [0, 0, 1, 0.5] })).scores,
      [0, 23.5, 62, 55.5],
    );
    expectClose(
      (await vote(slides, { rule: "borda", points: [5, 1] })).scores,
      [210, 172, 118, 100],
    );
  });

  test("approval takes the top of each ballot", async () => {
    expectClose((await vote(slides, { rule: "approval", approvals: 2 })).scores, [42, 68, 58, 32]);
    expect((await vote(slides, { rule: "approval" })).notes[0].message).toMatch(/approvals/);
  });

  test("no one has a super-majority", async () => {
    const result = await vote(slides, { rule: "superMajority" });
    expect(result.winners).toEqual([]);
    expect(noteCodes(result)).toEqual(["no-super-majority"]);
    expect((await vote(ballots({ A: 2, B: 1 }), { rule: "superMajority" })).winners).toEqual(["A"]);
  });
});

describe("cycles and ties", () => {
  test("the pairwise operator drops the weakest win of a cycle", async () => {
    // A beats B with 7 votes, B beats C with 8, and C beats A with 6.
    const result = await vote(ballots({ ABC: 4, BCA: 3, CAB: 2, CA: 1, B: 1 }), {
      rule: "pairwise",
    });
    expect(result.pairwise.cycle).toEqual(["A", "B", "C"]);
    expect(result.pairwise.condorcetWinner).toBeUndefined();
    expect(result.dropped).toEqual([{ winner: "C", loser: "A", votes: 6 }]);
    expect(order(result)).toBe("A B C");
  });

  test("Schulze's method follows the strongest paths in its usual 45-voter example", async () => {
    const profile = ballots({
      ACBED: 5,
      ADECB: 5,
      BEDAC: 8,
      CABED: 3,
      CAEBD: 7,
      CBADE: 2,
      DCEBA: 7,
      EBADC: 8,
    });
    const result = await vote({ candidates: [..."ABCDE"], ballots: profile }, { rule: "schulze" });
    expect(order(result)).toBe("E A C B D");
    expectClose(result.paths[0], [0, 28, 28, 30, 24]);
    expectClose(result.paths[4], [25, 28, 28, 31, 0]);
  });

  test.each(RULES)("%s reports a perfect cycle as a tie of all", async (rule) => {
    const result = await vote(ballots({ ABC: 0.1, BCA: 0.1, CAB: 0.1 }), { rule });
    expect(result.winners).toEqual(["A", "B", "C"]);
    expect(noteCodes(result)).toEqual(["tied-winners", "condorcet-cycle"]);
  });

  test("a runoff follows both sides of a tie for last", async () => {
    const open = await vote(ballots({ A: 3, BC: 2, CB: 2 }), { rule: "instantRunoff" });
    expect(open.winners).toEqual(["B", "C"]);
    expect(open.rounds[0].tied).toEqual(["B", "C"]);
    const settled = await vote(ballots({ A: 3, BA: 2, CA: 2 }), { rule: "instantRunoff" });
    expect(settled.winners).toEqual(["A"]);
  });

  test("tied and unranked candidates share their places", async () => {
    const profile = { candidates: [..."ABCD"], ballots: [[["A", "B"]], ["C"]] };
    expectClose((await vote(profile)).scores, [0.5, 0.5, 1, 0]);
    expectClose((await vote(profile, { rule: "borda" })).scores, [3.5, 3.5, 3.5, 1.5]);
    const runoff = await vote(profile, { rule: "instantRunoff" });
    expect(runoff.rounds[0].exhausted).toBe(1);
    expect(noteCodes(runoff)).toContain("tie-ends-ballot");
  });
});

describe("on random elections", () => {
  const names = [..."ABCDE"];
  const election = fc.array(
    fc.record({
      count: fc.integer({ min: 1, max: 3 }),
      ranking: fc.shuffledSubarray(names, { minLength: 1 }),
    }),
    { minLength: 1, maxLength: 9 },
  );
  const forAll = (check) => fc.assert(fc.asyncProperty(election, check), { seed: 1, numRuns: 150 });
  const sorted = ({ ranking }) => ranking.map((place) => place.toSorted());

  /** Eliminates one candidate at a time, trying each of those tied for last. */
  function runoffWinners(profile, standing) {
    if (standing.length === 1) return standing;
    const votes = standing.map((name) =>
      profile.reduce(
        (sum, { count, ranking }) =>
          sum + count * (ranking.find((c) => standing.includes(c)) === name),
        0,
      ),
    );
    const last = standing.filter((_, i) => votes[i] === Math.min(...votes));
    return last.flatMap((loser) =>
      runoffWinners(
        profile,
        standing.filter((name) => name !== loser),
      ),
    );
  }

  test("a runoff's winners are those of a search through every elimination order", () =>
    forAll(async (profile) => {
      const { winners, rounds, voters } = await vote(
        { candidates: names, ballots: profile },
        { rule: "instantRunoff" },
      );
      expect(winners).toEqual([...new Set(runoffWinners(profile, names))].sort());
      for (const round of rounds)
        expect(round.tally.reduce((sum, { votes }) => sum + votes, round.exhausted)).toBe(voters);
    }));

  test("the order of ballots and candidates decides nothing", () =>
    forAll(async (profile) => {
      for (const rule of RULES) {
        const forwards = await vote({ candidates: names, ballots: profile }, { rule });
        const backwards = await vote(
          { candidates: names.toReversed(), ballots: profile.toReversed() },
          { rule },
        );
        expect(sorted(backwards)).toEqual(sorted(forwards));
        expect(forwards.ranking.flat().sort()).toEqual(names);
      }
    }));

  test("a Condorcet winner wins every pairwise rule, and Schulze stays in the Smith set", () =>
    forAll(async (profile) => {
      for (const rule of ["pairwise", "copeland", "schulze"]) {
        const { winners, pairwise } = await vote(profile, { rule });
        if (pairwise.condorcetWinner) expect(winners).toEqual([pairwise.condorcetWinner]);
        if (rule === "schulze") expect(pairwise.smithSet).toEqual(expect.arrayContaining(winners));
      }
    }));
});

test("a score table becomes ballots", async () => {
  const table = {
    ids: [..."abc"],
    columns: [
      [3, 1, 3],
      [1, Number.NaN, 2],
    ],
  };
  const { ballots: full } = await ballotsFromScores(table, { direction: ["higher", "lower"] });
  expect(full.map((ballot) => ballot.ranking)).toEqual([
    [["a", "c"], ["b"]],
    [["a"], ["c"]],
  ]);
  const { ballots: top } = await ballotsFromScores(table, { top: 1 });
  expect(top.map((ballot) => ballot.ranking)).toEqual([[["a", "c"]], [["c"]]]);
});

test("bad ballots, stray options and large fields are refused by name", async () => {
  await expectError(vote([]), "empty-input");
  await expectError(vote(undefined), "invalid-input", /profile/);
  await expectError(vote([["A", "A"]]), "invalid-ballot", /"A" twice/);
  await expectError(vote({ candidates: ["A"], ballots: [["B"]] }), "invalid-ballot", /"B"/);
  await expectError(vote([{ count: -1, ranking: ["A"] }]), "invalid-ballot", /-1/);
  await expectError(vote([["A", 2]]), "invalid-input", /ballots\[0\]\[1\]/);
  await expectError(vote(slides, { points: [1] }), "invalid-option", /"borda"/);
  await expectError(vote(slides, { weights: [1] }), "invalid-option", /4 ballots/);
  const many = [Array.from({ length: 501 }, (_, i) => `c${i}`)];
  await expectError(vote(many, { rule: "schulze" }), "too-many-candidates", /500/);
  expect((await vote(many, { rule: "borda" })).winners).toEqual(["c0"]);
});

realDataTest.each([
  ["burlington_2009.toi", "Kurt Wright", "Bob Kiss", [4313, 4060], "Andy Montroll"],
  [
    "dublin_west_2002.soi",
    "Brian Lenihan F.F.",
    "Brian Lenihan F.F.",
    [13900, 12457],
    "Brian Lenihan F.F.",
  ],
  ["debian_2007.soi", "Sam Hocevar", "Sam Hocevar", [243, 203], "Sam Hocevar"],
])("%s has its known results", async (file, plurality, runoff, lastRound, condorcet) => {
  const profile = await readBallots(realData(`ballots/${file}`));
  expect(profile.notes).toEqual([]);
  expect((await vote(profile)).winners).toEqual([plurality]);
  const result = await vote(profile, { rule: "instantRunoff" });
  expect(result.winners).toEqual([runoff]);
  expect(result.rounds.at(-1).tally.map(({ votes }) => votes)).toEqual(lastRound);
  expect(result.pairwise.condorcetWinner).toBe(condorcet);
});
