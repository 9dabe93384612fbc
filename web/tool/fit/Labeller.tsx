import { useEffect, useRef, useState } from "preact/hooks";
import { Card } from "../parts/Card.js";
import { Pending } from "../parts/Pending.js";
import { useAnswer } from "../state/useAnswer.js";
import { changeSettings, data, settings } from "../state/workspace.js";
import type { Suggestion } from "../worker/fit.js";

const BATCH = 40;
const TITLE = "Is this sample positive?";

/** Proposes samples in batches, so that a refit never swaps the one that the user is looking at. */
function useQueue(skipped: string[]) {
  const [batch, setBatch] = useState<Suggestion[]>([]);
  const done = new Set([...skipped, ...settings.value.marks.map(([id]) => id)]);
  const isOpen = ({ id }: Suggestion) => !done.has(id);
  const current = batch.find(isOpen);
  const answer = useAnswer("suggestions", current ? null : [BATCH + skipped.length]);
  useEffect(() => {
    if (answer.value?.some(isOpen)) setBatch(answer.value);
  }, [answer.value]);
  return { current, answer, isFinished: answer.value?.some(isOpen) === false };
}

function useKeys(actions: Record<string, () => void>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    const onKeyDown = ({ key, target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
      const isTyping = (target as Element).matches("input, textarea, select");
      if (!(isTyping || repeat || ctrlKey || metaKey || altKey))
        latest.current[key.toLowerCase()]?.();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

export function Labeller({ idSource }: { idSource?: string }) {
  const [skipped, setSkipped] = useState<string[]>([]);
  const { current, answer, isFinished } = useQueue(skipped);
  const { marks } = settings.value;

  const mark = (label: 0 | 1) =>
    current && changeSettings({ marks: [...marks, [current.id, label]], markedBy: idSource });
  const actions = [
    { key: "p", title: "Positive", possible: current, act: () => mark(1) },
    { key: "n", title: "Negative", possible: current, act: () => mark(0) },
    {
      key: "s",
      title: "Skip",
      possible: current,
      act: () => current && setSkipped([...skipped, current.id]),
    },
    {
      key: "u",
      title: "Undo",
      possible: marks.length > 0,
      act: () => changeSettings({ marks: marks.slice(0, -1) }),
    },
  ];
  useKeys(Object.fromEntries(actions.map(({ key, act }) => [key, act])));

  if (answer.fault) return <Pending title={TITLE} answer={answer} />;
  return (
    <Card
      title={TITLE}
      caption="The samples come from all along the ranking. About 40 labels do most of the good."
    >
      <div class="proposal" aria-live="polite">
        <p class="muted small">Sample</p>
        <p class="lead">{current?.id ?? (isFinished ? "No sample is left." : "…")}</p>
        <dl>
          {current?.details.map(({ name, text }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
        {data.value.example && current?.details.length === 0 && (
          <p class="muted small">
            There is nothing to judge it by in this example, so here is its truth: {current.truth}.
          </p>
        )}
      </div>
      <div class="label-buttons">
        {actions.map(({ key, title, possible, act }) => (
          <button
            key={key}
            type="button"
            class="button"
            aria-keyshortcuts={key}
            aria-disabled={!possible}
            onClick={act}
          >
            {title} <kbd>{key.toUpperCase()}</kbd>
          </button>
        ))}
      </div>
    </Card>
  );
}
