import { callCore } from "./engine/core.js";
import { paced } from "./engine/pace.js";
import { SummaError } from "./error.js";
import { toColumns } from "./input.js";
import { type SummaOptions, type SummaResult, summa } from "./summa/index.js";
import type { Input, Note } from "./types.js";

/** Options of {@link summaMulticlass}, which apply to the fit of every class. */
export type MulticlassOptions = Omit<SummaOptions, "prevalence" | "known">;

/** One-versus-rest SUMMA. */
export interface MulticlassResult {
  ids: string[];
  methods: string[];
  classes: string[];
  /**
   * The index of the most probable class or, under `decision: "likelihood"` (the paper's), of the
   * class that scores the sample highest; -1 for a tie or an unscored sample.
   */
  labels: Int32Array;
  /** For each class, its probability against the rest, scaled so that a sample's sum to 1. */
  probabilities: Float64Array[];
  /** For each class, its fit against the rest. */
  fits: SummaResult[];
  /** The notes of all the fits, each with the name of its class. */
  notes: Note[];
}

type ClassColumns = { methods: string[]; classes: string[]; column: number[][] };

/** Runs SUMMA for each class against the rest, over columns named `method:class`. */
export async function summaMulticlass(
  input: Input,
  options: MulticlassOptions = {},
): Promise<MulticlassResult> {
  const [pace, settings] = paced(options);
  for (const key of ["prevalence", "known"]) {
    if (!(key in settings)) continue;
    throw new SummaError(
      "invalid-option",
      `The option ${key} is for two classes; summaMulticlass does not take it.`,
    );
  }
  const { ids, methods: names, columns } = await toColumns(input);
  const { methods, classes, column } = await callCore<ClassColumns>("splitClassColumns", names);

  const fits: SummaResult[] = [];
  const notes: Note[] = [];
  for (const [label, name] of classes.entries()) {
    const inClass = (message: string) => `Class "${name}": ${message}`;
    const scores = column.map((places) => columns[places[label] as number] as Float64Array);
    const fit = await summa(
      { ids, methods, columns: scores },
      { ...settings, signal: options.signal },
    ).catch((error) => {
      const aboutClass = error instanceof SummaError && error.code !== "invalid-option";
      throw aboutClass ? new SummaError(error.code, inClass(error.message)) : error;
    });
    fits.push(fit);
    notes.push(...fit.notes.map((note) => ({ ...note, message: inClass(note.message) })));
    await pace(fits.length / classes.length);
  }
  const choice = await callCore<Pick<MulticlassResult, "labels" | "probabilities">>(
    "chooseClasses",
    fits.map(({ scores, probabilities, labels }) => ({ scores, probabilities, labels })),
    fits[0]?.options.decision,
  );
  return { ids, methods, classes, ...choice, fits, notes };
}
