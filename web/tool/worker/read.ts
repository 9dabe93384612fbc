// From files to a table or to ballots, with an account of how they were understood.
import {
  ballotsFromScores,
  type Detected,
  type DetectedTable,
  type Note,
  type Profile,
  type ReadOptions,
  readBallots,
  readTable,
  SummaError,
} from "summa-ensemble";
import { counted } from "../../shared/format.js";
import { type DataFile, filesOf, type Job, type Kind, type Settings } from "../job.js";
import { openModel } from "./model.js";
import { Code, opened, type Step } from "./recipe.js";
import { attempt, type Task } from "./task.js";

const PREVIEW_BALLOTS = 8;

/** What the page shows of the input. */
export interface Reading {
  kind: Kind;
  /** Samples by methods, or ballots by candidates. */
  size: [number, number];
  notes: Note[];
  hasTruth: boolean;
  annotations: string[];
  /** What names the samples, in words. */
  idSource?: string;
  /** Absent for ballots that did not come from a table. */
  table?: { detected: Detected; methods: string[] };
  ballots?: Profile["ballots"];
}

export type Source = { reading: Reading; steps: Step[] } & (
  | { table: DetectedTable; profile?: undefined }
  | { table?: undefined; profile: Profile }
);

/** The settings that a reading depends on. */
export function readingKey({ revision, settings }: Job): string {
  const { kind, read, ballots, lower } = settings;
  return JSON.stringify([revision, kind, read, ballots, kind === "ballots" && lower]);
}

/** `{ a: value, b: value }` for the chosen methods, or just `value` if that is all of them. */
export function forMethods<Value>(chosen: string[], methods: string[], value: Value) {
  const present = chosen.filter((name) => methods.includes(name));
  if (present.length === 0) return undefined;
  if (present.length === methods.length) return value;
  return Object.fromEntries(present.map((name) => [name, value]));
}

/** PrefLib's files, and lines such as `42: A > B = C`. */
async function looksLikeBallots({ name, content }: DataFile): Promise<boolean> {
  if (/\.[st]o[ci](\.gz)?$/i.test(name)) return true;
  const head = (await content.slice(0, 4096).text()).replaceAll("\0", "");
  if (/^# (DATA TYPE|NUMBER ALTERNATIVES):/m.test(head)) return true;
  const lines = head.split(/[\r\n]+/).filter((line) => /^\s*[^#\s]/.test(line));
  const ranked = lines.filter((line) =>
    /^[^,;\t<]+[>≻][^,;\t<]+$|^\s*\d+\s*:\s+[^\d\s]/.test(line),
  );
  return ranked.length > lines.length / 2;
}

/** A model says which columns are methods, and whether even a row of whole numbers holds scores. */
async function columnsFor(file: DataFile): Promise<ReadOptions> {
  const { model } = await openModel(file);
  const takesLabels = model.kind === "stack" && model.takesLabels;
  return { methods: model.methods, cells: takesLabels ? "labels" : "scores" };
}

/** A few characters that change when the text does. */
function stampOf(text: string): string {
  let hash = 0;
  for (let k = 0; k < text.length; k++) hash = (31 * hash + text.charCodeAt(k)) % 1_679_609;
  return hash.toString(36);
}

function idSourceOf({ detected, ids }: DetectedTable, { files, text }: Job["data"]): string {
  const [file] = detected.files;
  if (file?.layout === "transposed") return "the names in the first row";
  const column = file?.columns.find(({ role }) => role === "id");
  if (column) return `the column “${column.name}”`;
  // Any edit of typed text may have moved its rows.
  const draft = files.length === 0 ? ` in draft ${stampOf(text)}` : "";
  return `their place among ${counted(ids.length, "row")}${draft}`;
}

async function tableSource({ data, settings }: Job, task: Task) {
  const files = filesOf(data);
  const { kind } = settings;
  const cells = kind === "labels" ? kind : kind === "ballots" ? undefined : kind && "scores";
  const readWith = async (options: ReadOptions) => ({
    options,
    table: await readTable(files, { ...options, truth: data.truth, ...task.stage("Reading") }),
  });
  const own = { ...settings.read, cells } as const;
  const forModel = data.model && (await columnsFor(data.model));
  const { table, options } = await readWith({ ...own, ...forModel }).catch((error) => {
    // A table without the model's columns is read as it is, and `predict` says what it lacks.
    if (forModel && error.code === "invalid-option") return readWith(own);
    throw error;
  });
  const { detected, methods } = table;
  const reading: Reading = {
    kind: kind ?? (detected.multiclass ? "probabilities" : detected.cells),
    size: [table.ids.length, methods.length],
    notes: table.notes,
    hasTruth: table.truth !== undefined,
    annotations: Object.keys(table.annotations ?? {}),
    idSource: idSourceOf(table, data),
    table: { detected, methods },
  };
  const step: Step = {
    name: "table",
    call: "readTable",
    inputs: [files.length === 1 ? opened(files[0] as DataFile) : files.map(opened)],
    options: { ...options, truth: data.truth && opened(data.truth) },
  };
  return { table, reading, steps: [step] };
}

function ballotSource(profile: Profile, steps: Step[], table?: Reading["table"]): Source {
  const { ballots, candidates, notes } = profile;
  const reading: Reading = {
    kind: "ballots",
    size: [ballots.reduce((voters, { count }) => voters + count, 0), candidates.length],
    notes,
    hasTruth: false,
    annotations: [],
    table,
    ballots: ballots
      .slice(0, PREVIEW_BALLOTS)
      .map(({ count, ranking }) => ({ count, ranking: ranking.slice(0, 20) })),
  };
  return { profile, reading, steps };
}

async function votersFromMethods(
  { table, reading, steps }: Awaited<ReturnType<typeof tableSource>>,
  { lower }: Settings,
) {
  const options = { direction: forMethods(lower, table.methods, "lower" as const) };
  const step = { name: "ballots", call: "ballotsFromScores", inputs: [new Code("table")], options };
  return ballotSource(await ballotsFromScores(table, options), [...steps, step], reading.table);
}

export async function read(job: Job, task: Task): Promise<Source> {
  const { kind, ballots } = job.settings;
  const [file, ...others] = filesOf(job.data) as [DataFile, ...DataFile[]];
  const plainlyBallots = await looksLikeBallots(file);
  if (kind ? kind !== "ballots" : !plainlyBallots) return tableSource(job, task);

  const { format, header } = ballots;
  if (format === "scores") return votersFromMethods(await tableSource(job, task), job.settings);
  if (!format && !plainlyBallots) {
    const { value: source } = await attempt(tableSource(job, task));
    if (source?.table.detected.cells === "scores") return votersFromMethods(source, job.settings);
  }
  if (others.length > 0) {
    throw new SummaError("invalid-input", "Ballots are read from one file. Remove the others.");
  }
  task.stage("Reading");
  const options = { format, header };
  const step = { name: "ballots", call: "readBallots", inputs: [opened(file)], options };
  return ballotSource(await readBallots(file, options), [step]);
}
