import { useRef, useState } from "preact/hooks";
import { counted } from "../../shared/format.js";
import { Card } from "../parts/Card.js";
import { CsvDownload } from "../parts/Download.js";
import { type Choices, Select } from "../parts/fields.js";
import { Pending } from "../parts/Pending.js";
import { ask } from "../state/engine.js";
import { useAnswer } from "../state/useAnswer.js";
import type { Heading, Selection } from "../worker/sheet.js";
import { LongTable, ROWS_IN_VIEW } from "./LongTable.js";

const TYPING_PAUSE_MILLISECONDS = 200;

type Cut = "top" | "probability";

const CUTS = {
  top: { needs: "rank", title: "The top", label: "How many", start: 20, step: 1 },
  probability: {
    needs: "probability",
    title: "Probability from",
    label: "Least probability",
    start: 0.9,
    step: 0.01,
  },
} as const;

interface ShortlistProps {
  noun: string;
  headings: Heading[];
  onChange(limits: Pick<Selection, Cut>): void;
}

function Shortlist({ noun, headings, onChange }: ShortlistProps) {
  const [cut, setCut] = useState<Cut>();
  const offered = (Object.keys(CUTS) as Cut[]).filter((id) =>
    headings.some(({ type }) => type === CUTS[id].needs),
  );
  const choices: Choices<Cut | undefined> = [
    [undefined, `All ${noun}s`],
    ...offered.map((id) => [id, CUTS[id].title] as const),
  ];
  const limit = (by?: Cut, value?: number) =>
    onChange({
      top: undefined,
      probability: undefined,
      ...(by && Number.isFinite(value) && { [by]: value }),
    });
  return (
    <>
      <Select
        label="Shortlist"
        value={cut}
        choices={choices}
        onChange={(next) => {
          setCut(next);
          limit(next, next && CUTS[next].start);
        }}
      />
      {cut && (
        <input
          key={cut}
          type="number"
          aria-label={CUTS[cut].label}
          min={0}
          step={CUTS[cut].step}
          defaultValue={CUTS[cut].start}
          onInput={({ currentTarget }) => limit(cut, currentTarget.valueAsNumber)}
        />
      )}
    </>
  );
}

/** Waits for a pause in the typing, since one search of a million rows takes a while. */
function Search({ label, onSearch }: { label: string; onSearch(text: string): void }) {
  const timer = useRef<number>(undefined);
  const onInput = ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) => {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => onSearch(value.trim()), TYPING_PAUSE_MILLISECONDS);
  };
  return <input type="search" aria-label={label} placeholder="Search" onInput={onInput} />;
}

interface Props {
  title: string;
  caption?: string;
  /** What a row is. */
  noun?: string;
  headings: Heading[];
  picked?: number;
  onPick?(index: number): void;
}

/** The result's long table, with search, shortlist and download. */
export function SheetCard({ title, caption, noun = "sample", headings, picked, onPick }: Props) {
  const [{ selection, from }, setView] = useState({ selection: {} as Selection, from: 0 });
  const answer = useAnswer("rows", [selection, from, ROWS_IN_VIEW]);
  const page = answer.value;
  if (answer.fault) return <Pending title={title} answer={answer} />;

  const select = (changes: Selection) =>
    setView((view) => ({ selection: { ...view.selection, ...changes }, from: 0 }));
  const download = <CsvDownload name={`${noun}s.csv`} make={() => ask("csv", selection)} />;
  return (
    <Card title={title} caption={caption} actions={download}>
      <div class="row sheet-tools">
        <Search label={`Search ${noun}s`} onSearch={(search) => select({ search })} />
        <Shortlist noun={noun} headings={headings} onChange={select} />
        <p class="muted small" role="status">
          {page && counted(page.total, noun)}
        </p>
      </div>
      <LongTable
        label={`Table of ${noun}s`}
        headings={headings}
        page={page ?? { total: 0, from: 0, rows: [] }}
        selection={selection}
        onScroll={(firstRow) => setView((view) => ({ ...view, from: firstRow }))}
        onSort={(sort) => select({ sort })}
        picked={picked}
        onPick={onPick}
      />
    </Card>
  );
}
