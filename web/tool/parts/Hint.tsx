import type { ComponentChildren } from "preact";

interface Props {
  tone?: "info" | "caution" | "danger";
  children: ComponentChildren;
  /** The button's title, and what it does. */
  action?: [title: string, act: () => void];
  /** Whether screen readers announce it as it appears. */
  urgent?: boolean;
}

/** A sentence, and the one click that acts on it. */
export function Hint({ tone = "info", children, action, urgent }: Props) {
  return (
    <div class={`callout ${tone} row hint`} role={urgent ? "alert" : undefined}>
      <p>{children}</p>
      {action && (
        <button type="button" class="button" onClick={action[1]}>
          {action[0]}
        </button>
      )}
    </div>
  );
}
