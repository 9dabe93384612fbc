import { useEffect, useState } from "preact/hooks";
import { type Fault, toFault } from "../job.js";
import type { Questions } from "../worker/session.js";
import { ask } from "./engine.js";
import { outcome } from "./outcome.js";

export interface Answer<Value> {
  /** The last one stays on show until the next arrives. */
  value?: Value;
  fault?: Fault;
  retry(): void;
}

export type ValueOf<Name extends keyof Questions> = Awaited<ReturnType<Questions[Name]>>;

/** Asks the worker, again whenever the result or the arguments change. `null` asks nothing. */
export function useAnswer<Name extends keyof Questions>(
  question: Name,
  args: Parameters<Questions[Name]> | null,
): Answer<ValueOf<Name>> {
  const { summary, stale } = outcome.value;
  const [state, setState] = useState<{ value?: ValueOf<Name>; fault?: Fault }>({});
  const [retries, setRetries] = useState(0);

  useEffect(() => {
    if (!args) return setState({});
    if (stale) return;
    let wanted = true;
    (ask(question, ...args) as Promise<ValueOf<Name>>).then(
      (value) => wanted && setState({ value }),
      (error) => {
        const fault = toFault(error);
        if (wanted && fault.code !== "superseded") setState({ fault });
      },
    );
    return () => {
      wanted = false;
    };
  }, [question, JSON.stringify(args), summary, stale, retries]);

  const retry = () => {
    setState({});
    setRetries(retries + 1);
  };
  return { ...state, retry };
}
