import { callCore } from "./engine/core.js";
import { SummaError } from "./error.js";
import { toColumns } from "./input.js";
import { readText } from "./table/source.js";
import type { Source } from "./table/types.js";
import type { Input, Note, RankingOptions } from "./types.js";

/** Names from best to worst. A list within it is a tie; those left out tie for last. */
export type Ranking = (string | string[])[];

/** Ballots and their candidates. */
export interface Profile {
  candidates: string[];
  /** `ranking` has a list of names for each place. */
  ballots: { count: number; ranking: string[][] }[];
  notes: Note[];
}

/** A `Profile`, or just a list of ballots, each with or without a count. */
export type ProfileInput =
  | { candidates?: string[]; ballots: (Ranking | { count?: number; ranking: Ranking })[] }
  | (Ranking | { count?: number; ranking: Ranking })[];

/** Options of {@link readBallots}. */
export interface ReadBallotsOptions {
  /**
   * `"preflib"` (soc, soi, toc, toi), `"typed"` (`42: A > B = C`), or a table with a ranked list on
   * each of its `"lines"` or in each of its `"columns"`, or with a column of `"ranks"` for each
   * candidate. Default: detected.
   */
  format?: "preflib" | "typed" | "lines" | "columns" | "ranks";
  /** Whether a table's first line holds titles. Default: detected. */
  header?: boolean;
}

/** Reads ballots from text or a file. */
export async function readBallots(
  source: Source,
  options: ReadBallotsOptions = {},
): Promise<Profile> {
  return callCore("readBallots", await readText(source), options);
}

/** Options of {@link ballotsFromScores}. */
export interface BallotsFromScoresOptions extends Pick<RankingOptions, "direction"> {
  /** Each ballot ends after this many samples, or after the tie that reaches it. Default: all. */
  top?: number;
}

/** Makes each method a voter who ranks the samples. A gap is left off the ballot. */
export async function ballotsFromScores(
  input: Input,
  options: BallotsFromScoresOptions = {},
): Promise<Profile> {
  const { ids, ...table } = await toColumns(input);
  return callCore("ballotsFromScores", table, ids, options);
}

/** Options of {@link vote}. */
export interface VoteOptions {
  /** Default `"plurality"`. */
  rule?:
    | "plurality"
    | "superMajority"
    | "approval"
    | "borda"
    | "instantRunoff"
    | "pairwise"
    | "copeland"
    | "schulze";
  /** One for each entry of `ballots`; it multiplies the count. */
  weights?: ArrayLike<number>;
  /** For `"superMajority"`: the share of first choices that wins. Default 2/3. */
  quota?: number;
  /** For `"approval"`: a ballot approves this many from its top. Default: all that it names. */
  approvals?: number;
  /** For `"borda"`: the points of each place, then 0. Default: K - 1 down to 0 for K candidates. */
  points?: ArrayLike<number>;
}

/** One count of the ballots. */
export interface Round {
  /** The candidates still standing, most votes first. */
  tally: { candidate: string; votes: number }[];
  /** The ballots that count for no one. */
  exhausted: number;
  /** Who goes out after this count; no one after the last. */
  eliminated: string[];
  /** Those tied for last, when one had to be picked. `winners` allows for every pick. */
  tied: string[];
  /** Where the eliminated candidates' ballots go; without `to`, they are exhausted. */
  transfers: { from: string; to?: string; votes: number }[];
}

/** Every candidate against every other. */
export interface PairwiseTable {
  /** `votes[i][j]` ballots rank `candidates[i]` above `candidates[j]`. */
  votes: Float64Array[];
  /** The candidate who beats each of the others, if there is one. */
  condorcetWinner?: string;
  /** The fewest candidates who each beat all the rest. */
  smithSet: string[];
  /** A shortest cycle within `smithSet`: each beats the next, and the last beats the first. */
  cycle?: string[];
}

/** The result of {@link vote}. */
export interface VoteResult {
  rule: NonNullable<VoteOptions["rule"]>;
  candidates: string[];
  /** The sum of the ballots' counts. */
  voters: number;
  /** Several in a tie; none when no one reaches a super-majority. */
  winners: string[];
  /** Every candidate, from first place to last; those in one list tie. */
  ranking: string[][];
  /** Each candidate's votes or points, from the rules that have them. */
  scores?: Float64Array;
  /** The counts of a runoff; one count for a rule with `scores`; otherwise empty. */
  rounds: Round[];
  /** From the three pairwise rules, and from any rule with up to 50 candidates. */
  pairwise?: PairwiseTable;
  /** From `"pairwise"`: the weakest wins, set aside in this order until someone was unbeaten. */
  dropped?: { winner: string; loser: string; votes: number }[];
  /** From `"schulze"`: `paths[i][j]` is the strength of the strongest chain of wins from i to j. */
  paths?: Float64Array[];
  notes: Note[];
}

/** Counts ballots under a voting rule. A tie is reported, never broken. */
export async function vote(profile: ProfileInput, options: VoteOptions = {}): Promise<VoteResult> {
  const { candidates, ballots } = Array.isArray(profile)
    ? { candidates: undefined, ballots: profile }
    : (profile ?? {});
  if (ballots === undefined) {
    throw new SummaError(
      "invalid-input",
      "The profile must come from readBallots, or be { ballots } or a list of ballots.",
    );
  }
  return callCore("vote", { candidates, ballots }, options);
}
