// A table of any length, of which only the rows in view exist. It stays put inside a tall scroller,
// and the share scrolled picks its first row: browsers cap a height at about 17 million pixels, so
// a million rows cannot each have a place of their own.
import { useEffect, useRef } from "preact/hooks";
import { count } from "../../shared/format.js";
import type { Heading, Rows, Selection } from "../worker/sheet.js";
import { isNumeric, printCell } from "./cells.js";

export const ROWS_IN_VIEW = 15;
const ROW_HEIGHT = 32;
const MOST_PIXELS_TO_SCROLL = 12_000_000;

const WIDTHS: Record<Heading["type"], number> = {
  id: 140,
  text: 95,
  rank: 70,
  number: 75,
  probability: 100,
};

const widthOf = (text: string) => Math.min(7 * text.length + 36, 200);

interface Props {
  label: string;
  headings: Heading[];
  page: Rows;
  /** Scrolls back to the top when this changes. */
  selection: Selection;
  onScroll(firstRow: number): void;
  onSort(sort: Selection["sort"]): void;
  picked?: number;
  onPick?(index: number): void;
}

export function LongTable({
  label,
  headings,
  page,
  selection,
  onScroll,
  onSort,
  picked,
  onPick,
}: Props) {
  const scroller = useRef<HTMLElement>(null);
  const { sort } = selection;
  const hiddenRows = page.total - page.rows.length;
  const height = (page.rows.length + 1) * ROW_HEIGHT;
  const reach = Math.min(hiddenRows * ROW_HEIGHT, MOST_PIXELS_TO_SCROLL);
  const widths = headings.map(({ name, type }) =>
    Math.max(WIDTHS[type], widthOf(name), type === "rank" ? widthOf(count(page.total)) : 0),
  );

  useEffect(() => scroller.current?.scrollTo({ top: 0 }), [JSON.stringify(selection)]);

  const followScroll = () => {
    const { scrollTop, scrollHeight, clientHeight } = scroller.current as HTMLElement;
    const end = scrollHeight - clientHeight;
    onScroll(scrollTop >= end - 1 ? hiddenRows : Math.round((hiddenRows * scrollTop) / end));
  };

  const sortBy = (column: number) => {
    const { type } = headings[column] as Heading;
    const largestFirst = type === "number" || type === "probability";
    onSort({ column, descending: sort?.column === column ? !sort.descending : largestFirst });
  };

  return (
    <section
      ref={scroller}
      class="table-scroll long-table"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow and page keys scroll it.
      tabIndex={0}
      onScroll={followScroll}
      style={{ height: `${height}px`, "--row-height": `${ROW_HEIGHT}px` }}
    >
      <div style={{ height: `${height + reach}px` }}>
        <table
          class="table"
          aria-rowcount={page.total + 1}
          style={{ minWidth: `${widths.reduce((sum, width) => sum + width)}px` }}
        >
          <thead>
            <tr aria-rowindex={1}>
              {headings.map((heading, column) => (
                <th
                  key={column}
                  scope="col"
                  class={isNumeric(heading) ? "number" : undefined}
                  style={{ width: `${widths[column]}px` }}
                  aria-sort={
                    sort?.column !== column
                      ? undefined
                      : sort.descending
                        ? "descending"
                        : "ascending"
                  }
                >
                  <button type="button" onClick={() => sortBy(column)}>
                    {heading.name || "(no name)"}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {page.rows.map(({ index, cells }, place) => (
              // Keyed by place, so that scrolling keeps the focus.
              <tr
                key={place}
                aria-rowindex={page.from + place + 2}
                class={index === picked ? "picked" : undefined}
              >
                {headings.map((heading, column) => {
                  const text = printCell(cells[column], heading);
                  return (
                    <td key={column} class={isNumeric(heading) ? "number" : undefined} title={text}>
                      {heading.type === "id" && onPick ? (
                        <button
                          type="button"
                          aria-pressed={index === picked}
                          onClick={() => onPick(index)}
                        >
                          {text || "(no id)"}
                        </button>
                      ) : (
                        text
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
