import type { ComponentChildren } from "preact";

/** A button's title, and what it does. */
export type Action = [title: string, act: () => void];

interface Props {
  tone?: "info" | "caution" | "danger";
  children: ComponentChildren;
  action?: Action;
  alternative?: Action;
  /** Whether screen readers announce it as it appears. */
  urgent?: boolean;
}

const button = (action?: Action) =>
  action && (
    <button type="button" class="button" onClick={action[1]}>
      {action[0]}
    </button>
  );

/** A sentence, and the one click that acts on it. */
export function Hint({ tone = "info", children, action, alternative, urgent }: Props) {
  return (
    <div class={`callout ${tone} row hint`} role={urgent ? "alert" : undefined}>
      <p>{children}</p>
      {button(action)}
      {button(alternative)}
    </div>
  );
}
