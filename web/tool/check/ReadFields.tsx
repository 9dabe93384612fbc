// An override for everything that the reader detects.
import type { Detected, DetectedFile } from "summa-ensemble";
import { type Choices, NumberField, SelectField } from "../parts/fields.js";
import { changeGroup, settings } from "../state/workspace.js";

type Detectable = "layout" | "header" | "separator" | "decimal" | "encoding";

const FIELDS: { [Key in Detectable]: { label: string; choices: Choices<DetectedFile[Key]> } } = {
  layout: {
    label: "Layout",
    choices: [
      ["wide", "Samples in rows"],
      ["transposed", "Methods in rows"],
      ["long", "Long: a cell a row"],
    ],
  },
  header: {
    label: "First row",
    choices: [
      [true, "Names"],
      [false, "Data"],
    ],
  },
  separator: {
    label: "Separator",
    choices: [
      [",", "Comma"],
      [";", "Semicolon"],
      ["\t", "Tab"],
      ["|", "Bar"],
      [" ", "Spaces"],
    ],
  },
  decimal: {
    label: "Decimal mark",
    choices: [
      [".", "Point"],
      [",", "Comma"],
    ],
  },
  encoding: {
    label: "Encoding",
    choices: [
      ["utf-8", "UTF-8"],
      ["utf-16le", "UTF-16 LE"],
      ["utf-16be", "UTF-16 BE"],
      ["windows-1252", "Windows-1252"],
    ],
  },
};

/** The choices after a first one, which leaves the matter to the reader and shows what it found. */
export function orDetected<Value>(choices: Choices<Value>, chosen: unknown, found: unknown) {
  const title = chosen === undefined && choices.find(([value]) => value === found)?.[1];
  return [[undefined, title ? `Auto: ${title}` : "Auto"], ...choices] as Choices<Value | undefined>;
}

const asChoices = (names: string[]): Choices<string> => names.map((name) => [name, name]);

export function TableFields({ detected }: { detected?: Detected }) {
  const { read } = settings.value;
  const file = detected?.files[0];
  const isText = !file || file.format === "text";
  const keys = Object.keys(FIELDS).slice(0, isText ? undefined : 2) as Detectable[];
  // These change the columns' names, so roles given by name no longer apply.
  const change = (key: Detectable | "sheet" | "skip", value: unknown) =>
    changeGroup("read", {
      [key]: value,
      ...(key !== "decimal" && { roles: undefined, positive: undefined }),
    });
  return (
    <>
      {file?.sheets && file.sheets.length > 1 && (
        <SelectField
          label="Sheet"
          value={read.sheet}
          choices={orDetected(asChoices(file.sheets), read.sheet, file.sheet)}
          onChange={(sheet) => change("sheet", sheet)}
        />
      )}
      {keys.map((key) => (
        <SelectField<unknown>
          key={key}
          label={FIELDS[key].label}
          value={read[key]}
          choices={orDetected<unknown>(FIELDS[key].choices, read[key], file?.[key])}
          onChange={(value) => change(key, value)}
        />
      ))}
      <NumberField
        label="Lines above the table"
        placeholder={file ? `Auto: ${file.skip}` : "Auto"}
        step={1}
        value={read.skip}
        onChange={(skip) => change("skip", skip)}
      />
      {detected?.positive !== undefined && (
        <SelectField
          label="In the truth, positive is"
          value={read.positive}
          choices={orDetected(
            asChoices(detected.truthValues ?? []),
            read.positive,
            detected.positive,
          )}
          onChange={(positive) => changeGroup("read", { positive })}
        />
      )}
    </>
  );
}

export function BallotFields() {
  const { format, header } = settings.value.ballots;
  return (
    <>
      <SelectField
        label="Ballots are written as"
        value={format}
        choices={[
          [undefined, "Auto"],
          ["preflib", "A PrefLib file"],
          ["typed", "42: A > B = C"],
          ["lines", "A ranked list on each line"],
          ["columns", "A ranked list in each column"],
          ["ranks", "Ranks, a candidate in each column"],
          ["scores", "Scores, a voter in each column"],
        ]}
        onChange={(next) => changeGroup("ballots", { format: next })}
      />
      {(format === "lines" || format === "columns" || format === "ranks") && (
        <SelectField
          label="First line"
          value={header}
          choices={orDetected(FIELDS.header.choices, header, undefined)}
          onChange={(next) => changeGroup("ballots", { header: next })}
        />
      )}
    </>
  );
}
