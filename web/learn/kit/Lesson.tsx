import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Handoff } from "../../shared/handoff.js";
import { Actions } from "./Actions.js";
import { Controls } from "./Controls.js";
import type { PageName } from "./contents.js";
import { type Formula, Formulas } from "./Formulas.js";
import { Frame, mount } from "./Frame.js";
import { type Settings, useComputed, useSettings } from "./hooks.js";
import type { Schema, Values } from "./settings.js";

export interface Lesson<S extends Schema, Data> {
  name: PageName;
  settings: S;
  /** Asks the module for everything that the demo shows. */
  compute: (values: Values<S>) => Promise<Data>;
  show: (data: Data, values: Values<S>, change: Settings<S>["change"]) => ComponentChildren;
  handoff: (data: Data, values: Values<S>) => Handoff;
  text: ComponentChildren;
  question: string;
  answer: string;
  formulas: Formula[];
}

function Demo<S extends Schema, Data>({ lesson }: { lesson: Lesson<S, Data> }) {
  const settings = useSettings(lesson.settings);
  const { change } = settings;
  const { shown, error, busy } = useComputed(settings.values, lesson.compute);
  const picture = useMemo(
    () => shown && lesson.show(shown.data, shown.values, change),
    [lesson, shown, change],
  );
  return (
    <section class="card demo" aria-label="Demo">
      <Controls {...settings} />
      <div class="picture stack" aria-busy={busy}>
        {error && (
          <p class="callout danger" role="alert">
            {error} {shown && "The picture below is the last one that worked."}
          </p>
        )}
        {picture ?? (!error && <p class="muted">Computing…</p>)}
      </div>
      <Actions {...settings} handoff={shown && (() => lesson.handoff(shown.data, shown.values))} />
    </section>
  );
}

export function startLesson<S extends Schema, Data>(lesson: Lesson<S, Data>): void {
  const after = (
    <>
      <section class="card question stack">
        <h2>Try this</h2>
        <p>{lesson.question}</p>
        <details>
          <summary>Show the answer</summary>
          <p>{lesson.answer}</p>
        </details>
      </section>
      <Formulas formulas={lesson.formulas} />
    </>
  );
  mount(
    <Frame name={lesson.name} before={lesson.text} after={after}>
      <Demo lesson={lesson} />
    </Frame>,
  );
}
