import type { Input, Note, Source, SummaOptions, SummaResult } from "summa-ensemble";

export type Data = Source | Input | { src: string };

export type Outcome =
  { result: SummaResult; notes: Note[]; error?: undefined } | { result?: undefined; error: Error };

function isInput(data: Data): data is Input {
  return Array.isArray(data) || (typeof data === "object" && "columns" in data);
}

async function download(url: string, signal?: AbortSignal): Promise<Blob> {
  const response = await fetch(url, { signal }).catch(() => undefined);
  if (response?.ok) return response.blob();
  const { SummaError } = await import("summa-ensemble");
  const reason = response ? `the server answered ${response.status}` : "it could not be reached";
  throw new SummaError("fetch-failed", `The table at ${url} did not load: ${reason}.`);
}

/** Reads and fits. The engine is downloaded only now, so a page with an empty widget stays light. */
export async function analyse(data: Data, options: SummaOptions): Promise<Outcome> {
  try {
    const { readTable, summa } = await import("summa-ensemble");
    if (isInput(data)) {
      const result = await summa(data, options);
      return { result, notes: result.notes };
    }
    const { signal } = options;
    const source =
      typeof data === "object" && "src" in data ? await download(data.src, signal) : data;
    const table = await readTable(source, { cells: "scores", signal });
    const result = await summa(table, options);
    return { result, notes: [...table.notes, ...result.notes] };
  } catch (error) {
    return { error: error as Error };
  }
}
