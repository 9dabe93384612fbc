// What the demos' pictures are made of.
import type { ComponentChildren } from "preact";
import { Chart } from "../../shared/Chart.js";
import type { Figure } from "../../shared/figure.js";
import { ScrollArea } from "../../shared/ScrollArea.js";

/** A label, its value, and the colour that it has in the charts. */
type Readout = [label: string, value: string, colour?: "blue" | "orange" | "green" | "grey"];

export function Readouts({ items }: { items: Readout[] }) {
  return (
    <dl class="readouts">
      {items.map(([label, value, colour]) => (
        <div key={label} class={colour}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What the picture says, in a sentence. A screen reader speaks it when it changes. */
export function Finding({ children }: { children: ComponentChildren }) {
  return (
    <p class="finding" role="status">
      {children}
    </p>
  );
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <figure class="panel">
      <figcaption>{title}</figcaption>
      {children}
    </figure>
  );
}

export function Plot({ title, ...chart }: { title: string; figure: Figure; height?: number }) {
  return (
    <Panel title={title}>
      <Chart label={`Chart: ${title}`} height={280} {...chart} />
    </Panel>
  );
}

interface GridProps {
  label: string;
  /** The first column holds the rows' titles. */
  head: string[];
  rows: [title: string, ...cells: ComponentChildren[]][];
  /** A line under each row's title. */
  notes?: string[];
}

/** A small table of numbers, which scrolls by itself where the screen is too narrow. */
export function Grid({ label, head: [corner, ...columns], rows, notes }: GridProps) {
  return (
    <ScrollArea label={label}>
      <table class={notes ? "table grid noted" : "table grid"}>
        <thead>
          <tr>
            <th scope="col">{corner}</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([title, ...cells], r) => (
            <tr key={title}>
              <th scope="row">
                {title}
                {notes && <div class="small muted">{notes[r]}</div>}
              </th>
              {columns.map((column, c) => (
                <td key={column}>{cells[c]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollArea>
  );
}
