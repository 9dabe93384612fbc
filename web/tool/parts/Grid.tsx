import type { ComponentChildren } from "preact";
import { ScrollArea } from "../../shared/ScrollArea.js";

interface Props {
  label: string;
  headings: string[];
  /** The first cell of a row names it. */
  rows: ComponentChildren[][];
  /** The columns from this one on hold numbers. */
  firstNumber?: number;
}

/** A short table. */
export function Grid({ label, headings, rows, firstNumber = 1 }: Props) {
  const alignment = (column: number) => (column >= firstNumber ? "number" : undefined);
  return (
    <ScrollArea label={label}>
      <table class="table grid">
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col" class={alignment(column)}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column} class={alignment(column + 1)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollArea>
  );
}
