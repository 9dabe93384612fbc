import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isEmbedded, linkTo, readSettings, type Schema, type Values } from "./settings.js";

// Safari refuses more than a few changes of address a second.
const ADDRESS_DELAY = 300;

export interface Settings<S extends Schema> {
  schema: S;
  values: Values<S>;
  /** The settings of the link that could not be used, until something is changed. */
  refused: string[];
  change: (changes: Partial<Values<S>>) => void;
}

/** A page's settings, read from its address and written back to it. */
export function useSettings<S extends Schema>(schema: S): Settings<S> {
  const opened = useMemo(() => readSettings(schema, location.search), [schema]);
  const [values, setValues] = useState(opened.values);
  const untouched = values === opened.values;

  useEffect(() => {
    if (untouched) return;
    const record = () => history.replaceState(null, "", linkTo(values, isEmbedded()));
    const timer = setTimeout(record, ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [values, untouched]);

  const [change] = useState<Settings<S>["change"]>(
    () => (changes: Partial<Values<S>>) => setValues((before) => ({ ...before, ...changes })),
  );
  return { schema, values, refused: untouched ? opened.refused : [], change };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

interface Outcome<Input, Data> {
  /** The last input that was tried, and why it failed if it did. */
  tried?: Input;
  error?: string;
  /** The last success, which stays on show through an error. */
  shown?: { values: Input; data: Data };
}

/** Follows a changing input with one computation at a time, skipping those that are overtaken. */
export function useComputed<Input, Data>(input: Input, compute: (input: Input) => Promise<Data>) {
  const [outcome, setOutcome] = useState<Outcome<Input, Data>>({});
  const queue = useRef({ latest: input, running: false }).current;

  useEffect(() => {
    queue.latest = input;
    if (!queue.running) catchUp();

    async function catchUp() {
      queue.running = true;
      let tried: Input;
      do {
        const values = queue.latest;
        tried = values;
        await compute(values).then(
          (data) => setOutcome({ tried: values, shown: { values, data } }),
          (error) => setOutcome(({ shown }) => ({ tried: values, shown, error: messageOf(error) })),
        );
      } while (tried !== queue.latest);
      queue.running = false;
    }
  }, [input, compute, queue]);

  return { ...outcome, busy: outcome.tried !== input };
}
